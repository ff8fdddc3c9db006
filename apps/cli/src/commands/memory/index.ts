import type { CommandTable } from "../../command.ts";

export const memoryCommands: CommandTable = {
  scan: () => import("./scan.ts"),
  rules: () => import("./rules.ts"),
  review: () => import("./review.ts"),
  brief: () => import("./brief.ts"),
  export: () => import("./export.ts"),
  import: () => import("./import.ts"),
};
