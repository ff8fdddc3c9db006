import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { repoPath, scratchCli } from "../../../test/support/cli.ts";

test("this Node knows the flags that the CLI sets", () => {
  expect(scratchCli().pcse(["--version"]).stderr).toBe("");
});

const CHECK = `
  const { readFileSync, readdirSync } = require("node:fs");
  const { compileChunk } = require("./chunk-loader.js");
  const caches = readdirSync(".").filter((name) => name.endsWith(".cache"));
  const taken = caches.filter((name) => !compileChunk(name.slice(0, -6), readFileSync(name)).cachedDataRejected);
  console.log(JSON.stringify([caches.length, taken.length]));`;

test("the Node that built the CLI takes all of its bytecode, and one with other flags compiles afresh", () => {
  const counts = (...flags) =>
    JSON.parse(
      spawnSync(process.execPath, [...flags, "-e", CHECK], {
        cwd: repoPath("apps/cli/dist/lib"),
        encoding: "utf8",
      }).stdout,
    );
  const [all, taken] = counts();
  expect(all).toBeGreaterThan(10);
  expect(taken).toBe(all);
  expect(counts("--stack-trace-limit=7")).toEqual([all, 0]);
  const { stdout } = spawnSync(
    process.execPath,
    ["--stack-trace-limit=7", repoPath("apps/cli/dist/pcse.js"), "--version"],
    { encoding: "utf8" },
  );
  expect(stdout).toMatch(/^\d+\.\d+\.\d+/);
});
