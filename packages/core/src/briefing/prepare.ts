import { statSync } from "node:fs";
import { join } from "node:path";
import { TOOLS } from "@pcse/hooks";
import {
  type PreparedBriefing,
  type PreparedBriefings,
  readBriefings,
  writeBriefings,
  writeProjectNames,
} from "@pcse/hooks/internal";
import { withMemo } from "@pcse/profile/internal";
import type { Context } from "../context/context.ts";
import { LOCAL_USER } from "../context/location.ts";
import { profileOf } from "../memory/history.ts";
import { removeMemo, storedMemo, writeMemo } from "../memory/ledger/files.ts";
import { historyForRules } from "../memory/ledger/history-for-rules.ts";
import { knownProjects } from "../memory/projects.ts";
import { shortDigest } from "../memory/recorder.ts";
import { createBriefer } from "./assemble.ts";
import { indexRules } from "./index-rules.ts";
import { INSTRUCTION_FILES } from "./instructions.ts";
import { keptIn, outlineOf, toKept } from "./outline.ts";

/**
 * Brings the briefings and the rules that the hooks read up to date, unless they are. It holds the user's lock, so that
 * a slower process cannot write back what has since been forgotten. Gives the number of waiting proposals.
 */
export async function prepareBriefings(context: Context, userId: string): Promise<number | undefined> {
  const home = context.briefingsHome;
  if (userId !== LOCAL_USER || home === undefined) return undefined;
  return context.store.write(userId, async (transaction) => {
    const basisFor = (folders: string[]): string => {
      const today = context.now().slice(0, "2026-03-01".length);
      const digest = shortDigest([
        transaction.revision,
        today,
        context.configDigest,
        folders.map(instructionStamps),
      ]);
      return JSON.stringify({ digest, folders });
    };
    const current = stillCurrent(home, basisFor);
    if (current) return current.proposals;

    const {
      facts,
      scored: history,
      names,
      note,
    } = await historyForRules(transaction, home, keptIn(home)?.ledger);
    const [{ items }, memo] = withMemo(storedMemo(home), () => profileOf(context, facts, history, names));
    if (note) writeMemo(home, memo);
    else removeMemo(home);
    const projects = knownProjects(history, items);
    const basis = basisFor(projects.flatMap(({ folder }) => folder ?? []));
    const briefingFor = createBriefer(items, context.config);

    const briefings: PreparedBriefing[] = [{ text: briefingFor().text }];
    for (const project of projects) {
      const { text: whole } = briefingFor({ project, alreadySaid: "" });
      briefings.push({ project: project.name, text: whole });
      // A tool gets its own text only where its instruction files say some of the whole already.
      for (const tool of whole && project.folder ? TOOLS : []) {
        const { text } = briefingFor({ project, tool });
        if (text !== whole) briefings.push({ project: project.name, tool, text });
      }
    }
    const outline = outlineOf(names, history, items);
    const { proposals } = outline;
    writeProjectNames(home, outline.names);
    writeBriefings(home, {
      briefings,
      rules: indexRules(items, projects, briefingFor),
      proposals,
      basis,
      outline: { ...toKept(outline, context, transaction.revision), ledger: note },
    });
    return proposals;
  });
}

function stillCurrent(home: string, basisFor: (folders: string[]) => string): PreparedBriefings | undefined {
  try {
    const prepared = readBriefings(home);
    // Release 0.1.0 wrote no rules.
    if (!prepared?.rules?.length) return undefined;
    return prepared.basis === basisFor(JSON.parse(prepared.basis ?? "").folders) ? prepared : undefined;
  } catch {
    return undefined;
  }
}

function instructionStamps(folder: string): unknown[] {
  return INSTRUCTION_FILES.map((name) => {
    try {
      return statSync(join(folder, name), { throwIfNoEntry: false })?.ctimeMs;
    } catch {
      return undefined;
    }
  });
}
