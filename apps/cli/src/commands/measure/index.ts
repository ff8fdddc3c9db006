import type { CommandTable } from "../../command.ts";

export const measureCommands: CommandTable = {};
