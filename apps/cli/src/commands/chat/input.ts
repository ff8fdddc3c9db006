import { createInterface, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import { color } from "../../terminal.ts";

export interface Input {
  /** The next message, or nothing once the person has left. */
  read(): Promise<string | undefined>;
  close(): void;
}

const CTRL_C = "\u0003";
/** The terminal then marks where a paste starts and ends. */
const BRACKETED_PASTE = { on: "\u001b[?2004h", off: "\u001b[?2004l" };

/** Each line is a message. */
export function pipedInput(): Input {
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  let isClosed = false;
  return {
    read: async () => (isClosed ? undefined : (await lines.next()).value?.replace(/^\ufeff/, "")),
    close() {
      isClosed = true;
      reader.close();
      process.stdin.destroy();
    },
  };
}

/**
 * A line editor. What is typed during an answer is held back until the next prompt, so that it does not mix with
 * the answer. Ctrl-C there calls `interrupt`.
 */
export function terminalInput(output: NodeJS.WriteStream, interrupt: () => void): Input {
  const { stdin } = process;
  const history: string[] = [];
  let held = "";
  let prompt: Prompt | undefined;
  let isClosed = false;

  const capture = (isOn: boolean): void => {
    stdin.setRawMode(isOn);
    output.write(isOn ? BRACKETED_PASTE.on : BRACKETED_PASTE.off);
  };
  // A line at a time, since any line may be the end of the message.
  const feed = (): void => {
    while (prompt?.isOpen && held !== "") {
      const end = held.search(/[\r\n]/) + 1 || held.length;
      const keys = held.slice(0, end);
      held = held.slice(end);
      prompt.type(keys);
    }
  };
  const close = (): void => {
    if (isClosed) return;
    isClosed = true;
    prompt?.leave();
    capture(false);
    stdin.pause();
  };

  capture(true);
  stdin.setEncoding("utf8").on("end", close);
  stdin.on("data", (keys: string) => {
    const interrupts = !prompt?.isOpen && keys.includes(CTRL_C);
    held += (interrupts ? keys.replaceAll(CTRL_C, "") : keys).replaceAll("\r\n", "\r");
    if (interrupts) interrupt();
    feed();
  });

  return {
    read: () =>
      new Promise((resolve) => {
        if (isClosed) return resolve(undefined);
        prompt = new Prompt({ output, history, capture, done: resolve });
        feed();
      }),
    close,
  };
}

interface PromptOptions {
  output: NodeJS.WriteStream;
  /** Latest first. Readline adds to it. */
  history: string[];
  capture(isOn: boolean): void;
  done(message: string | undefined): void;
}

/** The editing of one message, which may have several lines. */
class Prompt {
  isOpen = true;
  readonly #options: PromptOptions;
  readonly #keys = new PassThrough();
  readonly #editor: Interface;
  readonly #lines: string[] = [];
  #isPasting = false;

  constructor(options: PromptOptions) {
    const { output, history, capture } = options;
    this.#options = options;
    this.#editor = createInterface({ input: this.#keys, output, history, historySize: 500, terminal: true })
      .on("line", (line) => this.#take(line))
      .on("SIGINT", () => this.#cancel())
      .on("close", () => this.leave())
      .on("SIGTSTP", () => {
        capture(false);
        // The call returns when the shell has brought the process back.
        process.kill(0, "SIGTSTP");
        capture(true);
        this.#editor.prompt(true);
      });
    this.#keys.on("keypress", (_: string, { name }: Key) => {
      if (name === "paste-start" || name === "paste-end") this.#isPasting = name === "paste-start";
    });
    this.#show("> ");
  }

  type(keys: string): void {
    this.#keys.emit("data", keys);
  }

  leave(): void {
    if (!this.isOpen) return;
    this.#options.output.write("\n");
    this.#finish(undefined);
  }

  #show(mark: string): void {
    this.#editor.setPrompt(color.bold(color.cyan(mark)));
    this.#editor.prompt();
  }

  #take(line: string): void {
    const isContinued = !this.#isPasting && line.endsWith("\\");
    this.#lines.push(isContinued ? line.slice(0, -1) : line);
    if (this.#isPasting || isContinued) this.#show("… ");
    else this.#finish(this.#lines.join("\n"));
  }

  /** Ctrl-C sets a draft aside, where the up arrow finds it. With no draft, it leaves. */
  #cancel(): void {
    const draft = [...this.#lines, this.#editor.line].join(" ").trim();
    if (draft === "") {
      this.leave();
      return;
    }
    this.#options.history.unshift(draft);
    this.#editor.write(null, { ctrl: true, name: "e" });
    this.#options.output.write(color.dim("\n  Not sent. ↑ brings it back; Ctrl-C again leaves.\n"));
    this.#finish("");
  }

  #finish(message: string | undefined): void {
    this.isOpen = false;
    this.#editor.close();
    this.#options.done(message);
  }
}
