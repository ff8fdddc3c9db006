import type { CommandTable } from "../../command.ts";

export const appsCommands: CommandTable = {
  chat: () => import("./chat.ts"),
  serve: () => import("./serve.ts"),
  mcp: () => import("./mcp.ts"),
};
