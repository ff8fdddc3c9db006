import { dirname, join } from "node:path";
import { openMarkedFile, type Tool } from "@pcse/hooks";
import { rootOf } from "../memory/projects.ts";

const CLAUDE_FILES = ["CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md"];

/** The files of a project that each tool gives its model anyway. */
const READ_BY: Record<Tool, string[]> = {
  "claude-code": CLAUDE_FILES,
  codex: ["AGENTS.md"],
  cursor: ["AGENTS.md"],
  gemini: ["GEMINI.md"],
  opencode: ["AGENTS.md"],
  copilot: ["AGENTS.md", ".github/copilot-instructions.md"],
};
const READ_BY_SOME_TOOL = [...CLAUDE_FILES, "AGENTS.md"];

export const INSTRUCTION_FILES: readonly string[] = [...new Set(Object.values(READ_BY).flat())];

const IMPORTS_AGENTS = /(?:^|\s)@(?:\.\/)?AGENTS\.md\b/;

/** What the instruction files say, from a folder up to the top of its repository. */
export function instructionsIn(start: string, tool?: Tool): string {
  const texts: string[] = [];
  const root = rootOf(start);
  for (let folder = start; ; folder = dirname(folder)) {
    const own = (tool ? READ_BY[tool] : READ_BY_SOME_TOOL).map((name) =>
      readInstructions(join(folder, name)),
    );
    if (own.some((text) => IMPORTS_AGENTS.test(text))) own.push(readInstructions(join(folder, "AGENTS.md")));
    texts.push(...own.filter(Boolean));
    if (folder === root) return texts.join("\n\n");
  }
}

export function readInstructions(path: string): string {
  try {
    // The block that `pcse brief --into` wrote is left out, or the next briefing would find all its lines said already.
    return openMarkedFile(path).rest;
  } catch {
    // An unreadable file counts as empty. At worst, the briefing then repeats one of its lines.
    return "";
  }
}
