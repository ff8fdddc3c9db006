import type { CommandTable } from "../../command.ts";

export const appsCommands: CommandTable = {};
