import { spawn } from "node:child_process";
import { once } from "node:events";
import { cliPath } from "./cli.ts";
import { homeVariables } from "./scratch.ts";

/** Runs `pcse scan` in `home`, and kills it with no warning after `lifetime` milliseconds. True if it was killed. */
export async function scanFor(home: string, folder: string, lifetime?: number): Promise<boolean> {
  const child = spawn(process.execPath, [cliPath, "scan", folder], {
    env: { PATH: process.env.PATH, ...homeVariables(home) },
    stdio: ["ignore", "ignore", "pipe"],
    killSignal: "SIGKILL",
    timeout: lifetime && Math.ceil(lifetime),
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const [status, signal] = await once(child, "close");
  if (status !== 0 && signal !== "SIGKILL")
    throw new Error(`The scan failed (${status ?? signal}): ${stderr}`);
  return signal === "SIGKILL";
}
