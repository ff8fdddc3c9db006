import type { CommandTable } from "../../command.ts";

export const agentsCommands: CommandTable = {
  install: () => import("./install.ts"),
  uninstall: () => import("./uninstall.ts"),
  doctor: () => import("./doctor.ts"),
  impact: () => import("./impact.ts"),
  hook: () => import("./hook.ts"),
};
