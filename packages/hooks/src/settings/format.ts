import type { HookEvent } from "../tool.ts";
import type { Merged, MergeNotes } from "./merge.ts";

/** The words of each hook's command. */
export type HookWords = Partial<Record<HookEvent, string[]>>;

/** How our hooks go into one kind of file, and come out again. */
export interface SettingsFormat {
  events: readonly HookEvent[];
  add(text: string, commands: HookWords): Merged;
  remove(text: string, notes: MergeNotes): string;
  installed(text: string): HookWords;
}
