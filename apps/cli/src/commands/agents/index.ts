import type { CommandTable } from "../../command.ts";

export const agentsCommands: CommandTable = {};
