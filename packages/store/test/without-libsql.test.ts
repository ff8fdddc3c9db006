// As on Windows on Arm. The suite runs on Node 22.16 or later, and the message on Node 20.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { openStore } from "../src/index.ts";
import { sqliteUrl } from "../src/internal.ts";
import { storeSuite } from "./store-suite.ts";

vi.mock("libsql", () => {
  throw new Error("Cannot find module '@libsql/win32-arm64-msvc'");
});

const hasOwn = process.getBuiltinModule("node:sqlite")?.StatementSync.prototype.setReturnArrays !== undefined;
const freshPath = () => join(scratchFolder(), "my #1.db");

describe.runIf(hasOwn)("through node:sqlite", () => {
  storeSuite(async () => sqliteUrl(freshPath()));

  it("explains a damaged store", async () => {
    const path = freshPath();
    writeFileSync(path, "not a database ".repeat(500));
    await expect(openStore(sqliteUrl(path))).rejects.toThrow(/is damaged/);
  });
});

it.skipIf(hasOwn)("says what is missing", async () => {
  await expect(openStore(sqliteUrl(freshPath()))).rejects.toThrow(/^SQLite is missing.*libsql.*Node 22\.16/);
});
