import { onTestFinished } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import { openPcse, type Pcse, type PcseOptions } from "../../src/index.ts";
import { HISTORY, historyFolder } from "./history.ts";

export const ME = "local";

/** A store of its own, under a clock that stands still. */
export async function opened(options: PcseOptions = {}) {
  const home = options.home ?? scratchFolder();
  const pcse = await openPcse({ now: () => new Date("2026-04-01T12:00:00Z"), ...options, home });
  onTestFinished(() => pcse.close());
  return { ...pcse, home };
}

export async function scanned(sessions = HISTORY, options: PcseOptions = {}) {
  const pcse = await opened(options);
  await pcse.scan(ME, [historyFolder(sessions)]);
  return pcse;
}

export async function itemAbout(pcse: Pcse, word: string, user = ME) {
  const item = (await pcse.rules(user)).find(({ text }) => text.includes(word));
  if (!item) throw new Error(`No item mentions ${word}`);
  return item;
}

export const everything = (pcse: Pcse, user = ME) => pcse.exportState(user, { quotes: true });
