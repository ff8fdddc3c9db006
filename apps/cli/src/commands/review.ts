import { LOCAL_USER, type Pcse } from "@pcse/core";
import { PcseError, type ProfileItem } from "@pcse/types";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { plain } from "../table.ts";
import { color, print, printJson, printWarning } from "../terminal.ts";
import { factsOf, printHanging, printItem, printNext, printQuotes } from "../views/item-view.ts";
import { counted } from "../wording.ts";
import { type Keyboard, openKeyboard } from "./review/keyboard.ts";

const FIRST_QUOTES = 3;

type Answer = "accept" | "reject" | "edit" | "forget" | "skip" | "more" | "quit";

const ANSWERS: Record<string, Answer> = {
  a: "accept",
  y: "accept",
  r: "reject",
  n: "reject",
  e: "edit",
  f: "forget",
  s: "skip",
  space: "skip",
  m: "more",
  q: "quit",
  escape: "quit",
};

const OUTCOMES = {
  accepted: color.green("✓ Accepted"),
  rejected: color.red("✗ Rejected"),
  forgotten: color.red("✗ Forgotten, with its quotes"),
  skipped: color.dim("· Skipped"),
};

type Outcome = keyof typeof OUTCOMES;

export default defineCommand("review", "Decide on each proposal, one key an answer", [
  "pcse review",
  "pcse review --project .",
])
  .option("--project <name|dir>", "only what would hold in this project")
  .addOption(configOption())
  .option("--json", "print the proposals as JSON, and ask nothing")
  .action((flags: StoreFlags & { project?: string }) =>
    withPcse(flags, async (pcse) => {
      const list = (): Promise<ProfileItem[]> => pcse.rules(LOCAL_USER, { project: flags.project });
      const proposals = (await list()).filter(({ status }) => status === "proposed");
      if (flags.json) return printJson(proposals);
      if (proposals.length === 0) {
        print("No proposal is waiting.\n");
        return printNext([
          ["pcse scan", "look for new ones"],
          ["pcse rules", "see what is active"],
        ]);
      }
      if (process.stdin.isTTY && process.stdout.isTTY) return review(pcse, proposals, list);
      print(
        `${counted(proposals.length, "proposal")} waiting. There is no terminal to ask in, so nothing was decided.\n`,
      );
      proposals.forEach(printItem);
      print();
      printNext([
        ["pcse rules accept ID…", "use them"],
        ["pcse rules reject ID…", "do not use them"],
      ]);
    }),
  );

async function review(
  pcse: Pcse,
  proposals: ProfileItem[],
  list: () => Promise<ProfileItem[]>,
): Promise<void> {
  const outcomes: Outcome[] = [];
  const keyboard = openKeyboard();
  try {
    for (const [index, { id }] of proposals.entries()) {
      // An earlier answer, or another process, may have settled it.
      const items = await list();
      const item = items.find((each) => each.id === id && each.status === "proposed");
      if (!item) continue;
      const place = `${index + 1}/${proposals.length}  `;
      printHanging(color.dim(place), place.length, color.bold(plain(item.text)));
      printHanging("", place.length, color.dim(`${factsOf(item)} · ${id}`));
      for (const rival of items.filter((each) => item.replaces?.includes(each.id))) {
        printHanging("", place.length, color.yellow(`It would replace: ${plain(rival.text)}`));
      }
      const outcome = await ask(pcse, keyboard, item);
      if (!outcome) break;
      print(`  ${OUTCOMES[outcome]}\n`);
      outcomes.push(outcome);
    }
  } finally {
    keyboard.close();
  }

  const tally = (["accepted", "rejected", "forgotten"] as const).flatMap((outcome) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count > 0 ? [`${count} ${outcome}`] : [];
  });
  const left = (await list()).filter(({ status }) => status === "proposed").length;
  print(`${tally.join(", ") || "Nothing decided"}; ${left || "none"} left to review.`);
  if (outcomes.includes("accepted")) printNext([["pcse brief", "what your next session will be told"]]);
}

/** Asks until the item is settled or skipped. Each answer is saved at once. Nothing means quit. */
async function ask(pcse: Pcse, keyboard: Keyboard, item: ProfileItem): Promise<Outcome | undefined> {
  let hasMore = printQuotes(item, { most: FIRST_QUOTES }) > FIRST_QUOTES;
  for (;;) {
    const answer = await choose(keyboard, hasMore);
    if (answer === "quit") return undefined;
    if (answer === "skip") return "skipped";
    if (answer === "more") {
      print(color.dim("  All of them:"));
      printQuotes(item);
      hasMore = false;
    } else if (answer === "edit") {
      if (await reword(pcse, keyboard, item)) return "accepted";
    } else {
      await pcse.decide(LOCAL_USER, { action: answer, id: item.id });
      return ({ accept: "accepted", reject: "rejected", forget: "forgotten" } as const)[answer];
    }
  }
}

/** After a refusal the line stays open, so that the next words typed are not taken as answers. */
async function reword(pcse: Pcse, keyboard: Keyboard, item: ProfileItem): Promise<boolean> {
  for (let text: string | undefined = plain(item.text); ; ) {
    text = await keyboard.line("  Reword (Ctrl-C to go back): ", text);
    if (text === undefined) return false;
    try {
      await pcse.decide(LOCAL_USER, { action: "edit", id: item.id, text });
      return true;
    } catch (error) {
      if (!PcseError.is(error) || error.field !== "text") throw error;
      printWarning(error.message);
    }
  }
}

async function choose(keyboard: Keyboard, hasMore: boolean): Promise<Answer> {
  const offered: Answer[] = [
    "accept",
    "reject",
    "edit",
    "forget",
    "skip",
    ...(hasMore ? (["more"] as const) : []),
    "quit",
  ];
  process.stdout.write(
    `  ${offered.map((word) => `[${color.bold(word.charAt(0))}]${word.slice(1)}`).join("  ")} `,
  );
  let answer: Answer | undefined;
  while (!answer || !offered.includes(answer)) answer = ANSWERS[await keyboard.key()];
  process.stdout.write("\r\x1b[K");
  return answer;
}
