import { expect, it } from "vitest";
import { decodeText, decodeUnicode, encodingOf } from "../src/decode.ts";

const TEXT = '{"tea": "茶 🍵"}';
const wide = (text: string) => Buffer.from(text, "utf16le");

it.each([
  ["utf-8", 0, Buffer.from(TEXT)],
  ["utf-8", 3, Buffer.from(`\ufeff${TEXT}`)],
  ["utf-16le", 0, wide(TEXT)],
  ["utf-16le", 2, wide(`\ufeff${TEXT}`)],
  ["utf-16be", 0, wide(TEXT).swap16()],
  ["utf-16be", 2, wide(`\ufeff${TEXT}`).swap16()],
])("reads %s with a mark of %i bytes", (name, markBytes, bytes) => {
  expect(encodingOf(bytes)).toEqual({ name, hasByteOrderMark: markBytes > 0 });
  expect([decodeUnicode(bytes, "tea.json"), decodeText(bytes)]).toEqual([TEXT, TEXT]);
});

it("takes a very short text for UTF-8", () => {
  expect(["", "1"].map((text) => decodeUnicode(Buffer.from(text), "tea.json"))).toEqual(["", "1"]);
});

it("refuses another encoding, and names the source", () => {
  expect(() => decodeUnicode(Buffer.from('"café"', "latin1"), "tea.json")).toThrow(
    "tea.json is neither UTF-8 nor UTF-16",
  );
});
