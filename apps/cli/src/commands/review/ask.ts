import { LOCAL_USER, type Pcse } from "@pcse/core";
import { PcseError, type ProfileItem } from "@pcse/types";
import { plain } from "../../table.ts";
import { color, print, printWarning } from "../../terminal.ts";
import { factsOf, printCaution, printHanging, printQuotes } from "../../views/item-view.ts";
import type { Keyboard } from "./keyboard.ts";
import { choose } from "./keys.ts";

const FIRST_QUOTES = 3;

export type Outcome = "accepted" | "rejected" | "forgotten" | "skipped";

export interface Sitting {
  pcse: Pcse;
  keyboard: Keyboard;
}

interface Surroundings {
  /** Such as "2/9  ". */
  place: string;
  /** The active items that it would replace. */
  rivals: ProfileItem[];
  /** Whether the keys for "accept all shown" and "undo" are on offer. */
  all: boolean;
  undo: boolean;
}

/** A project, null for every project, or nothing to leave it as its evidence says. */
type Scope = string | null | undefined;

/** Shows one proposal, and asks until it is settled or the person wants something of the whole review. */
export async function askAbout(
  sitting: Sitting,
  item: ProfileItem,
  { place, rivals, all, undo }: Surroundings,
): Promise<Outcome | "all" | "undo" | "quit"> {
  const { pcse, keyboard } = sitting;
  printHanging(color.dim(place), place.length, color.bold(plain(item.text)));
  printHanging("", place.length, color.dim(`${factsOf(item)} · ${item.id}`));
  printCaution(item, place.length);
  for (const { text } of rivals)
    printHanging("", place.length, color.yellow(`It would replace: ${plain(text)}`));
  let more = printQuotes(item, { most: FIRST_QUOTES }) > FIRST_QUOTES;

  let scope: Scope;
  let presses = 0;
  for (;;) {
    // A chosen scope belongs to this one item, so it is not lost in an answer for all.
    const answer = await choose(keyboard, { more, scope: !item.code, all: all && presses === 0, undo });
    if (answer === "quit" || answer === "all" || answer === "undo") return answer;
    if (answer === "skip") return "skipped";
    if (answer === "more") {
      print(color.dim("  All of them:"));
      printQuotes(item);
      more = false;
    } else if (answer === "scope") {
      const scopes = await scopesFor(pcse, item);
      if (scopes.length === 1) {
        print("  It was said in no project, so it holds everywhere.");
        continue;
      }
      scope = scopes[presses++ % scopes.length];
      print(`  If accepted, it holds ${scope ? `only in ${plain(scope)}` : "in every project"}.`);
    } else if (answer === "edit") {
      if (await reword(sitting, item, scope)) return "accepted";
    } else {
      await pcse.decide(LOCAL_USER, { action: answer, id: item.id, scope });
      return ({ accept: "accepted", reject: "rejected", forget: "forgotten" } as const)[answer];
    }
  }
}

/** The scopes that the key goes round, ending with the one that the item has: everywhere, or a project it was said in. */
async function scopesFor(pcse: Pcse, { project, evidence }: ProfileItem): Promise<Scope[]> {
  if (project) return [null, project];
  const sessions = new Set(evidence.map(({ session_id }) => session_id));
  const records = (await pcse.records(LOCAL_USER)).filter(({ session_id }) => sessions.has(session_id));
  return [...new Set(records.flatMap((record) => record.project ?? []).reverse()), null];
}

/** After a refusal the line stays open, so that the next words typed are not taken as answers. */
async function reword({ pcse, keyboard }: Sitting, item: ProfileItem, scope: Scope): Promise<boolean> {
  for (let text: string | undefined = plain(item.text); ; ) {
    text = await keyboard.line("  Reword (Ctrl-C to go back): ", text);
    if (text === undefined) return false;
    try {
      await pcse.decide(LOCAL_USER, { action: "edit", id: item.id, text, scope });
      return true;
    } catch (error) {
      if (!PcseError.is(error) || error.field !== "text") throw error;
      printWarning(error.message);
    }
  }
}
