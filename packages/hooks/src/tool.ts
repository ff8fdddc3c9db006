export const TOOLS = ["claude-code", "codex", "gemini", "cursor", "opencode", "copilot"] as const;

/** A coding agent whose sessions PCSE can brief. */
export type Tool = (typeof TOOLS)[number];

export const isTool = (name: unknown): name is Tool => TOOLS.includes(name as Tool);

export const HOOK_EVENTS = ["start", "prompt", "end"] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

export const isHookEvent = (name: unknown): name is HookEvent => HOOK_EVENTS.includes(name as HookEvent);
