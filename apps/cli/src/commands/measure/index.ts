import type { CommandTable } from "../../command.ts";

export const measureCommands: CommandTable = {
  run: () => import("./run.ts"),
  report: () => import("./report.ts"),
  sessions: () => import("./sessions.ts"),
  score: () => import("./score.ts"),
  vector: () => import("./vector.ts"),
  embed: () => import("./embed.ts"),
  hash: () => import("./hash.ts"),
  compare: () => import("./compare.ts"),
  diff: () => import("./diff.ts"),
  verify: () => import("./verify.ts"),
  baseline: () => import("./baseline.ts"),
};
