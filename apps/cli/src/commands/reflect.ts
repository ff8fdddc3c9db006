import { findDrafter, LOCAL_USER, type Pcse, type PreparedPacket, readAnswerFiles } from "@pcse/core";
import { PcseError } from "@pcse/types";
import { titleOf } from "@pcse/util";
import { type Command, InvalidArgumentError, Option } from "commander";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { warnOfProblems, withProgress } from "../reading.ts";
import { print, printJson, printNote } from "../terminal.ts";
import { writePacket } from "../write-file.ts";
import { askConsent } from "./reflect/consent.ts";
import { describePacket, printReflection, printSaved } from "./reflect/view.ts";
import { waitForAnswer } from "./reflect/wait.ts";

const DRAFTERS = ["claude-code", "codex", "gemini", "opencode", "copilot", "api"] as const;
const LONGEST_TIMEOUT = 86_400;

interface Flags extends StoreFlags {
  with?: (typeof DRAFTERS)[number];
  yes?: boolean;
  packet?: string;
  answer?: string;
  paste?: boolean;
  budget?: number;
  project?: string;
  timeout: number;
}

const wholeNumberUpTo =
  (most: number) =>
  (given: string): number => {
    if (/^[1-9]\d*$/.test(given) && Number(given) <= most) return Number(given);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };

export default defineCommand(
  "reflect",
  "Have your own agent draft your rules from what you typed, and check them",
  [
    "pcse reflect",
    "pcse reflect --with codex --project .",
    "pcse reflect chatgpt-export.zip --packet packet.json --paste > prompt.txt",
    "pcse reflect --packet packet.json --answer answer.txt",
  ],
)
  .argument("[paths...]", "a file, a folder or an archive (default: your tools' histories)")
  .addOption(
    new Option("--with <agent>", "who drafts (default: the installed agent that you use most)")
      .choices(DRAFTERS)
      .conflicts("packet"),
  )
  .option("-y, --yes", "send without asking first")
  .option("--packet <file>", "only write the packet, and send nothing")
  .addOption(
    new Option("--paste", "with --packet: also print its text, for a chat window").conflicts([
      "answer",
      "json",
    ]),
  )
  .option(
    "--answer <file>",
    "with --packet: only check this answer to it, and record what holds (- for standard input)",
  )
  .option("--budget <tokens>", "the most to send (default: 30000)", wholeNumberUpTo(1_000_000))
  .option("--project <name|dir>", "only this project's sessions")
  .option("--timeout <seconds>", "how long to wait for the answer", wholeNumberUpTo(LONGEST_TIMEOUT), 600)
  .addOption(configOption())
  .option("--json", "print JSON")
  .action((paths: string[], flags: Flags, command: Command) => {
    const { packet, answer, paste } = flags;
    if (!packet && (answer || paste))
      command.error(
        `error: --${answer ? "answer" : "paste"} needs --packet FILE, which ties the answer to your messages`,
      );
    return withPcse(flags, (pcse) => {
      if (packet && answer) return checkOnly(pcse, packet, answer, flags);
      return packet ? writeOnly(pcse, paths, packet, flags) : reflect(pcse, paths, flags);
    });
  });

async function prepare(pcse: Pcse, paths: string[], { project, budget }: Flags): Promise<PreparedPacket> {
  const prepared = await withProgress((onProgress) =>
    pcse.preparePacket(LOCAL_USER, { paths, project, budget, onProgress }),
  );
  warnOfProblems(prepared);
  return prepared;
}

async function reflect(pcse: Pcse, paths: string[], flags: Flags): Promise<void> {
  if (process.env.PCSE_REFLECTING)
    throw new PcseError("invalid_input", "pcse reflect does not run inside itself.");
  const prepared = await prepare(pcse, paths, flags);
  const { packet, sources } = prepared;
  const drafter = await findDrafter({ with: flags.with, timeoutMs: flags.timeout * 1000 }, sources);
  if (!(await askConsent({ packet, sources, drafter }, flags.yes === true)))
    return printNote("Nothing was sent.");

  // The scan comes first, so that a failure of it costs no model call.
  if (!paths.includes("-"))
    await withProgress((onProgress) => pcse.scan(LOCAL_USER, paths, { onProgress, after: prepared }));
  const answer = await waitForAnswer(drafter, packet);
  if (answer === undefined) return printNote("Stopped. No rule was recorded.");
  const reflection = await pcse.recordAnswer(LOCAL_USER, packet, answer);
  if (flags.json) printJson({ ...reflection, left_out: packet.left_out });
  else printReflection(reflection, packet, "pcse reflect");
}

async function writeOnly(pcse: Pcse, paths: string[], file: string, flags: Flags): Promise<void> {
  const { packet, sources } = await prepare(pcse, paths, flags);
  await writePacket(file, packet);
  const { messages, tokens, left_out } = packet;
  if (flags.json) return printJson({ packet: file, messages: messages.length, tokens, left_out, sources });
  if (flags.paste) print(packet.prompt);
  printSaved(file, describePacket(packet, sources), flags.paste === true);
}

async function checkOnly(pcse: Pcse, packetFile: string, answerFile: string, flags: Flags): Promise<void> {
  if (answerFile === "-" && process.stdin.isTTY)
    printNote(
      `Paste the answer, then press Enter and ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"}.`,
    );
  const { packet, answer } = await readAnswerFiles(packetFile, answerFile);
  const reflection = await pcse.recordAnswer(LOCAL_USER, packet, answer).catch((cause: unknown) => {
    if (!PcseError.is(cause) || cause.field !== "answer") throw cause;
    throw new PcseError(cause.code, `${titleOf(answerFile)}: ${cause.message}`, { cause });
  });
  if (flags.json) printJson({ ...reflection, left_out: packet.left_out });
  else printReflection(reflection, packet, "pcse reflect [PATH] --packet FILE --paste");
}
