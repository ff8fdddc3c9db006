export const TOOLS = ["claude-code", "codex", "gemini", "cursor"] as const;

/** A coding agent whose sessions PCSE can brief. */
export type Tool = (typeof TOOLS)[number];

export const isTool = (name: unknown): name is Tool => TOOLS.includes(name as Tool);
