import type { CommandTable } from "../../command.ts";

export const learningCommands: CommandTable = {
  fasttext: () => import("./fasttext.ts"),
};
