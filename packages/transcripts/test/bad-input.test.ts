import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { listFiles, readFiles } from "../src/index.ts";
import { LIMITS } from "../src/limits.ts";
import { DocumentSplitter } from "../src/records/document-splitter.ts";
import { zip, zstdBlanks } from "./packing.ts";
import { folderOf, jsonLines, read, readContent } from "./support.ts";

const session = (session_id: string, user = "Go") => ({
  session_id,
  exchanges: [{ user, assistant: "Done." }],
});
const line = (id: string) => jsonLines([session(id)]);
const ids = (result: { sessions: { session_id?: string }[] }) =>
  result.sessions.map(({ session_id }) => session_id);

describe("damage costs only its piece", () => {
  test.each([
    ["a half-written last line", `${line("a")}${line("b")}{"session_id":"c","exch`],
    ["a cut first line", `ges":[]}\n${line("a")}${line("b")}`],
    ["a first line that stops short", `{"session_id":"x",\n${line("a")}${line("b")}`],
    ["a line between", `${line("a")}oops\n\0\0\0${line("b")}`],
  ])("%s", async (_, content) => {
    const result = await readContent(content);
    expect(ids(result)).toEqual(["a", "b"]);
    expect(result).toMatchObject({ problems: [], skipped: [{ reason: "damaged line", count: 1 }] });
  });

  test("a document that is cut short keeps its whole records, and says so", async () => {
    const result = await readContent(JSON.stringify([session("a"), session("b")], null, 2).slice(0, -30));
    expect(ids(result)).toEqual(["a"]);
    expect(result.problems[0]?.message).toMatch(/record 2 is cut short/);
  });

  test("a slip in a document is placed by its line, and never quoted", async () => {
    const slip = await readContent('[\n{"exchanges": []},\n{\n"exchanges": [],\n}\n]');
    expect(slip.problems[0]?.message).toMatch(/record 2 is not valid JSON \(Expected .*\), at line 5$/);
    const bare = await readContent('{\n"password": hunter2}');
    expect(bare.problems[0]?.message).toMatch(
      /record 1 is not valid JSON \(Unexpected token 'h'\), from line 1$/,
    );
  });

  test("a compressed log that is cut short keeps its start", async () => {
    const whole = gzipSync(Array.from({ length: 3000 }, (_, index) => line(`s${index}`)).join(""));
    const result = await readContent(whole.subarray(0, -20));
    expect(result.sessions.length).toBeGreaterThan(1000);
    expect(result.problems).toMatchObject([{ code: "invalid_input" }]);
  });

  test("bad files among good ones", async () => {
    const folder = folderOf({
      "1.jsonl": "",
      "2.json": "<html>",
      "3.json": '{"a":',
      "4.zip": "PK\x03\x04",
      "5.json": "[]",
      "6.jsonl": line("a"),
    });
    const result = await read(folder);
    expect(ids(result)).toEqual(["a"]);
    expect(result.files.map(({ problem }) => problem?.code)).toEqual([
      undefined,
      "unknown_format",
      "invalid_input",
      "invalid_input",
      "no_exchanges",
      undefined,
    ]);
    expect(result.files[0]?.skipped).toEqual([{ reason: "empty file", count: 1 }]);
    expect(result.problems[0]?.message).toMatch(/2\.json: it is in no known format.*Claude Code/);
  });

  test.skipIf(process.getuid?.() === 0 || process.platform === "win32")("an unreadable file", async () => {
    const folder = folderOf({ "1.jsonl": line("a"), "2.jsonl": line("b") });
    chmodSync(join(folder, "1.jsonl"), 0);
    expect(await read(folder)).toMatchObject({
      sessions: [{ session_id: "b" }],
      problems: [{ code: "unavailable" }],
    });
  });

  test("a file that vanishes after it was listed", async () => {
    const folder = folderOf({ "1.jsonl": line("a") });
    const { files } = await listFiles([folder]);
    rmSync(folder, { recursive: true });
    const readings = [];
    for await (const reading of readFiles(files)) readings.push(reading);
    expect(readings).toMatchObject([{ kind: "file", problem: { code: "unavailable" } }]);
  });

  test("Windows-1252 reads as what was typed", async () => {
    const result = await readContent(Buffer.from(jsonLines([session("a", "caf\xe9 \x93ok\x94")]), "latin1"));
    expect(result.sessions[0]?.exchanges[0]?.user).toBe("café “ok”");
  });
});

