import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { stripControls } from "@pcse/text";
import picocolors from "picocolors";

const wantsColor = (stream: NodeJS.WriteStream): boolean =>
  !process.env.NO_COLOR && stream.isTTY === true && process.env.TERM !== "dumb";

export const color = picocolors.createColors(wantsColor(process.stdout));
const stderrColor = picocolors.createColors(wantsColor(process.stderr));

// Not asked of fstatSync: after it has seen a pipe, Node 20 may fail to follow a link when it resolves the next import.
const isStdoutFile = !(process.stdout instanceof Socket);

export function print(text = ""): void {
  if (!isStdoutFile) process.stdout.write(`${text}\n`);
  else {
    try {
      // Node's own stream takes a partial write to a file for a whole one, and would end with code 0.
      writeFileSync(1, `${text}\n`);
    } catch (error) {
      process.stdout.emit("error", error);
    }
  }
}

export function printJson(value: unknown): void {
  print(escapeControls(JSON.stringify(value, null, 2)));
}

export const jsonLine = (value: unknown): string => escapeControls(JSON.stringify(value));

/** JSON leaves the C1 controls and the line separators raw, and terminals and line readers act on them. */
export function escapeControls(json: string): string {
  return json.replace(
    /[\u007f-\u009f\u2028\u2029]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function printNote(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function printWarning(message: string): void {
  printNote(`${stderrColor.yellow("warning:")} ${stripControls(message)}`);
}

export function printError(message: string): void {
  printNote(`${stderrColor.red("error:")} ${stripControls(message)}`);
}

/** A closed pipe ends the command quietly. After any other failure the command still finishes its work. */
export function watchOutput(): void {
  process.stderr.on("error", ({ code }: NodeJS.ErrnoException) => code === "EPIPE" && process.exit());
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    error.code === "EPIPE" ? process.exit() : reportLostOutput(error),
  );
}

let hasLostOutput = false;

export function reportLostOutput({ code, message }: NodeJS.ErrnoException): void {
  if (!hasLostOutput)
    printError(`Could not write to standard output: ${code === "ENOSPC" ? "the disk is full" : message}.`);
  hasLostOutput = true;
  process.exitCode = 1;
}
