import type { Intake, Progress } from "@pcse/core";
import { plain } from "./table.ts";
import { printNote, printWarning } from "./terminal.ts";
import { counted, fileSize, thousands } from "./wording.ts";

const REDRAW_MS = 100;
const WARNINGS_OF_A_KIND = 3;
const CLEAR_LINE = "\r\x1b[K";

/** Runs `work` with a progress line on a terminal, and with none elsewhere. */
export async function withProgress<Result>(
  work: (onProgress: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const isShown = process.stderr.isTTY && process.env.TERM !== "dumb";
  let drawnAt = 0;
  try {
    return await work(({ files, total_files, bytes, total_bytes, sessions }) => {
      if (!isShown || performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const size = bytes > 0 ? `, ${fileSize(bytes)} of ${fileSize(total_bytes)}` : "";
      process.stderr.write(
        `${CLEAR_LINE}Reading: ${counted(sessions, "session")}, ${thousands(files)} of ${counted(total_files, "file")}${size}`,
      );
    });
  } finally {
    if (isShown) process.stderr.write(CLEAR_LINE);
  }
}

/** The first few of each kind, so that a hundred files without an exchange cannot hide the one that is unreadable. */
export function warnOfProblems({ problems }: Pick<Intake, "problems">): void {
  for (const code of new Set(problems.map((problem) => problem.code))) {
    const alike = problems.filter((problem) => problem.code === code);
    const shown = process.env.PCSE_DEBUG ? alike : alike.slice(0, WARNINGS_OF_A_KIND);
    for (const { message } of shown) printWarning(plain(message));
    const rest = alike.length - shown.length;
    if (rest > 0) printWarning(`${counted(rest, "more file")} like that. Set PCSE_DEBUG=1 to list them all.`);
  }
}

export function skippedLine({ skipped, problems }: Intake): string | undefined {
  const parts = Object.entries(skipped)
    .sort((a, b) => b[1] - a[1])
    .map(([reason, count]) => counted(count, reason));
  if (problems.length > 0) parts.push(`${counted(problems.length, "file")} with a warning`);
  return parts.length > 0 ? `Skipped ${parts.join(", ")}.` : undefined;
}

/** For commands whose stdout is data: says on stderr what was left out. */
export function noteIntake(intake: Intake): void {
  warnOfProblems(intake);
  const line = skippedLine(intake);
  if (line) printNote(line);
}
