import { stripControls } from "@pcse/text";
import picocolors from "picocolors";

const wantsColor = (stream: NodeJS.WriteStream): boolean =>
  !process.env.NO_COLOR && stream.isTTY === true && process.env.TERM !== "dumb";

export const color = picocolors.createColors(wantsColor(process.stdout));
const stderrColor = picocolors.createColors(wantsColor(process.stderr));

export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(escapeControls(JSON.stringify(value, null, 2)));
}

export const jsonLine = (value: unknown): string => escapeControls(JSON.stringify(value));

/** JSON leaves the C1 controls and the line separators raw, and terminals and line readers act on them. */
function escapeControls(json: string): string {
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

export function endQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
      process.exit();
    });
  }
}
