import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

// The last eight characters of each id, and the day of each time.
const ID_END =
  /(?<=[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{4})[0-9a-f]{8}|(?<=(?:msg|req|toolu)_\w{16})\w{8}/g;
const DAY = /(?<="timestamp":")\d{4}-\d\d-\d\d/g;
const DAY_MILLISECONDS = 86_400_000;

/** Endless copies of the Claude Code transcripts in a folder, each round with fresh ids and a day earlier. */
export function* freshTranscripts(folder: string): Generator<Buffer> {
  const originals = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".jsonl") && !/(?:^|\/)agent-/.test(name))
    .sort()
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .filter((text) => text !== "")
    .map((text) => ({
      bytes: Buffer.from(text.endsWith("\n") ? text : `${text}\n`, "latin1"),
      ids: Array.from(text.matchAll(ID_END), ({ index }) => index),
      days: Array.from(text.matchAll(DAY), (match) => [match.index, Date.parse(match[0])] as const),
    }));
  if (originals.length === 0) throw new Error(`${folder} holds no Claude Code transcript`);

  for (let serial = 0; ; ) {
    const round = Math.floor(serial / originals.length);
    for (const { bytes, ids, days } of originals) {
      const copy = Buffer.from(bytes);
      const suffix = (serial++).toString(16).padStart(8, "0");
      for (const index of ids) copy.write(suffix, index, "latin1");
      for (const [index, time] of days) {
        copy.write(new Date(time - round * DAY_MILLISECONDS).toISOString(), index, 10, "latin1");
      }
      yield copy;
    }
  }
}
