import { createInterface } from "node:readline";
import type { Drafter, PreparedPacket } from "@pcse/core";
import { PcseError } from "@pcse/types";
import { plain } from "../../table.ts";
import { printNote, printWarning } from "../../terminal.ts";
import { describePacket } from "./view.ts";

type Proposal = Pick<PreparedPacket, "packet" | "sources"> & { drafter: Drafter };

/** Says what would go where, and asks unless the person has said yes already. */
export async function askConsent({ packet, sources, drafter }: Proposal, isGiven: boolean): Promise<boolean> {
  printNote(`To ${plain(drafter.title)} (${plain(drafter.address)}), in one call:`);
  for (const line of describePacket(packet, sources)) printNote(`  ${line}`);
  for (const name of drafter.billed_keys) {
    printWarning(`${name} is set, so ${drafter.title} may bill that API key in place of your subscription.`);
  }
  if (isGiven) return true;
  if (!process.stdin.isTTY) {
    throw new PcseError(
      "invalid_input",
      "Nothing was sent, as there is no terminal to ask in. Add --yes to send it.\n" +
        'To read it first, add "--packet packet.json --paste", which sends nothing.',
    );
  }

  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  terminal.setPrompt("Send it? [y]es, [n]o, [r]ead it: ");
  terminal.once("SIGINT", () => terminal.close()).prompt();
  try {
    for await (const line of terminal) {
      if (!/^\s*r/i.test(line)) return /^\s*y(?:es)?\s*$/i.test(line);
      printNote(`\n${packet.prompt}\n`);
      terminal.prompt();
    }
    printNote("");
    return false;
  } finally {
    terminal.close();
  }
}
