// Aider writes the person's lines after "#### " and its own after "> ", and ends both with two spaces. The
// model's Markdown goes between them as it came, so it may have headings and quotations that begin the same way.

export interface Block {
  speaker: "user" | "aider" | "model";
  lines: string[];
}

const USER_LINE = /^####(?: |$)/;
const AIDER_LINE = /^>(?: |$)/;

const isBlank = (line: string | undefined): boolean => (line ?? "").trim() === "";
const hasBreak = (line: string | undefined): boolean => line?.endsWith("  ") === true;

/** Where the run of "####" lines that starts at `start` ends. */
function runEnd(lines: readonly string[], start: number): number {
  let end = start;
  while (USER_LINE.test(lines[end] ?? "")) end++;
  return end;
}

/** One session's lines, by who wrote them. */
export function blocksOf(written: readonly string[]): Block[] {
  // An editor or a commit hook may have trimmed every line.
  const keepsBreaks = written.some(
    (line) => hasBreak(line) && (USER_LINE.test(line) || AIDER_LINE.test(line)),
  );
  // An editor may also have trimmed only the file's last line.
  const lines = keepsBreaks ? written.with(-1, `${written.at(-1)}  `) : written;
  const blocks: Block[] = [];
  /** Older versions marked only the first line of a command's output. */
  let isInOutput = false;
  let isFenced = false;
  const add = (speaker: Block["speaker"], line: string): void => {
    const last = blocks.at(-1);
    if (last?.speaker === speaker) last.lines.push(line);
    else blocks.push({ speaker, lines: [line] });
  };

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const isInReply = blocks.at(-1)?.speaker === "model";
    const end = runEnd(lines, index);
    if (end > index) {
      const run = lines.slice(index, end);
      const standsAlone = isBlank(lines[end]) || AIDER_LINE.test(lines[end] ?? "");
      const isTyped = keepsBreaks
        ? hasBreak(run.at(-1)) && standsAlone
        : !isInReply || (!isFenced && isPromptLike(run, lines[end]));
      if (isTyped) blocks.push({ speaker: "user", lines: run.map((typed) => typed.slice(5).trimEnd()) });
      else for (const heading of run) add(isInOutput ? "aider" : "model", heading);
      if (isTyped) isInOutput = isFenced = false;
      index = end - 1;
    } else if (
      isInOutput ||
      (AIDER_LINE.test(line) && (!keepsBreaks || hasBreak(line) || startsOutput(blocks, lines[index - 1])))
    ) {
      add("aider", line.replace(AIDER_LINE, "").trimEnd());
      isInOutput = keepsBreaks && !hasBreak(line);
    } else if (isInReply || !isBlank(line)) {
      if (line.startsWith("```")) isFenced = !isFenced;
      add("model", line);
    }
  }
  return blocks;
}

/** A reply always begins after a blank line. */
const startsOutput = (blocks: readonly Block[], previous: string | undefined): boolean =>
  blocks.at(-1)?.speaker !== "model" && !isBlank(previous);

/** With no breaks to go by, a run that follows a reply is typed if it is a command, or aider answers it. */
const isPromptLike = (run: readonly string[], next: string | undefined): boolean =>
  run.length > 1 || /^#### [/!]/.test(run[0] ?? "") || AIDER_LINE.test(next ?? "");
