import type { CommandTable } from "../../command.ts";

export const modelsCommands: CommandTable = {};
