import type { ChildProcess } from "node:child_process";
import spawn from "cross-spawn";
import type { Output, Variables } from "./agent.ts";

/** An agent may print the whole prompt back, and each piece of its answer as an event. */
const MOST_OUTPUT = 64 << 20;
const MOST_TRIES = 3;
const IS_WINDOWS = process.platform === "win32";

export interface Launch {
  cwd: string;
  env: Variables;
  input: string;
  retryNotice: RegExp | undefined;
  signal: AbortSignal;
}

/** Runs a program until it ends or `signal` fires. Either way, no process of its is left. */
export function runProgram(
  path: string,
  args: string[],
  { cwd, env, input, retryNotice, signal }: Launch,
): Promise<Output> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return resolve({ status: null, stdout: "", stderr: "" });
    // In a group of its own, so that one signal reaches whatever it has started.
    const child = spawn(path, args, { cwd, env, detached: !IS_WINDOWS, windowsHide: true });
    const stop = (): void => killTree(child);
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name]?.setEncoding("utf8").on("data", (piece: string) => {
        if (output[name].length < MOST_OUTPUT) output[name] += piece;
        else stop();
        if (retryNotice?.test(piece) && output[name].split(retryNotice).length > MOST_TRIES) stop();
      });
    }
    // An agent that fails at once closes its input, and its output says why.
    child.stdin?.on("error", () => undefined).end(input);

    signal.addEventListener("abort", stop);
    process.on("exit", stop);
    const release = (): void => {
      signal.removeEventListener("abort", stop);
      process.off("exit", stop);
    };
    child.once("error", (error) => {
      release();
      reject(error);
    });
    child.once("exit", () => {
      stop();
      // A daemon that left the group may still hold the pipes open.
      setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe?.destroy()), 2000).unref();
    });
    child.once("close", (status) => {
      release();
      resolve({ status, ...output });
    });
  });
}

function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (!IS_WINDOWS) process.kill(-pid, "SIGKILL");
    else if (exitCode === null) spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // All of them had ended.
  }
}
