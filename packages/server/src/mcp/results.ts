import type { CallToolResult } from "@modelcontextprotocol/server";

export const READS = { readOnlyHint: true, openWorldHint: false };
export const ADDS = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};

export const reply = (text: string, structuredContent?: Record<string, unknown>): CallToolResult => ({
  content: [{ type: "text", text }],
  ...(structuredContent && { structuredContent }),
});
