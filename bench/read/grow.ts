// Grows a history from every Claude Code log in ../shared. A copy keeps its log's tool calls and their output, which
// are most of the bytes, and gets fresh ids and dates. Its typed turns and replies are taken in turn from the corpus.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Exchange } from "@pcse/types";
import { endless, realExchanges, SHARED } from "./texts.ts";

const FOLDERS = ["transcripts/claude-code", "samples/claude-code"];
const PROJECTS = 20;

// The last eight characters of each id, and the day of each time.
const ID_END =
  /(?<=[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{4})[0-9a-f]{8}|(?<=(?:msg|req|toolu)_\w{16})\w{8}/g;
const DAY = /(?<="timestamp": ?")\d{4}-\d\d-\d\d/g;
const DAY_MILLISECONDS = 86_400_000;
/** Stands where a text was, in a line that is to be filled. */
const GAP = "PCSE_BENCH_GAP";

/** A log's bytes up to a gap, with the places of its ids and days, and whose words go in the gap. */
interface Piece {
  bytes: Buffer;
  ids: number[];
  days: [index: number, time: number][];
  next: "user" | "assistant" | undefined;
}

interface Line {
  type?: string;
  isMeta?: boolean;
  isSidechain?: boolean;
  isCompactSummary?: boolean;
  message?: { content?: string | { type: string; text?: string }[] };
}

/** Whose words the line holds, and the line with a gap in their place. Tags and notices are the tool's, and stay. */
function withGap(text: string): [Piece["next"], string] {
  let line: Line | null;
  try {
    line = JSON.parse(text);
  } catch {
    return [undefined, text];
  }
  if (!line?.message || line.isMeta || line.isSidechain || line.isCompactSummary) return [undefined, text];
  const { type, message } = line;
  const block = Array.isArray(message.content) ? message.content.findLast((each) => each.text) : undefined;
  const words = typeof message.content === "string" ? message.content : block?.text;
  if ((type !== "user" && type !== "assistant") || !words || /^[<[]/.test(words)) return [undefined, text];
  if (block) block.text = GAP;
  else message.content = GAP;
  return [type, JSON.stringify(line)];
}

function piecesOf(file: string): Piece[] {
  const lines = readFileSync(file, "utf8").trimEnd().split("\n").map(withGap);
  const speakers = lines.flatMap(([speaker]) => speaker ?? []);
  return `${lines.map(([, text]) => text).join("\n")}\n`.split(`"${GAP}"`).map((part, index) => {
    const bytes = Buffer.from(part);
    const text = bytes.toString("latin1");
    return {
      bytes,
      ids: Array.from(text.matchAll(ID_END), (match) => match.index),
      days: Array.from(text.matchAll(DAY), (match) => [match.index, Date.parse(match[0])]),
      next: speakers[index],
    };
  });
}

function copyOf(
  pieces: Piece[],
  serial: number,
  round: number,
  exchanges: Iterator<Exchange, never>,
): Buffer {
  const suffix = serial.toString(16).padStart(8, "0");
  let paragraphs: string[] = [];
  const parts = pieces.flatMap(({ bytes, ids, days, next }, index) => {
    const copy = Buffer.from(bytes);
    for (const at of ids) copy.write(suffix, at, "latin1");
    for (const [at, time] of days)
      copy.write(new Date(time - round * DAY_MILLISECONDS).toISOString(), at, 10, "latin1");
    if (!next) return [copy];
    let words: string;
    if (next === "user") {
      const { user, assistant } = exchanges.next().value;
      [words, paragraphs] = [user, assistant.split("\n\n")];
    } else {
      // A reply comes in several lines, between tool calls. The last of them takes what is left.
      words = paragraphs.splice(0, pieces[index + 1]?.next === "assistant" ? 1 : Infinity).join("\n\n");
    }
    return [copy, Buffer.from(JSON.stringify(words))];
  });
  return Buffer.concat(parts);
}

export interface Log {
  name: string;
  bytes: Buffer;
}

export function* freshLogs(): Generator<Log, never> {
  const exchanges = endless(realExchanges());
  const originals = FOLDERS.flatMap((folder) =>
    readdirSync(join(SHARED, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".jsonl"))
      .sort()
      .map((name) => ({ name: basename(name), pieces: piecesOf(join(SHARED, folder, name)) })),
  );
  for (let serial = 0, round = 0; ; round++) {
    for (const { name, pieces } of originals) {
      // A subagent's log is known by its name.
      const prefix = name.startsWith("agent-") ? "agent-" : "";
      yield { name: `${prefix}${serial}.jsonl`, bytes: copyOf(pieces, serial++, round, exchanges) };
    }
  }
}

/** Gives a function that adds logs to a folder until it holds so many bytes. */
export function growerOf(root: string): (bytes: number) => { bytes: number; files: number } {
  const logs = freshLogs();
  const held = { bytes: 0, files: 0 };
  return (wanted) => {
    while (held.bytes < wanted) {
      const folder = join(root, `project-${held.files++ % PROJECTS}`);
      const { name, bytes } = logs.next().value;
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, name), bytes);
      held.bytes += bytes.length;
    }
    return { ...held };
  };
}
