import { resolve } from "node:path";
import { pcseHome } from "@pcse/hooks";
import { openStore } from "@pcse/store";
import { openStoreOnDemand } from "@pcse/store/internal";
import { PcseError } from "@pcse/types";
import { createAnswerer } from "./briefing/answer.ts";
import { brief } from "./briefing/brief.ts";
import { compilePacket, compilePrompt, createCompilerCache } from "./briefing/compile.ts";
import { finishEarlierWork, followUp } from "./briefing/follow-up.ts";
import { hasSessionsIn } from "./briefing/outline.ts";
import { readConfig } from "./context/config.ts";
import type { Context } from "./context/context.ts";
import { ownDatabaseUrl } from "./context/location.ts";
import { impact } from "./impact/impact.ts";
import { expectId } from "./memory/arguments.ts";
import { decide, propose, undo } from "./memory/decide.ts";
import { eraseUser, withdrawBriefings } from "./memory/erase.ts";
import { feedback } from "./memory/feedback.ts";
import { forget } from "./memory/forget.ts";
import { scoredHistory } from "./memory/history.ts";
import { ingestMessage, ingestSession } from "./memory/ingest.ts";
import { listProjects, mergeProjects, undoMerge } from "./memory/merge-projects.ts";
import { shortDigest } from "./memory/recorder.ts";
import { rule, rules } from "./memory/rules.ts";
import { scan } from "./memory/scan.ts";
import { summary } from "./memory/summary.ts";
import { withWholeMessages } from "./memory/whole-messages.ts";
import type { Pcse, PcseOptions } from "./pcse.ts";
import { findDrafter } from "./reflect/index.ts";

type UseCase<Rest extends unknown[], Result> = (
  context: Context,
  userId: string,
  ...rest: Rest
) => Promise<Result>;

export function useCasesOf(context: Context): Pcse {
  const cache = createCompilerCache();
  let isClosed = false;

  const reading =
    <Rest extends unknown[], Result>(useCase: UseCase<Rest, Result>) =>
    async (userId: string, ...rest: Rest): Promise<Result> => {
      if (isClosed) throw new PcseError("unavailable", "The store has been closed. Call openPcse again.");
      return useCase(context, expectId(userId, "user_id"), ...rest);
    };
  const writing = <Rest extends unknown[], Result>(useCase: UseCase<Rest, Result>) =>
    reading(async (_, userId, ...rest: Rest): Promise<Result> => {
      const result = await useCase(context, userId, ...rest);
      await followUp(context, userId);
      return result;
    });
  /** Wraps a use case after which an old briefing could hold what the person has just turned down. */
  const deciding = <Rest extends unknown[], Result>(useCase: UseCase<Rest, Result>) =>
    reading(async (_, userId, ...rest: Rest): Promise<Result> => {
      const result = await useCase(context, userId, ...rest);
      await followUp(context, userId, () => withdrawBriefings(context, userId));
      return result;
    });

  const pcse: Pcse = {
    scan: reading(async (_, userId, ...rest) => ({
      ...(await scan(context, userId, ...rest)),
      proposals: await followUp(context, userId),
    })),
    ingestSession: writing(ingestSession),
    ingestMessage: (message) => writing(() => ingestMessage(context, message))(message?.user_id),
    compilePrompt: reading((_, userId, query, more) =>
      compilePrompt(context, cache, { ...more, userId, query }),
    ),
    compileActiveProfilePacket: reading((_, userId, query, more) =>
      compilePacket(context, cache, { ...more, userId, query }),
    ),
    answer: createAnswerer((...args) => pcse.compilePrompt(...args)),
    brief: reading(brief),
    impact: reading(impact),
    rules: reading(rules),
    rule: reading(rule),
    decide: deciding(decide),
    forget: deciding(forget),
    propose: writing(propose),
    undo: deciding(undo),
    withWholeMessages: reading(withWholeMessages),
    feedback: writing(feedback),
    projects: reading(listProjects),
    hasSessionsIn: reading(hasSessionsIn),
    mergeProjects: writing(mergeProjects),
    undoMerge: deciding(undoMerge),
    preparePacket: reading(async (...args) => (await import("./reflect/prepare.ts")).preparePacket(...args)),
    recordAnswer: writing(async (...args) => (await import("./reflect/record.ts")).recordAnswer(...args)),
    async reflect(userId, options = {}) {
      const drafter = await findDrafter({ ...options, with: options.with ?? "api" });
      const { packet } = await pcse.preparePacket(userId, options);
      return pcse.recordAnswer(userId, packet, await drafter.ask(packet, options.signal));
    },
    records: reading(async ({ store }, userId) => scoredHistory(await store.snapshot(userId))),
    // The schema library is loaded only for these three.
    state: reading(async (...args) => (await import("./memory/export-state.ts")).state(...args)),
    summary: reading(summary),
    exportState: reading(async (...args) => (await import("./memory/export-state.ts")).exportState(...args)),
    importState: deciding(async (...args) => (await import("./memory/import-state.ts")).importState(...args)),
    eraseUser: writing((_, userId) => {
      cache.delete(userId);
      return eraseUser(context, userId);
    }),
    close() {
      isClosed = true;
      return context.store.close();
    },
  };
  return pcse;
}

export async function openContext(
  { databaseUrl, home: givenHome, configDir, now = () => new Date() }: PcseOptions,
  creation: "now" | "on first write",
): Promise<Context> {
  const home = givenHome ? resolve(givenHome) : pcseHome();
  const config = await readConfig(configDir, home);
  const url = databaseUrl || ownDatabaseUrl(home);
  const context = {
    config,
    configDigest: shortDigest(config),
    briefingsHome: givenHome || url === ownDatabaseUrl(home) ? home : undefined,
    now: () => now().toISOString(),
    store: await (creation === "now" ? openStore(url) : openStoreOnDemand(url)),
  };
  await finishEarlierWork(context).catch(async (error: unknown) => {
    await context.store.close();
    throw error;
  });
  return context;
}
