import { resolve } from "node:path";
import { pcseHome } from "@pcse/hooks";
import type { State } from "@pcse/state";
import { openStore } from "@pcse/store";
import { openStoreOnDemand } from "@pcse/store/internal";
import { PcseError } from "@pcse/types";
import { createAnswerer } from "../agents/answer.ts";
import { impact } from "../agents/impact.ts";
import { summary } from "../apps/summary.ts";
import { expectId } from "./arguments.ts";
import { brief } from "./brief.ts";
import { compilePacket, compilePrompt, createCompilerCache } from "./compile.ts";
import { readConfig } from "./config.ts";
import { decide, propose } from "./decide.ts";
import { eraseUser } from "./erase.ts";
import { feedback } from "./feedback.ts";
import { scoredHistory } from "./history.ts";
import type { ImportOptions } from "./import-state.ts";
import { ingestMessage, ingestSession } from "./ingest.ts";
import { ownDatabaseUrl } from "./location.ts";
import type { Memory } from "./memory.ts";
import type { Pcse, PcseOptions } from "./pcse.ts";
import { prepareBriefings } from "./prepare.ts";
import { shortDigest } from "./recorder.ts";
import { rule, rules } from "./rules.ts";
import { scan } from "./scan.ts";

type UseCase<Rest extends unknown[], Result> = (
  memory: Memory,
  userId: string,
  ...rest: Rest
) => Promise<Result>;

export function useCasesOf(memory: Memory): Pcse {
  const cache = createCompilerCache();
  let isClosed = false;

  const reading =
    <Rest extends unknown[], Result>(useCase: UseCase<Rest, Result>) =>
    async (userId: string, ...rest: Rest): Promise<Result> => {
      if (isClosed) throw new PcseError("unavailable", "The store has been closed. Call openPcse again.");
      return useCase(memory, expectId(userId, "user_id"), ...rest);
    };
  const writing = <Rest extends unknown[], Result>(
    useCase: UseCase<Rest, Result>,
    erases?: (...rest: Rest) => boolean,
  ) =>
    reading(async (_, userId, ...rest: Rest): Promise<Result> => {
      const result = await useCase(memory, userId, ...rest);
      try {
        await prepareBriefings(memory, userId);
      } finally {
        if (erases?.(...rest)) await memory.store.scrub();
      }
      return result;
    });

  const pcse: Pcse = {
    scan: reading(async (_, userId, ...rest) => ({
      ...(await scan(memory, userId, ...rest)),
      proposals: await prepareBriefings(memory, userId),
    })),
    ingestSession: writing(ingestSession),
    ingestMessage: (message) => writing(() => ingestMessage(memory, message))(message?.user_id),
    compilePrompt: reading((_, userId, query, more) =>
      compilePrompt(memory, cache, { ...more, userId, query }),
    ),
    compileActiveProfilePacket: reading((_, userId, query, more) =>
      compilePacket(memory, cache, { ...more, userId, query }),
    ),
    answer: createAnswerer((...args) => pcse.compilePrompt(...args)),
    brief: reading(brief),
    impact: reading(impact),
    rules: reading(rules),
    rule: reading(rule),
    decide: writing(decide, ({ action }) => action === "forget"),
    propose: writing(propose),
    feedback: writing(feedback),
    records: reading(async ({ store }, userId) => scoredHistory((await store.snapshot(userId)).sessions)),
    // The schema library is loaded only for these three.
    state: reading(async (...args) => (await import("./export-state.ts")).state(...args)),
    summary: reading(summary),
    exportState: reading(async (...args) => (await import("./export-state.ts")).exportState(...args)),
    importState: writing(
      async (...args) => (await import("./import-state.ts")).importState(...args),
      holdsForgetting,
    ),
    eraseUser: writing(
      (_, userId) => {
        cache.delete(userId);
        return eraseUser(memory, userId);
      },
      () => true,
    ),
    close() {
      isClosed = true;
      return memory.store.close();
    },
  };
  return pcse;
}

/** It is asked only of a state that has been verified. */
const holdsForgetting = (file: unknown, _options?: ImportOptions): boolean =>
  (file as State).decisions?.some(({ action }) => action === "forget") ?? false;

export async function openMemory(
  { databaseUrl, home: givenHome, configDir, now = () => new Date() }: PcseOptions,
  creation: "now" | "on first write",
): Promise<Memory> {
  const home = givenHome ? resolve(givenHome) : pcseHome();
  const config = await readConfig(configDir, home);
  const url = databaseUrl || ownDatabaseUrl(home);
  return {
    config,
    configDigest: shortDigest(config),
    briefingsHome: givenHome || url === ownDatabaseUrl(home) ? home : undefined,
    now: () => now().toISOString(),
    store: await (creation === "now" ? openStore(url) : openStoreOnDemand(url)),
  };
}
