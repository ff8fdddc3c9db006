// What front ends need beside the store's use cases. Each part is loaded only when it is called.
import type { Packet } from "@pcse/reflect";
import { PcseError } from "@pcse/types";
import { titleOf } from "@pcse/util";
import type { Drafter, DrafterOptions } from "./drafter.ts";

/** Finds the agent or model that would answer a packet. It throws a PcseError where there is none. */
export async function findDrafter(
  options: DrafterOptions = {},
  sessionsBySource: Readonly<Record<string, number>> = {},
): Promise<Drafter> {
  return (await import("./drafter.ts")).createDrafter(options, sessionsBySource);
}

/** A packet that was saved, and the text of the answer to it. `-` is standard input. */
export async function readAnswerFiles(
  packetPath: string,
  answerPath: string,
): Promise<{ packet: Packet; answer: string }> {
  const { readJsonFile, readTextFile } = await import("../intake/json-file.ts");
  const { parsePacket } = await import("@pcse/reflect");
  const parsed = await readJsonFile(packetPath);
  let packet: Packet;
  try {
    packet = parsePacket(parsed);
  } catch (cause) {
    throw PcseError.is(cause)
      ? new PcseError(cause.code, `${titleOf(packetPath)}: ${cause.message}`, { cause })
      : cause;
  }
  return { packet, answer: await readTextFile(answerPath) };
}
