import { open, stat } from "node:fs/promises";
import { stateFileText } from "@pcse/core";
import { PACKET_HEADING } from "@pcse/text";
import { replaceFile, writeFailure } from "@pcse/util/replace-file";

interface Kind {
  name: string;
  example: string;
  /** A file of this kind is known by the end of its name, or by a mark near its start. */
  ending: RegExp;
  mark: string;
}

const HEAD_BYTES = 1024;
const STATE: Kind = {
  name: "state file",
  example: "me.pcse.json",
  ending: /\.pcse\.json$/,
  mark: '"pcse-state"',
};
const REPORT: Kind = {
  name: "report",
  example: "report.html",
  ending: /\.html?$/i,
  mark: "<title>PCSE report</title>",
};

const PACKET: Kind = {
  name: "packet",
  example: "packet.json",
  ending: /\bpacket[^\\/]*\.json$/i,
  mark: PACKET_HEADING,
};

export const writePacket = (path: string, packet: object): Promise<void> =>
  writeOwnFile(path, `${JSON.stringify(packet, null, 2)}\n`, PACKET);

export const writeState = (path: string, state: object): Promise<void> =>
  writeOwnFile(path, `${stateFileText(state)}\n`, STATE);

export const writeReport = (path: string, page: string): Promise<void> => writeOwnFile(path, page, REPORT);

/** Replaces an empty file or one of the same kind, and no other. */
async function writeOwnFile(path: string, text: string, kind: Kind): Promise<void> {
  try {
    if ((await stat(path).catch(() => undefined))?.isDirectory())
      throw new Error(`it is a folder. Name a file, such as ${kind.example}.`);
    if (await holdsOtherData(path, kind))
      throw new Error(`it exists, and is no ${kind.name}. Choose another name.`);
    replaceFile(path, text);
  } catch (cause) {
    throw writeFailure(path, cause);
  }
}

// "pcse export chatgpt-export.zip" is an easy slip, and must not cost the person their history.
async function holdsOtherData(path: string, { ending, mark }: Kind): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size === 0 || ending.test(path)) return false;
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES));
    return !buffer.includes(mark);
  } finally {
    await file.close();
  }
}
