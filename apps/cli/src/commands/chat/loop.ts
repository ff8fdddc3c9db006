import { type ChatTurn, LOCAL_USER, type Pcse, startConversation } from "@pcse/core";
import { createModel, type Model, ModelError, readModelSettings } from "@pcse/llm";
import { PcseError } from "@pcse/types";
import type { StoreFlags } from "../../input/with-pcse.ts";
import { plain } from "../../table.ts";
import { printError, printNote, reportLostOutput } from "../../terminal.ts";
import { type Chat, runCommand } from "./commands.ts";
import { pipedInput, terminalInput } from "./input.ts";
import { jsonView, type Reply, textView, type View } from "./view.ts";

export interface ChatFlags extends StoreFlags {
  project?: string;
}

/** Runs until the person leaves, in whatever way, and saves the session. True if the terminal is gone. */
export async function chat(pcse: Pcse, flags: ChatFlags): Promise<boolean> {
  const model = chooseModel();
  const project = flags.project && (await pcse.brief(LOCAL_USER, { project: flags.project })).project;
  const conversation = startConversation(pcse, LOCAL_USER, { project });
  const view = flags.json ? jsonView : textView;

  let answering = new AbortController();
  const interrupt = (): void => answering.abort();
  const screen = [process.stdout, process.stderr].find(({ isTTY }) => isTTY);
  const isInteractive = process.stdin.isTTY && screen !== undefined;
  const input = isInteractive ? terminalInput(screen, interrupt) : pipedInput();
  const leave = (): void => {
    interrupt();
    input.close();
  };
  const hasHungUp = leaveOnAnyEnding(leave);

  const state: Chat = { pcse, conversation, view, project, leave };
  const take = async (line: string, signal: AbortSignal): Promise<void> => {
    if (line.trim() === "" || (await runCommand(state, line))) return;
    const turn = await conversation.say(line.replace(/^ |\n+$/g, ""));
    view.turn(turn, await pcse.rules(LOCAL_USER), state.latest);
    state.latest = turn;
    const reply = model && (await stream(turn, model, view, signal));
    await view.end(turn, reply);
    if (reply?.error) throw new PcseError("unavailable", reply.error);
  };

  try {
    for (let line = await input.read(); line !== undefined; line = await input.read()) {
      answering = new AbortController();
      await take(line, answering.signal).catch((error: unknown) => {
        if (!PcseError.is(error)) throw error;
        printError(error.message);
        if (!isInteractive) process.exitCode = 1;
      });
    }
  } finally {
    input.close();
    const session = await conversation.close();
    if (state.latest) view.score(session);
  }
  return hasHungUp();
}

function chooseModel(): Model | undefined {
  const hint = process.stdin.isTTY ? "\n/help lists the commands, and Ctrl-D leaves.\n" : "";
  try {
    const model = createModel(readModelSettings());
    printNote(`Your messages and their briefing go to ${plain(model.name)} at ${model.server}.${hint}`);
    return model;
  } catch (error) {
    if (!(error instanceof ModelError && error.reason === "not_configured")) throw error;
    printNote(
      `No model is set, so nothing is sent, but the chat still learns.\n${plain(error.message)}${hint}`,
    );
    return undefined;
  }
}

async function stream(turn: ChatTurn, model: Model, view: View, signal: AbortSignal): Promise<Reply> {
  let text = "";
  const onText = (piece: string): void => {
    text += piece;
    view.text(piece);
  };
  try {
    return { text: await turn.answer(model, { onText, signal }) };
  } catch (error) {
    if (signal.aborted) return { text, interrupted: true };
    if (PcseError.is(error)) return { text, error: error.message };
    throw error;
  }
}

/** A signal, a closed pipe or a closed terminal would each end the process before the session is saved. */
function leaveOnAnyEnding(leave: () => void): () => boolean {
  let hasHungUp = false;
  const hangUp = (): void => {
    hasHungUp = true;
    leave();
  };
  process.on("SIGHUP", hangUp).on("SIGTERM", leave).once("SIGINT", leave);
  for (const stream of [process.stdin, process.stdout, process.stderr] as NodeJS.EventEmitter[]) {
    stream.removeAllListeners("error");
    stream.on("error", ({ code }: NodeJS.ErrnoException) => (code === "EIO" ? hangUp() : leave()));
  }
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EIO" && error.code !== "EPIPE") reportLostOutput(error);
  });
  return () => hasHungUp;
}
