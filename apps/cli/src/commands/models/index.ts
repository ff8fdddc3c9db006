import type { CommandTable } from "../../command.ts";

export const modelsCommands: CommandTable = {
  eval: () => import("./eval.ts"),
  train: () => import("./train.ts"),
};