describe("limits", () => {
  test.each([
    ["oversized line", () => Buffer.alloc(LIMITS.recordBytes + 1, "x")],
    ["oversized line", () => Buffer.from(`[${"0,".repeat(LIMITS.recordValues)}0]`)],
    ["too deeply nested line", () => Buffer.from("[".repeat(100_000) + "]".repeat(100_000))],
  ])("an %s is skipped and counted", async (reason, excess) => {
    const result = await readContent(
      Buffer.concat([Buffer.from(line("a")), excess(), Buffer.from(`\n${line("b")}`)]),
    );
    expect(ids(result)).toEqual(["a", "b"]);
    expect(result.skipped).toEqual([{ reason, count: 1 }]);
  });

  test("a file is given up after too many bad lines, and its start is kept", async () => {
    const result = await readContent(line("a") + "x\n".repeat(1e6) + line("b"));
    expect(ids(result)).toEqual(["a"]);
    expect(result).toMatchObject({
      skipped: [{ count: LIMITS.badRecords }],
      problems: [{ code: "limit_exceeded" }],
    });
  });

  test("a file that is all nesting names the limit", async () => {
    const { problems } = await readContent("[".repeat(2000) + "]".repeat(2000));
    expect(problems).toMatchObject([
      { code: "limit_exceeded", message: expect.stringContaining("1000 levels") },
    ]);
  });

  test.each([
    ["unpacks without end", async () => zstdBlanks(20_000), "times its size"],
    ["asks for a huge window", async () => Buffer.from("28b52ffd00a0010000", "hex"), "window"],
    [
      "is packed over and over",
      async () => gzipSync(await zip({ "a.gz": gzipSync(gzipSync(line("a"))) })),
      "levels deep",
    ],
  ])("a file that %s is refused", async (_, pack, cause) => {
    const { problems } = await readContent(await pack());
    expect(problems).toMatchObject([{ code: "limit_exceeded", message: expect.stringContaining(cause) }]);
  });
});

describe("archives", () => {
  test.each([[{}], [{ zip64: true }], [{ compress: false }]])("nested, with %j", async (options) => {
    const filler = Array.from({ length: 40_000 }, (_, index) => index).join();
    const inner = await zip({ "photo.png": filler, "c.jsonl": line("c"), "b.jsonl": line("b") }, options);
    const entries = {
      "export/part.zip": inner,
      "export/a.json": line("a"),
      "export/likes.json": '{"likes":1}',
      "__MACOSX/._a.json": "x",
    };
    const result = await readContent(await zip(entries, options), "export.zip");
    expect(ids(result)).toEqual(["a", "b", "c"]);
    expect(result).toMatchObject({
      problems: [],
      skipped: [{ reason: "unrecognised archive entry", count: 1 }],
    });
  });

  test("a bad entry is named, and the others are read", async () => {
    const result = await readContent(
      await zip({ "a.json": '{"exchanges":3}', "b.json": line("b") }),
      "export.zip",
    );
    expect(ids(result)).toEqual(["b"]);
    expect(result.problems[0]?.message).toMatch(/export\.zip\/a\.json: line 1: exchanges must be a list/);
  });

  test("one with no history says so", async () => {
    expect((await readContent(await zip({ "cat.png": "x" }))).problems).toMatchObject([
      { code: "unknown_format" },
    ]);
  });

  test("a damaged one ends in a result or a problem", async () => {
    const whole = await zip({
      "a.jsonl": line("a"),
      "inner.zip": await zip({ "b.jsonl.gz": gzipSync(line("b")) }),
    });
    const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (position, byte) => {
      const result = await readContent(Buffer.from(whole).fill(byte, position, position + 1), "export.zip");
      expect(result.files).toHaveLength(1);
      expect(result.sessions.length + result.problems.length).toBeGreaterThan(0);
    });
    await fc.assert(property, { numRuns: 300 });
  });
});

describe("large documents", () => {
  test("any list splits into its elements, bare or under a key, wherever the chunks end", () => {
    const property = fc.property(
      fc.array(fc.jsonValue()),
      fc.integer({ min: 1, max: 40 }),
      fc.nat(2),
      fc.boolean(),
      (list, size, indent, isKeyed) => {
        const value = isKeyed
          ? { note: { sessions: ["no"] }, sessions: list, after: [1, { sessions: [] }] }
          : list;
        const bytes = Buffer.from(JSON.stringify(value, null, indent));
        const found: unknown[] = [];
        const splitter = new DocumentSplitter(
          { needsLine: () => true, record: (record) => found.push(record), flaw: (flaw) => found.push(flaw) },
          true,
        );
        for (let start = 0; start < bytes.length; start += size)
          splitter.write(bytes.subarray(start, start + size));
        splitter.end();
        expect(JSON.stringify(found)).toBe(
          JSON.stringify(isKeyed ? list.map((element) => ({ sessions: [element] })) : list),
        );
      },
    );
    fc.assert(property, { numRuns: 300 });
  });

  test.each([
    ["one line under a key", (sessions: unknown[]) => JSON.stringify({ sessions })],
    ["an indented export", (conversations: unknown[]) => JSON.stringify({ conversations }, null, 1)],
    ["lines that are each long", jsonLines],
  ])("%s", async (_, write) => {
    const result = await readContent(write([session("a", "x".repeat(9e6)), session("b")]));
    expect(ids(result)).toEqual(["a", "b"]);
    expect(result.problems).toEqual([]);
  });
});
