import { LOCAL_USER, type Pcse } from "@pcse/core";
import type { ProfileItem } from "@pcse/types";
import { plain } from "../../table.ts";
import { color, print } from "../../terminal.ts";
import { printHanging } from "../../views/item-view.ts";
import { askAbout, type Outcome, type Sitting } from "./ask.ts";
import { openKeyboard } from "./keyboard.ts";

/** How many proposals are listed at once. "Accept all shown" reaches no further. */
const PAGE = 10;

const OUTCOMES: Record<Outcome, string> = {
  accepted: color.green("✓ Accepted"),
  rejected: color.red("✗ Rejected"),
  forgotten: color.red("✗ Forgotten, with its quotes"),
  skipped: color.dim("· Skipped"),
};

/** What one key did. */
interface Step {
  /** The proposal at which the key was pressed. */
  index: number;
  outcome: Outcome;
  ids: string[];
}

/** One that permits shipping, or would replace an active rule, is accepted only by itself. */
const needsOwnLook = ({ permits_shipping, replaces }: ProfileItem): boolean =>
  permits_shipping === true || replaces !== undefined;

/** Goes through the proposals. Each answer is saved at once. Gives what became of each one that was answered. */
export async function walk(
  pcse: Pcse,
  proposals: ProfileItem[],
  list: () => Promise<ProfileItem[]>,
): Promise<Outcome[]> {
  const sitting: Sitting = { pcse, keyboard: openKeyboard() };
  const steps: Step[] = [];
  let listedPage = -1;
  try {
    for (let index = 0; index < proposals.length; ) {
      // An earlier answer, or another process, may have settled some.
      const items = await list();
      const waiting = (from: number, to: number): ProfileItem[] =>
        proposals.slice(from, to).flatMap(({ id, evidence }) => {
          const now = items.find((each) => each.id === id && each.status === "proposed");
          return now ? [{ ...now, evidence: withMessagesOf(evidence, now) }] : [];
        });
      const page = Math.floor(index / PAGE);
      const [item] = waiting(index, index + 1);
      if (!item) {
        index++;
        continue;
      }
      const shown = waiting(index, (page + 1) * PAGE);
      if (page !== listedPage && shown.length > 1) printPage(shown, proposals);
      listedPage = page;

      const inBulk = shown.filter((each) => !needsOwnLook(each));
      const last = steps.at(-1);
      const answer = await askAbout(sitting, item, {
        place: `${index + 1}/${proposals.length}  `,
        rivals: items.filter(({ id }) => item.replaces?.includes(id)),
        all: shown.length > 1 && inBulk.length > 0,
        undo: last !== undefined && last.outcome !== "forgotten",
      });
      if (answer === "quit") break;
      if (answer === "undo") {
        index = await undoLast(pcse, steps);
      } else if (answer === "all") {
        for (const { id } of inBulk) await pcse.decide(LOCAL_USER, { action: "accept", id });
        steps.push({ index, outcome: "accepted", ids: inBulk.map(({ id }) => id) });
        const held = shown.length - inBulk.length;
        print(`  ${OUTCOMES.accepted} ${inBulk.length}${held > 0 ? `, but not the ${held} marked !` : ""}\n`);
      } else {
        steps.push({ index: index++, outcome: answer, ids: [item.id] });
        print(`  ${OUTCOMES[answer]}\n`);
      }
    }
  } finally {
    sitting.keyboard.close();
  }
  return steps.flatMap(({ outcome, ids }) => ids.map(() => outcome));
}

/** The messages were read once, at the start. One that a forgetting has since touched has lost its quote. */
function withMessagesOf(before: ProfileItem["evidence"], now: ProfileItem): ProfileItem["evidence"] {
  return now.evidence.map(
    (said) =>
      before.find(
        ({ session_id, exchange_id, quote }) =>
          session_id === said.session_id && exchange_id === said.exchange_id && quote === said.quote,
      ) ?? said,
  );
}

/** Gives the place to go back to. */
async function undoLast(pcse: Pcse, steps: Step[]): Promise<number> {
  const { index, outcome, ids } = steps.pop() as Step;
  if (outcome !== "skipped") for (const id of ids) await pcse.undo(LOCAL_USER, id);
  print(`  ${color.dim("↶ Undone")}\n`);
  return index;
}

function printPage(shown: ProfileItem[], proposals: ProfileItem[]): void {
  for (const item of shown) {
    const number = String(proposals.findIndex(({ id }) => id === item.id) + 1).padStart(3);
    printHanging(
      `${color.dim(number)} ${needsOwnLook(item) ? color.yellow("!") : " "} `,
      6,
      plain(item.text),
    );
  }
  print();
}
