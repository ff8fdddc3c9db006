// Runs against each registered format, on the files in fixtures/<its name>/.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { FORMATS } from "../src/formats/index.ts";
import { listFiles, readMessages } from "../src/index.ts";
import { parseJson } from "../src/json.ts";
import { zip, zstd } from "./packing.ts";
import { jsonLines, read, readContent } from "./support.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const PROBLEM_CODES = [
  "invalid_input",
  "unknown_format",
  "limit_exceeded",
  "unsupported_version",
  "no_exchanges",
];
/** How an exception that no reader meant to throw would show. */
const UNEXPECTED = /could not be read/;

const SAVED_AS: Record<string, (text: string) => string | Buffer> = {
  "a byte order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE with no mark": (text) => Buffer.from(text, "utf16le").swap16(),
  "blank lines around it": (text) => `\n \n${text}\n\n`,
  "no last newline": (text) => text.trimEnd(),
  gzip: (text) => gzipSync(text),
  "two Zstandard frames": (text) =>
    Buffer.concat([zstd(Buffer.from(text).subarray(0, 9)), zstd(Buffer.from(text).subarray(9))]),
};

const byteEdits = fc.array(
  fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", '"', "{", "]", ",", "\\", "\n", "\0", "\xff", "9")),
  {
    minLength: 1,
    maxLength: 3,
  },
);
const odd = fc.constantFrom<unknown>(
  undefined,
  null,
  true,
  -1,
  1e300,
  "",
  "__proto__",
  [],
  [null],
  {},
  { toString: 1 },
  [[{}]],
);
const valueEdits = fc.array(
  fc.tuple(
    fc.nat(),
    fc.oneof(
      odd,
      fc.nat().map((copyOf) => ({ copyOf })),
    ),
  ),
  { minLength: 1, maxLength: 4 },
);

const withBytesEdited = (bytes: Buffer, edits: [number, number, string][]) =>
  edits.reduce<Buffer>((edited, [position, removed, added]) => {
    const at = position % (edited.length + 1);
    return Buffer.concat([
      edited.subarray(0, at),
      Buffer.from(added, "latin1"),
      edited.subarray(at + removed),
    ]);
  }, bytes);

/** Replaces values with odd ones, or with other values of the same file, which makes cycles and repeated ids. */
function withValuesEdited(original: unknown, edits: [number, unknown][]) {
  const root = structuredClone(original);
  const slotsOf = (value: unknown): [Record<string, unknown>, string][] =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => [
          [value as Record<string, unknown>, key],
          ...slotsOf(inner),
        ])
      : [];
  const slots = slotsOf(root);
  for (const [position, edit] of edits) {
    const copyOf = (edit as { copyOf?: number } | undefined)?.copyOf;
    const [owner, key] = slots[position % slots.length] ?? [{}, ""];
    const [otherOwner, otherKey] = slots[(copyOf ?? 0) % slots.length] ?? [{}, ""];
    owner[key] = structuredClone(copyOf === undefined ? edit : otherOwner[otherKey]);
  }
  return root;
}

async function expectResultOrTypedProblem(path: string) {
  const { files, problems, sessions } = await read(path);
  expect(files).toHaveLength(1);
  for (const { code, message } of problems) {
    expect(PROBLEM_CODES).toContain(code);
    expect(message).not.toMatch(UNEXPECTED);
  }
  // What any reader gives is valid as PCSE's own format.
  for (const session of sessions) expect(readMessages(session)).toHaveLength(1);
}

describe.each(FORMATS)("$name", async (format) => {
  const folder = join(FIXTURES, format.name);
  const paths = existsSync(folder)
    ? (await listFiles([folder])).files.map(({ path }) => relative(folder, path))
    : [];

  test("has fixtures that give sessions", async () => {
    expect((await read(folder)).sessions.length).toBeGreaterThan(0);
  });

  describe.each(paths)("%s", (name) => {
    const bytes = readFileSync(join(folder, name));
    const text = bytes.toString();
    const isStream = !format.store?.claims(join(folder, name), bytes) && Buffer.from(text).equals(bytes);
    // A copy of the whole folder, since some readers look beside the file.
    const editableCopy = () => {
      const copy = join(scratchFolder(), format.name);
      cpSync(folder, copy, { recursive: true });
      return join(copy, name);
    };

    test("is recognised, and its sessions survive being written and read back", async () => {
      const { files, problems, sessions } = await read(editableCopy());
      expect(problems).toEqual([]);
      expect(files[0]?.format).toBe(format.name);
      for (const { session_id } of sessions) expect(session_id).toBeTruthy();
      expect((await readContent(jsonLines(sessions))).sessions).toEqual(sessions);
    });

    test.runIf(isStream)("reads the same however it was saved or packed", async () => {
      const path = editableCopy();
      const { sessions } = await read(path);
      for (const [how, save] of Object.entries(SAVED_AS)) {
        writeFileSync(path, save(text));
        expect(await read(path), how).toMatchObject({ sessions, problems: [] });
      }
      const zipped = await readContent(await zip({ [name]: text }), `${basename(name)}.zip`);
      expect(zipped.sessions.map(({ exchanges }) => exchanges)).toEqual(
        sessions.map(({ exchanges }) => exchanges),
      );
    });

    test("ends in a result or a typed problem with its bytes damaged", async () => {
      const path = editableCopy();
      const property = fc.asyncProperty(byteEdits, async (edits) => {
        writeFileSync(path, withBytesEdited(bytes, edits));
        await expectResultOrTypedProblem(path);
      });
      await fc.assert(property, { numRuns: 40 });
    });

    const document = parseJson(text);
    const lines = text.split("\n").map(parseJson).filter(Boolean);
    test.runIf(document ?? lines.length > 0)(
      "ends in a result or a typed problem with its values changed",
      async () => {
        const path = editableCopy();
        const property = fc.asyncProperty(valueEdits, async (edits) => {
          const edited = withValuesEdited(document ?? lines, edits);
          writeFileSync(path, jsonLines(document ? [edited] : (edited as unknown[])));
          await expectResultOrTypedProblem(path);
        });
        await fc.assert(property, { numRuns: 80 });
      },
    );
  });
});
