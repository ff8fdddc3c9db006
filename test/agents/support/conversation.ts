import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ModelRequest } from "./mock-model.ts";
import type { Sandbox } from "./sandbox.ts";
import type { AgentName } from "./setups.ts";
import { openTerminal } from "./terminal.ts";

interface Interface {
  start: string;
  resume: string;
  /** What the screen shows once a prompt can be typed. */
  ready: RegExp;
  compact: [command: string, done: RegExp];
  clear: string;
  quit: string;
}

/** Without `--no-daemon`, Codex ends a session a minute after it is quit. */
const INTERFACES: Record<AgentName, Interface> = {
  "claude-code": {
    start: "claude",
    resume: "claude --continue",
    ready: /mode on/,
    compact: ["/compact", /Compacted/],
    clear: "/clear",
    quit: "/exit",
  },
  codex: {
    start: "codex --no-daemon",
    resume: "codex resume --last --no-daemon",
    ready: /mock-model default/,
    compact: ["/compact", /Context compacted/],
    clear: "/clear",
    quit: "/quit",
  },
  gemini: {
    start: "gemini",
    resume: "gemini --resume latest",
    ready: /Type your message/,
    compact: ["/compress", /Chat history compressed/],
    clear: "/clear",
    quit: "/quit",
  },
  opencode: {
    start: "opencode",
    resume: "opencode --continue",
    ready: /ctrl\+p commands/,
    compact: ["/compact", /Compaction · mock-model · \d/],
    clear: "/new",
    quit: "/exit",
  },
  copilot: {
    start: "copilot",
    resume: "copilot --continue",
    ready: /\/ commands/,
    compact: ["/compact", /Compaction completed/],
    clear: "/clear",
    quit: "/exit",
  },
};

const ASKS_FOR_TRUST = /Hooks need review/;
const BUSY = /esc (to )?(interrupt|cancel)/i;
const SUMMARY = "<state_snapshot><summary>The work so far.</summary></state_snapshot>";

let replies = 0;

function startsIn({ env }: Sandbox) {
  const log = join(env.PCSE_HOME, "hooks.log");
  return existsSync(log) ? readFileSync(log, "utf8").split("Z start ").length - 1 : 0;
}

/** A person at an agent's own interface. `trustsHooks` says yes to the question that Codex starts with. */
export async function converse(
  box: Sandbox,
  agent: AgentName,
  { resumes = false, trustsHooks = false } = {},
) {
  const ui = INTERFACES[agent];
  const startsBefore = startsIn(box);
  const terminal = await openTerminal(box, (resumes ? ui.resume : ui.start).split(" "));
  if (trustsHooks) {
    await terminal.until(ASKS_FOR_TRUST);
    await terminal.until(/› 2\./, () => terminal.press("2"));
    await terminal.until(
      (screen) => !ASKS_FOR_TRUST.test(screen),
      () => terminal.press("Enter"),
    );
  }
  await terminal.until(ui.ready);
  // Gemini CLI takes a prompt before it has loaded the session, or run its start hook.
  if (resumes) await terminal.until(new RegExp(`Reply ${replies} is done`));
  const started = (before: number) => terminal.until(() => agent !== "gemini" || startsIn(box) > before);
  await started(startsBefore);
  const idle = () => terminal.until((screen) => !BUSY.test(screen));
  let lastReply = "";

  return {
    /** Gives the request that carried the prompt. Those that only ask for a title offer no tools. */
    async say(prompt: string): Promise<ModelRequest> {
      const carries = ({ tools, latest }: ModelRequest) => tools.length > 0 && latest.includes(prompt);
      const from = box.requests.length;
      lastReply = `Reply ${++replies} is done.`;
      box.answerWith((request) => (carries(request) ? lastReply : undefined));
      await terminal.enter(prompt, (screen) => screen.includes(lastReply));
      await idle();
      return box.requests.slice(from).find(carries) as ModelRequest;
    },
    async compact() {
      box.answerWith(() => SUMMARY);
      await terminal.enter(...ui.compact);
      await idle();
    },
    async clear() {
      const before = startsIn(box);
      await terminal.enter(ui.clear, (screen) => !screen.includes(lastReply) && ui.ready.test(screen));
      await started(before);
      await idle();
    },
    quit: () => terminal.enter(ui.quit, /The program has exited/),
  };
}
