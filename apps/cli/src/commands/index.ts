import type { CommandTable } from "../command.ts";

/** Every command, under its heading in the help. */
export const COMMAND_GROUPS: Record<string, CommandTable> = {
  "Measure (no state is written):": {
    run: () => import("./run.ts"),
    style: () => import("./style.ts"),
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
  },
  "Remember and brief:": {
    reflect: () => import("./reflect.ts"),
    scan: () => import("./scan.ts"),
    rules: () => import("./rules.ts"),
    review: () => import("./review.ts"),
    projects: () => import("./projects.ts"),
    brief: () => import("./brief.ts"),
    forget: () => import("./forget.ts"),
    export: () => import("./export.ts"),
    import: () => import("./import.ts"),
  },
  "Connect your agents:": {
    install: () => import("./install.ts"),
    uninstall: () => import("./uninstall.ts"),
    doctor: () => import("./doctor.ts"),
    impact: () => import("./impact.ts"),
    hook: () => import("./hook.ts"),
  },
  "Other front ends:": {
    chat: () => import("./chat.ts"),
    serve: () => import("./serve.ts"),
    mcp: () => import("./mcp.ts"),
  },
  "Evaluate and train:": {
    eval: () => import("./eval.ts"),
    train: () => import("./train.ts"),
    fasttext: () => import("./fasttext.ts"),
  },
};
