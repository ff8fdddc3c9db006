import { createInterface, emitKeypressEvents, type Key } from "node:readline";

/** The terminal, one key at a time. */
export interface Keyboard {
  /** A key's name in lower case. Ctrl-C, Ctrl-D and a closed terminal all give "escape". */
  key(): Promise<string>;
  /** A line to edit. Nothing where the person gave up. */
  line(prompt: string, initial: string): Promise<string | undefined>;
  close(): void;
}

export function openKeyboard(): Keyboard {
  const { stdin, stdout } = process;
  const typed: string[] = [];
  let wake = (): void => undefined;
  const push = (name: string): void => {
    typed.push(name);
    wake();
  };
  const onKey = (_text: string, { name = "", ctrl, meta }: Key): void => {
    if (ctrl && (name === "c" || name === "d")) push("escape");
    else if (name === "escape" || !(ctrl || meta)) push(name);
  };
  const listen = (): void => void stdin.setRawMode(true).on("keypress", onKey).resume();

  emitKeypressEvents(stdin);
  stdin.once("end", () => push("escape"));
  listen();

  return {
    async key() {
      while (typed.length === 0) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      return typed.shift() as string;
    },

    line(prompt, initial) {
      // Words typed ahead were meant for the line, and must not be taken as answers afterwards.
      typed.length = 0;
      stdin.off("keypress", onKey);
      const editor = createInterface({ input: stdin, output: stdout, terminal: true });
      return new Promise((resolve) => {
        let answer: string | undefined;
        editor.once("SIGINT", () => editor.close());
        editor.once("close", () => {
          if (answer === undefined) stdout.write("\n");
          listen();
          resolve(answer?.trim() || undefined);
        });
        editor.question(prompt, (text) => {
          answer = text;
          editor.close();
        });
        editor.write(initial);
      });
    },

    close: () => void stdin.off("keypress", onKey).setRawMode(false).pause(),
  };
}
