import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Sandbox } from "./sandbox.ts";

/** Far above what a step takes, for a machine that is busy with other things. */
const PATIENCE_MS = 90_000;
const POLL_MS = 100;
/** Interfaces drop a key that comes while they start, and take an Enter straight after text for part of a paste. */
const POLLS_BETWEEN_PRESSES = 10;

type Condition = RegExp | ((screen: string) => unknown);

let opened = 0;

/** One program in a real terminal, inside the sandbox. */
export async function openTerminal(box: Sandbox, command: string[]) {
  const socket = join(box.root, `tmux-${opened++}`);
  const tmux = async (...args: string[]) =>
    (await box.run("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args])).stdout;
  const script = '"$@"; echo "The program has exited."; exec cat';
  await tmux("new-session", "-d", "-x", "160", "-y", "100", "sh", "-c", script, "sh", ...command);
  const screen = () => tmux("capture-pane", "-p", "-J");

  /** `act` is done at once, and again every second or so for as long as the condition does not hold. */
  async function until(condition: Condition, act?: () => Promise<unknown>) {
    const deadline = Date.now() + PATIENCE_MS;
    for (let poll = 0; ; poll++) {
      const shown = await screen();
      if (condition instanceof RegExp ? condition.test(shown) : await condition(shown)) return;
      if (Date.now() > deadline)
        throw new Error(`Gave up waiting for ${condition}. The screen:\n${shown.trim()}`);
      if (poll % POLLS_BETWEEN_PRESSES === 0) await act?.();
      await pause(POLL_MS);
    }
  }
  const press = (...keys: string[]) => tmux("send-keys", ...keys);

  /** Types a line, and presses Enter until it has had its effect. */
  async function enter(line: string, effect: Condition) {
    const timesShown = (shown: string) => shown.split(line).length;
    const before = timesShown(await screen());
    await press("-l", "--", line);
    await until((shown) => timesShown(shown) > before);
    await until(effect, () => press("Enter"));
  }
  return { screen, until, press, enter };
}
