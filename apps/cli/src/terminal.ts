import picocolors from "picocolors";

const wantsColor = (stream: NodeJS.WriteStream): boolean =>
  !process.env.NO_COLOR && stream.isTTY === true && process.env.TERM !== "dumb";

export const color = picocolors.createColors(wantsColor(process.stdout));
const stderrColor = picocolors.createColors(wantsColor(process.stderr));

export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function printNote(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function printWarning(message: string): void {
  printNote(`${stderrColor.yellow("warning:")} ${message}`);
}

export function printError(message: string): void {
  printNote(`${stderrColor.red("error:")} ${message}`);
}

export function endQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
      process.exit();
    });
  }
}
