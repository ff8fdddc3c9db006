// Runs against each registered format. It puts machine text where the first prompt stands in the format's
// fixtures, so a new reader is covered as soon as it has one that is a text file.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { FORMATS } from "../src/formats/index.ts";
import { parseJson } from "../src/json.ts";
import { NOTICES, WRAPPED } from "./machine-text.ts";
import { read } from "./support.ts";

/** Also in JSON that is kept as a string inside other JSON. */
function replacedInJson(value: unknown, prompt: string, text: string): unknown {
  if (typeof value === "string") {
    const inner = /^[[{]/.test(value) ? parseJson(value) : undefined;
    return inner ? JSON.stringify(replacedInJson(inner, prompt, text)) : value.replaceAll(prompt, () => text);
  }
  if (Array.isArray(value)) return value.map((item) => replacedInJson(item, prompt, text));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, replacedInJson(item, prompt, text)]),
  );
}

/** In plain text, each new line gets the marker that the prompt's line has. */
function replacedInLine(line: string, prompt: string, text: string) {
  const record = parseJson(line);
  if (record) return JSON.stringify(replacedInJson(record, prompt, text));
  const marker = /^(?:#+|>) /.exec(line)?.[0] ?? "";
  return line.replace(prompt, () => text.replaceAll("\n", `\n${marker}`));
}

function copyWith(folder: string, prompt: string, text: string) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  for (const entry of readdirSync(copy, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const content = readFileSync(path, "utf8");
    if (content.includes("\0")) continue;
    const lines = parseJson(content) ? [content] : content.split("\n");
    writeFileSync(path, lines.map((line) => replacedInLine(line, prompt, text)).join("\n"));
  }
  return copy;
}

const typedIn = async (folder: string) => {
  const { sessions, skipped, problems } = await read(folder);
  const typed = sessions.flatMap(({ exchanges }) => exchanges.map(({ user }) => user)).filter(Boolean);
  return { typed, problems, skipped: skipped.reduce((sum, { count }) => sum + count, 0) };
};

// PCSE's own sessions are taken as they are given.
describe.each(FORMATS.filter(({ name }) => name !== "pcse"))("$name", async ({ name }) => {
  const folder = join(import.meta.dirname, "fixtures", name);
  const clean = await typedIn(folder);
  const [prompt = ""] = clean.typed;
  const copies = clean.typed.filter((text) => text === prompt).length;

  // With no other word changed, a fixture that cannot be edited passes every test below.
  test("has a fixture whose prompt can be edited", async () => {
    expect((await typedIn(copyWith(folder, prompt, "Weigh the flour"))).typed).toContain("Weigh the flour");
  });

  test.each(Object.entries(WRAPPED))("gives the prompt alone, with %s", async (_, wrap) => {
    expect(await typedIn(copyWith(folder, prompt, wrap(prompt)))).toEqual(clean);
  });

  test.each(NOTICES)("counts %j, and takes it for no prompt", async (notice) => {
    const { typed, problems, skipped } = await typedIn(copyWith(folder, prompt, notice));
    expect(typed.filter((text) => !clean.typed.includes(text))).toEqual([]);
    expect(typed.filter((text) => text === prompt).length).toBeLessThan(copies);
    expect(skipped).toBeGreaterThan(clean.skipped);
    expect(problems).toEqual([]);
  });
});
