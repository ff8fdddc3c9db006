import type { ProfileItem } from "@pcse/types";
import { plain } from "../../table.ts";
import { color, print } from "../../terminal.ts";
import { dayOf, factsOf, printHanging, printItem, printNext, printQuotes } from "../../views/item-view.ts";
import { counted } from "../../wording.ts";

type Status = ProfileItem["status"];

const MEANINGS: Record<Status, string> = {
  active: "used in your briefings",
  proposed: "not used until you accept",
  rejected: "never used, and not proposed again",
};

const ADD: [string, string] = ['pcse rules add "TEXT"', "write a rule yourself"];

const title = (status: Status): string => color.bold(status.charAt(0).toUpperCase() + status.slice(1));

export function printList(all: ProfileItem[], only: Status | undefined, hasHistory: boolean): void {
  const withStatus = (status: Status): ProfileItem[] => all.filter((item) => item.status === status);
  const shown = (only ? [only] : (["active", "proposed"] as const)).filter(
    (status) => withStatus(status).length > 0,
  );
  for (const status of shown) {
    print(`${title(status)} ${color.dim(`(${MEANINGS[status]})`)}`);
    withStatus(status).forEach(printItem);
    print();
  }
  if (shown.length === 0) print(`${whyEmpty(all, only, hasHistory)}\n`);

  const [proposed, rejected] = [withStatus("proposed").length, withStatus("rejected").length];
  const steps: [string, string][] = [];
  if (!all.some(({ drafted }) => drafted))
    steps.push(["pcse reflect", "have your agent draft rules from your messages"]);
  if (!hasHistory) steps.push(["pcse scan", "learn from your histories, with no model"]);
  if (proposed > 0) steps.push(["pcse review", `decide on ${counted(proposed, "proposal")}, one key each`]);
  steps.push(shown.length > 0 ? ["pcse rules show ID", "see an item's quotes"] : ADD);
  if (rejected > 0 && !only)
    steps.push(["pcse rules --status rejected", `see the ${rejected} that you rejected`]);
  printNext(steps);
}

function whyEmpty(all: ProfileItem[], only: Status | undefined, hasHistory: boolean): string {
  if (!hasHistory) return "Nothing has been learned yet.";
  if (only || all.length > 0) return `Nothing is ${only ?? "active or proposed"}.`;
  return 'Nothing has been learned yet. A rule is proposed once you say it in two sessions, or with "always".';
}

export function printDetails(item: ProfileItem): void {
  const { id, status, active_since, strength, code, history = [], replaces = [] } = item;
  printHanging(`${color.cyan(id)}  `, id.length + 2, color.bold(plain(item.text)));
  printHanging(
    "",
    id.length + 2,
    color.dim(
      [factsOf(item), code && plain(code), `strength ${strength.toFixed(2)}`].filter(Boolean).join(" · "),
    ),
  );
  print(
    `\n${title(status)}${active_since ? ` since ${dayOf(active_since).trim()}` : ""}: ${MEANINGS[status]}.`,
  );
  if (replaces.length > 0) print(`Accepting it replaces ${replaces.join(", ")}.`);

  if (item.evidence.some(({ quote }) => quote !== "")) {
    print(`\n${color.bold("You said")}`);
    printQuotes(item, { withSessions: true });
  } else if (item.measured) {
    print('It was measured from how you work, so it has no quotes. "pcse style" shows the figures.');
  } else {
    print(
      item.times > 0
        ? "Its quotes were not part of the file that it was imported from."
        : "It was added or proposed, not learned, so it has no quotes.",
    );
  }
  if (history.length > 0) print(`\n${color.bold("It replaced")}`);
  for (const earlier of history) {
    printHanging(
      `  ${color.dim(dayOf(earlier.at))}  `,
      14,
      `${plain(earlier.text)}  ${color.cyan(earlier.id)}`,
    );
  }

  print();
  printNext([
    ...(status === "active" ? [] : [[`pcse rules accept ${id}`, "use it"] as [string, string]]),
    [`pcse rules edit ${id} "TEXT"`, "reword it"],
    ...(status === "rejected" ? [] : [[`pcse rules reject ${id}`, "do not use it"] as [string, string]]),
    [`pcse rules forget ${id}`, "erase it and its quotes"],
  ]);
}

const OUTCOMES = {
  accept: "Accepted",
  add: "Added",
  edit: "Reworded and accepted",
  reject: "Rejected",
  forget: "Forgotten",
};

export function printDecided(action: keyof typeof OUTCOMES, items: ProfileItem[]): void {
  const isApproval = action !== "reject" && action !== "forget";
  for (const { id, text, project, history = [] } of items) {
    const scope = isApproval ? color.dim(project ? ` (only in ${plain(project)})` : " (every project)") : "";
    printHanging(
      "",
      0,
      `${OUTCOMES[action]} ${color.cyan(id)}: ${plain(text || "it was forgotten already")}${scope}`,
    );
    const effect = isApproval ? "It replaces" : "It no longer replaces";
    for (const earlier of history)
      printHanging("", 2, `${color.dim(`${effect}: ${plain(earlier.text)}`)}  ${color.cyan(earlier.id)}`);
  }
  if (action === "reject")
    print(color.dim('It will not be proposed again. "pcse rules accept" undoes this.'));
  if (action === "forget")
    print(
      color.dim(
        "The quotes are erased, and no scan or import brings them back. Your transcripts are untouched.",
      ),
    );
}
