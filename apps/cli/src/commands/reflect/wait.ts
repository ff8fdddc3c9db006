import { constants } from "node:os";
import type { Drafter, PreparedPacket } from "@pcse/core";
import { plain } from "../../table.ts";
import { printNote } from "../../terminal.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Shows the seconds pass. Gives nothing if the person stops it, once the agent has ended and been cleaned up after. */
export async function waitForAnswer(drafter: Drafter, packet: PreparedPacket["packet"]): Promise<unknown> {
  const stopping = new AbortController();
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    process.exitCode = 128 + constants.signals[signal];
    stopping.abort();
  };
  for (const signal of SIGNALS) process.on(signal, stop);

  const { stderr } = process;
  const waiting = `Waiting for ${plain(drafter.title)}`;
  const begun = performance.now();
  const tick = (): void =>
    void stderr.write(
      `\r\x1b[K${waiting}: ${Math.round((performance.now() - begun) / 1000)} s. Ctrl-C stops it.`,
    );
  const ticker = stderr.isTTY ? setInterval(tick, 1000) : undefined;
  if (ticker) tick();
  else printNote(`${waiting}…`);

  try {
    return await drafter.ask(packet, stopping.signal);
  } catch (error) {
    if (stopping.signal.aborted) return undefined;
    throw error;
  } finally {
    clearInterval(ticker);
    if (ticker) stderr.write("\r\x1b[K");
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
