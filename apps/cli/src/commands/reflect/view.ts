import type { PreparedPacket, Reflection } from "@pcse/core";
import { counted, thousands } from "@pcse/util";
import { plain } from "../../table.ts";
import { color, print, printNote } from "../../terminal.ts";
import { printHanging, printItem, printNext } from "../../views/item-view.ts";

type Packet = PreparedPacket["packet"];

export function describePacket(
  { messages, tokens = 0, left_out }: Packet,
  sources: PreparedPacket["sources"],
): string[] {
  const places = messages.flatMap((message) => [message, ...(message.repeats ?? [])]);
  const sessions = new Set(places.map(({ session_id }) => session_id)).size;
  const tools = Object.keys(sources).map(plain).join(", ");
  const { unread = 0, read = 0 } = left_out ?? {};
  const leftOut = [
    unread > 0 && `${counted(unread, "message")} that did not fit, for the next run`,
    read > 0 && `${counted(read, "message")} that an earlier run has read`,
  ].filter(Boolean);
  return [
    `${counted(places.length, "message")} that you typed, from ${counted(sessions, "session")}${tools && ` (${tools})`}: about ${thousands(tokens)} tokens.`,
    "With them go your rules and your projects' instruction files.",
    "Pastes and secrets are left out.",
    ...(leftOut.length > 0 ? [`Left out: ${leftOut.join("; ")}.`] : []),
  ];
}

/** With `isPasted`, the packet's text has taken standard output. */
export function printSaved(file: string, description: string[], isPasted: boolean): void {
  const say = isPasted ? printNote : print;
  const name = /^[\w./:\\-]+$/.test(file) ? file : "FILE";
  say(`Wrote ${plain(file)}. Nothing was sent.`);
  for (const line of description) say(`  ${line}`);
  say(
    isPasted
      ? "Paste the printed text into a new chat, save the reply as answer.txt, and run:"
      : 'Give its "prompt" to a model (--paste prints it), save the reply as answer.txt, and run:',
  );
  say(`  pcse reflect --packet ${name} --answer answer.txt`);
}

/** `again` is the command that makes the next packet. */
export function printReflection(
  { proposed, known, dropped, false_citations }: Reflection,
  packet: Packet,
  again: string,
): void {
  print(
    proposed.length > 0
      ? color.bold(`${counted(proposed.length, "new proposal")}, none active yet`)
      : "No new proposal.",
  );
  proposed.forEach(printItem);
  if (known.length > 0) {
    print(`\n${color.bold("Known already, and given any new evidence")}`);
    for (const { id, text } of known) printHanging(`  ${color.cyan(id)}  `, id.length + 4, plain(text));
  }
  if (dropped.length > 0) {
    print(`\n${color.bold("Dropped")}`);
    for (const { text, reason } of dropped) printHanging("  ", 2, `“${plain(text)}”: ${color.dim(reason)}`);
  }
  const { unknown_number, other_words } = false_citations;
  const faults = [
    unknown_number > 0 && `${thousands(unknown_number)} with a number that no message has`,
    other_words > 0 && `${thousands(other_words)} with words that the message lacks`,
  ].filter(Boolean);
  if (faults.length > 0) print(color.dim(`\nCitations that did not count: ${faults.join(", ")}.`));

  const unread = packet.left_out?.unread ?? 0;
  const steps: [string, string][] = [];
  if ([...proposed, ...known].some(({ status }) => status === "proposed"))
    steps.push(["pcse review", "accept or reject each"]);
  if (dropped.length > 0) steps.push(["pcse rules add TEXT", "keep a dropped line all the same"]);
  if (unread > 0) steps.push([again, `go on with the ${counted(unread, "message")} that did not fit`]);
  if (steps.length === 0) return;
  print();
  printNext(steps);
}
