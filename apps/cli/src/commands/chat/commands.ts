import type { ChatTurn, Conversation } from "@pcse/core";
import { LOCAL_USER, type Pcse } from "@pcse/core";
import { PcseError } from "@pcse/types";
import { printNote } from "../../terminal.ts";
import type { View } from "./view.ts";

export interface Chat {
  pcse: Pcse;
  conversation: Conversation;
  view: View;
  project: string | undefined;
  latest?: ChatTurn;
  leave(): void;
}

const HELP = `  /good [COMMENT], /bad [COMMENT]     rate the last answer
  /why                                say why each control was active
  /prompt                             show the last prompt
  /rules                              list what was learned
  /accept ID, /reject ID, /forget ID  decide on a rule
  /quit, or Ctrl-D                    score the session, and leave
  Ctrl-C                              stop an answer
  A paste is one message. To type a second line, end the first with \\
`;

/** One word after the slash, so that "/etc/hosts is empty" is a message. */
const COMMAND = /^\/([a-z]+)(?:[ \t]+(.*))?$/i;

type Command = (chat: Chat, argument: string) => void | Promise<void>;

function latestOf({ latest }: Chat): ChatTurn {
  if (latest) return latest;
  throw new PcseError("invalid_input", "There is nothing to show yet. Send a message first.");
}

const rate =
  (rating: "helpful" | "unhelpful"): Command =>
  async ({ pcse, conversation, view }, comment) => {
    const result = await conversation.feedback({ rating, comment: comment || undefined });
    view.feedback(result, await pcse.rules(LOCAL_USER));
  };

const decide =
  (action: "accept" | "reject" | "forget"): Command =>
  async ({ pcse, view }, id) => {
    if (id === "") throw new PcseError("invalid_input", `Give an id: /${action} ID. /rules lists them.`);
    view.items(
      [await pcse.decide(LOCAL_USER, { action, id })],
      action === "forget" ? "forgotten" : undefined,
    );
  };

const COMMANDS = new Map<string, Command>(
  Object.entries({
    good: rate("helpful"),
    bad: rate("unhelpful"),
    accept: decide("accept"),
    reject: decide("reject"),
    forget: decide("forget"),
    rules: async ({ pcse, view, project }) => view.items(await pcse.rules(LOCAL_USER, { project })),
    why: async (chat) => chat.view.why(latestOf(chat), await chat.pcse.rules(LOCAL_USER)),
    prompt: (chat) => chat.view.prompt(latestOf(chat)),
    help: () => printNote(HELP),
    quit: ({ leave }) => leave(),
    exit: ({ leave }) => leave(),
  } satisfies Record<string, Command>),
);

/** False if the line is a message. */
export async function runCommand(chat: Chat, line: string): Promise<boolean> {
  const [, name, argument = ""] = COMMAND.exec(line.trimEnd()) ?? [];
  if (!name) return false;
  const command = COMMANDS.get(name.toLowerCase());
  if (!command) {
    const message = `There is no command /${name}. /help lists them; to send it as a message, start with a space.`;
    throw new PcseError("invalid_input", message);
  }
  await command(chat, argument);
  return true;
}
