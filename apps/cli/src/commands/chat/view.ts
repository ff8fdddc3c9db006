import type { ChatTurn, FeedbackResult, IngestedSession } from "@pcse/core";
import { stripControls } from "@pcse/text";
import { redact } from "@pcse/text/redact";
import type { ProfileItem } from "@pcse/types";
import { plain, table } from "../../table.ts";
import { color, jsonLine, print } from "../../terminal.ts";
import { printHanging } from "../../views/item-view.ts";
import { counted, percent } from "../../wording.ts";

export interface Reply {
  text: string;
  interrupted?: boolean;
  error?: string;
}

/** All that the chat shows. `items` is the profile as it stands after the message. */
export interface View {
  /** Called before the answer. */
  turn(turn: ChatTurn, items: ProfileItem[], previous: ChatTurn | undefined): void;
  why(turn: ChatTurn, items: ProfileItem[]): void;
  text(piece: string): void;
  /** Called after the answer. There is no reply where no model is set. */
  end(turn: ChatTurn, reply: Reply | undefined): Promise<void>;
  prompt(turn: ChatTurn): Promise<void>;
  feedback(result: FeedbackResult, items: ProfileItem[]): void;
  items(items: ProfileItem[], label?: string): void;
  score(session: IngestedSession | undefined): void;
}

const LABEL_WIDTH = 11;

function note(label: string, text: string, detail: string): void {
  const lead = `  ${color.cyan(plain(label).padEnd(LABEL_WIDTH))}`;
  printHanging(lead, LABEL_WIDTH + 2, `${plain(text)} ${color.dim(`(${plain(detail)})`)}`);
}

function showLearned(candidates: ChatTurn["candidates"], items: ProfileItem[]): void {
  for (const { kind, code, quote, outcome, reason } of candidates) {
    const item = items.find((other) =>
      code ? other.code === code : other.evidence.some((said) => said.quote === quote),
    );
    const said = `“${quote}”`;
    if (outcome === "rejected") note("not kept", code ?? `a ${kind}`, reason);
    else if (outcome === "session") note("for now", code ?? said, reason);
    else if (item?.status === "active") note("learned", code ?? said, code ? said : "an active rule");
    else if (item?.status === "proposed")
      note("proposed", code ?? said, `/accept ${item.id} makes it active`);
    else note("noted", code ?? said, item ? "you rejected it earlier" : "it counts if you say it again");
  }
}

type Line = ChatTurn["lines"][number];

const nameOf = ({ id }: Line, items: ProfileItem[]): string =>
  items.find((item) => item.id === id)?.code ?? id;

function showControls(lines: Line[], items: ProfileItem[]): void {
  for (const line of lines) note("active", line.text, `${nameOf(line, items)}: ${line.why}`);
}

async function showPrompt({ prompt }: ChatTurn): Promise<void> {
  for (const line of stripControls(await redact(prompt)).split("\n")) print(`  ${color.dim("│")} ${line}`);
  print();
}

export const textView: View = {
  turn({ candidates, lines }, items, previous) {
    showLearned(candidates, items);
    const isOld = (line: Line): boolean => previous?.lines.some(({ id }) => id === line.id) ?? false;
    showControls(
      lines.filter((line) => !isOld(line)),
      items,
    );
    const old = lines.filter(isOld).map((line) => nameOf(line, items));
    if (old.length > 0) note("active", old.join(", "), "as before; /why explains");
    print();
  },
  why({ lines }, items) {
    if (lines.length === 0) print(color.dim("  No control was active for that message."));
    showControls(lines, items);
    print();
  },
  // An escape sequence split between two pieces loses its ESC, and the rest of it is only text.
  text: (piece) => void process.stdout.write(stripControls(piece)),
  async end(turn, reply) {
    if (!reply) {
      print(color.dim("  With a model set, this prompt would be sent:"));
      return showPrompt(turn);
    }
    if (reply.text !== "" && !reply.text.endsWith("\n")) print();
    if (reply.interrupted) print(color.dim("  Stopped."));
    if (reply.text !== "" || reply.interrupted) print();
  },
  prompt: showPrompt,
  feedback({ rated, candidates }, items) {
    showLearned(candidates, items);
    const moved = `Noted, for the strength of ${counted(rated.length, "control")}.`;
    const idle =
      'No stored control shaped that answer. Say what you want instead: "/bad always give an example".';
    if (rated.length > 0 || candidates.length === 0) print(color.dim(`  ${rated.length > 0 ? moved : idle}`));
    print();
  },
  items(items, label) {
    if (items.length === 0) print(color.dim("  Nothing has been learned yet."));
    for (const { id, status, text } of items) note(label ?? status, text, id);
    print();
  },
  score(session) {
    if (!session)
      return print("No model replied, so there is no session to score. What was learned is saved.");
    const rows = Object.entries(session.scores).map(([name, score]) => [
      `  ${name}`,
      `${score.total_flagged} of ${counted(score.total_exchanges, "exchange")}`,
      percent(score.ratio),
      `score ${score.session_score.toFixed(2)}`,
    ]);
    print(["Session saved. Its overhead:", ...table(rows, "lrr")].join("\n"));
  },
};

const emit = (type: string, fields: object): void => print(jsonLine({ type, ...fields }));

async function shown({ answer: _answer, prompt, ...rest }: ChatTurn): Promise<object> {
  return { prompt: await redact(prompt), ...rest };
}

export const jsonView: View = {
  turn: () => undefined,
  why: ({ lines }) => emit("why", { lines }),
  text: () => undefined,
  end: async (turn, reply) => emit("turn", { ...(await shown(turn)), ...reply }),
  prompt: async (turn) => emit("prompt", await shown(turn)),
  feedback: (result) => emit("feedback", result),
  items: (rules) => emit("rules", { rules }),
  score: (session) => session && emit("session", session),
};
