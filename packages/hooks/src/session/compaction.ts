// Gemini CLI and Copilot CLI tell no hook that they have compacted a session, and Codex forgets to if it is closed
// straight afterwards. Their transcripts say so.
import { fs, parseObject, readRange } from "../files.ts";
import type { Tool } from "../tool.ts";

/** Far more than a tool writes between two prompts, and still read in a few hundredths of a second. */
const MOST_BYTES = 32 * 1024 * 1024;

interface Sign {
  /** Text that the record holds. Only lines that have it are parsed. */
  mark: string;
  isCompaction(record: Record<string, unknown>): boolean;
  /** The turns that the tool keeps are written again after the record, with what hooks added to them. */
  rewritesKeptTurns?: boolean;
}

const SIGNS: Partial<Record<Tool, Sign>> = {
  codex: { mark: '"compacted"', isCompaction: ({ type }) => type === "compacted" },
  copilot: {
    mark: '"session.compaction_complete"',
    isCompaction: ({ type, data }) =>
      type === "session.compaction_complete" && (data as { success?: unknown } | null)?.success !== false,
  },
  gemini: {
    mark: "<state_snapshot>",
    isCompaction: ({ type, content }) =>
      type === "user" &&
      [content]
        .flat()
        .some((part) => String((part as { text?: unknown } | null)?.text).includes("<state_snapshot>")),
    rewritesKeptTurns: true,
  },
};

export interface Search {
  /** How much of the transcript has now been searched. */
  bytes?: number;
  /** Present after a compaction. It tells whether a line that a hook gave came through it. */
  kept?: (line: string) => boolean;
}

/** How much there is to pass over, for a session whose context has just been filled afresh. */
export function transcriptSize(tool: Tool, path: string | undefined): number | undefined {
  if (!SIGNS[tool] || path === undefined) return undefined;
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : 0;
}

/** Looks through what was written after the first `from` bytes. */
export function findCompaction(tool: Tool, path: string | undefined, from: number | undefined): Search {
  const sign = SIGNS[tool];
  const size = transcriptSize(tool, path);
  if (!sign || !path || !size) return { bytes: from ?? size };
  if (from === undefined || size <= from) return { bytes: size };

  const start = Math.max(from, size - MOST_BYTES);
  const bytes = readRange(path, start, size);
  // A last line without its end is still being written, and is left for the next search.
  const whole = bytes.lastIndexOf("\n") + 1;
  for (let end = whole; end > 0; ) {
    const at = bytes.subarray(0, end).lastIndexOf(sign.mark);
    if (at === -1) break;
    const [lineStart, lineEnd] = [bytes.lastIndexOf("\n", at) + 1, bytes.indexOf("\n", at)];
    if (sign.isCompaction(parseObject(bytes.toString("utf8", lineStart, lineEnd)) ?? {})) {
      const kept = (line: string): boolean =>
        sign.rewritesKeptTurns === true &&
        bytes.includes(`<hook_context>${JSON.stringify(line).slice(1, -1)}`, lineEnd);
      return { bytes: start + whole, kept };
    }
    end = lineStart;
  }
  return { bytes: start + whole };
}
