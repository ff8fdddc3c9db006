import { PcseError } from "@pcse/types";

const LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
type Level = (typeof LEVELS)[number];

/** `LOG_LEVEL` is shared with other programs, so their names are understood too. */
const OTHER_NAMES = new Map<string, Level>([
  ["trace", "debug"],
  ["verbose", "debug"],
  ["warning", "warn"],
  ["critical", "error"],
  ["fatal", "error"],
  ["off", "silent"],
  ["none", "silent"],
]);

/** Writes one JSON object a line to stderr. Never give it a user's id or text, a header or a raw path. */
export type Log = (level: Exclude<Level, "silent">, event: string, fields?: object) => void;

export function createLog(name: string | undefined): Log {
  const wanted = name?.trim().toLowerCase() || "info";
  const threshold = LEVELS.indexOf(OTHER_NAMES.get(wanted) ?? (wanted as Level));
  if (threshold === -1) {
    const message = `LOG_LEVEL must be one of ${LEVELS.join(", ")}.`;
    throw new PcseError("invalid_input", message, { field: "LOG_LEVEL" });
  }
  return (level, event, fields) => {
    if (LEVELS.indexOf(level) < threshold) return;
    process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`);
  };
}

/** An unexpected error's message may quote a user's text, so only its name and its place are given. */
export function describeFailure(error: unknown): object {
  if (PcseError.is(error) && error.code === "unavailable") return { cause: error.message };
  if (!(error instanceof Error)) return { cause: typeof error };
  const lines = error.stack?.split("\n").slice(error.message.split("\n").length) ?? [];
  return { cause: error.name, stack: lines.map((line) => line.trim()) };
}
