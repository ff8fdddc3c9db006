import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { cliPath, repoPath } from "../../support/cli.ts";
import { homeVariables, scratchFolder } from "../../support/scratch.ts";
import { startMockModel } from "./mock-model.ts";
import { type AgentName, MOCK_PORT, SETUPS } from "./setups.ts";

const INSTALLED = resolve(repoPath(""), process.env.PCSE_TEST_AGENTS ?? "node_modules/.cache/agents");
const SYSTEM_FOLDERS = ["/usr/bin", "/bin", "/usr/sbin", "/sbin"];
/** The PATH holds these, Node, pcse and the agents asked for: never an agent that the machine has of its own. */
const SYSTEM_PROGRAMS =
  "sh bash env git tmux ip cat dirname grep ls mkdir ps readlink rm sed sleep uname which";

export interface RunOptions {
  input?: string;
  env?: Record<string, string>;
  /** The project's folder, by default. */
  cwd?: string;
}

export type Sandbox = Awaited<ReturnType<typeof startSandbox>>;

/**
 * A place to run real agents, for the length of one test. It has a scratch home, a git project, no variable of
 * ours, and its own network and process namespaces: the mock is all that can be reached, and nothing outlives it.
 */
export async function startSandbox(...agents: AgentName[]) {
  const root = scratchFolder();
  const [home, project, bin, tmp] = ["home", "shop", "bin", "tmp"].map((name) => join(root, name));
  for (const folder of [home, project, bin, tmp]) mkdirSync(folder);
  linkPrograms(bin, agents);
  for (const agent of agents) writeFiles(home, SETUPS[agent].files(project));
  const env: Record<string, string> = Object.assign(
    { PATH: bin, TMPDIR: tmp, SHELL: join(bin, "bash"), TERM: "xterm-256color", LANG: "C.UTF-8" },
    { ...homeVariables(home), DO_NOT_TRACK: "1" },
    ...agents.map((agent) => SETUPS[agent].env),
  );
  execFileSync("git", ["init", "--quiet", "--initial-branch=main"], { cwd: project, env });

  const socketFile = join(root, "model");
  const { requests, answerWith, close } = await startMockModel(socketFile);
  onTestFinished(close);
  const entrance = await openNamespaces(socketFile, env);

  /** Runs a program from the sandbox's PATH, inside it. Standard input is closed after `input`. */
  function run(program: string, args: string[] = [], options: RunOptions = {}) {
    const words = [...entrance, "env", `--chdir=${options.cwd ?? project}`, program, ...args];
    return new Promise<{ status: number | null; stdout: string; stderr: string }>((done) => {
      const child = execFile(
        systemProgram("nsenter"),
        words,
        { env: { ...env, ...options.env }, maxBuffer: 1 << 26 },
        (_, stdout, stderr) => done({ status: child.exitCode, stdout, stderr }),
      );
      child.stdin?.on("error", () => undefined).end(options.input ?? "");
    });
  }

  /** Gives what pcse printed, and throws if it failed. */
  async function pcse(...args: string[]) {
    const { status, stdout, stderr } = await run("pcse", args);
    if (status !== 0) throw new Error(`pcse ${args.join(" ")} exited with ${status}:\n${stdout}${stderr}`);
    return stdout;
  }
  return { root, home, project, env, requests, answerWith, run, pcse };
}

export function writeFiles(folder: string, files: Record<string, string | object>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const written = typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`;
    writeFileSync(join(folder, name), written);
  }
}

function systemProgram(name: string): string {
  const path = SYSTEM_FOLDERS.map((folder) => join(folder, name)).find(existsSync);
  if (!path)
    throw new Error(`${name} is missing. On Debian: apt-get install tmux iproute2 procps util-linux`);
  return path;
}

function linkPrograms(bin: string, agents: AgentName[]) {
  const pinned = readFileSync(repoPath("test/agents/versions.json"), "utf8");
  const record = join(INSTALLED, "versions.json");
  if (!existsSync(record) || readFileSync(record, "utf8") !== pinned) {
    throw new Error(`The pinned agents are not in ${INSTALLED}. Run .ci/install-agents.`);
  }
  for (const name of SYSTEM_PROGRAMS.split(" ")) symlinkSync(systemProgram(name), join(bin, name));
  for (const { program } of agents.map((agent) => SETUPS[agent]))
    symlinkSync(join(INSTALLED, "bin", program), join(bin, program));
  symlinkSync(process.execPath, join(bin, "node"));
  writeFileSync(join(bin, "pcse"), `#!/bin/sh\nexec node "${cliPath}" "$@"\n`, { mode: 0o755 });
}

/** Gives the arguments with which `nsenter` joins them. */
async function openNamespaces(socketFile: string, env: Record<string, string>): Promise<string[]> {
  const isRoot = process.getuid?.() === 0;
  // The shell stays as process 1, because it collects orphans and Node does not.
  const first = ["sh", "-c", 'ip link set lo up && node "$@"; exit', "sh"];
  const relay = [repoPath("test/agents/support/relay.mjs"), String(MOCK_PORT), socketFile];
  const flags = ["--net", "--pid", "--mount-proc", "--kill-child", ...(isRoot ? [] : ["--map-root-user"])];
  const holder = spawn(systemProgram("unshare"), [...flags, ...first, ...relay], { env });
  const closed = once(holder, "close");
  onTestFinished(async () => {
    holder.stdin.end();
    await closed;
  });
  const complaint = text(holder.stderr);
  const [line] = await Promise.race([once(holder.stdout, "data"), closed]);
  if (String(line) !== "ready\n") throw new Error(`The sandbox did not start: ${await complaint}`);

  const namespace = (name: string) => `/proc/${holder.pid}/ns/${name}`;
  return [
    ...(isRoot ? [] : [`--user=${namespace("user")}`, "--preserve-credentials"]),
    `--net=${namespace("net")}`,
    `--mount=${namespace("mnt")}`,
    `--pid=${namespace("pid_for_children")}`,
  ];
}
