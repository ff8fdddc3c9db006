// Uses the CLI on the example history, with one decision of each kind, and keeps every file that it writes.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "@pcse/types";
import { repoPath, scratchCli } from "../../test/support/cli.ts";

const EXAMPLE = repoPath("apps/cli/example/history.jsonl");
const CORRECTION = /^(?:No\b|Wrong|Why did you|You )/;
const DRAFT = {
  text: "Never add a new service without asking",
  kind: "rule",
  cited: ["no new services", "I only asked"],
};

type Pcse = (...args: string[]) => string;

export function recordStoredFiles(folder: string): void {
  const cli = scratchCli();
  const run = (args: string[], input?: string): string => {
    const { status, stdout, stderr } = cli.pcse(args, { input });
    if (status !== 0) throw new Error(`pcse ${args.join(" ")}: ${stderr}`);
    return stdout;
  };
  const pcse: Pcse = (...args) => run(args);
  const hook = (event: string, payload: object): string =>
    run(
      ["hook", event, "--tool", "claude-code"],
      JSON.stringify({ session_id: "stored", cwd: "/larder", ...payload }),
    );
  const stored = (name: string): string => join(folder, name);
  mkdirSync(folder);

  // Through standard input, so that the store names no path of this machine.
  run(["scan", "-"], readFileSync(EXAMPLE, "utf8"));
  reflect(pcse, stored("packet.json"), stored("answer.json"));
  decide(pcse);
  hook("start", { source: "startup" });
  hook("prompt", { prompt: "No, I told you to write dates as ISO 8601" });

  pcse("export", stored("state.pcse.json"));
  writeFileSync(stored("hash.json"), pcse("hash", EXAMPLE, "--json"));
  writeFileSync(stored("baseline.json"), pcse("baseline", ...halves(cli.home), "--json"));
  train(pcse, cli.home, folder);
  cpSync(cli.env.PCSE_HOME, stored("home"), {
    recursive: true,
    filter: (path) => !/hooks\.log|stamps/.test(path),
  });
  rmSync(cli.home, { recursive: true });
}

function reflect(pcse: Pcse, packet: string, answer: string): void {
  pcse("reflect", EXAMPLE, "--packet", packet);
  const { messages }: { messages: { n: number; text: string }[] } = JSON.parse(readFileSync(packet, "utf8"));
  const cites = DRAFT.cited.map((words) => ({
    n: messages.find(({ text }) => text.includes(words))?.n,
    words,
  }));
  writeFileSync(answer, JSON.stringify({ rules: [{ text: DRAFT.text, kind: DRAFT.kind, cites }] }));
  pcse("reflect", "--packet", packet, "--answer", answer);
}

function decide(pcse: Pcse): void {
  const items: { id: string; text: string }[] = JSON.parse(pcse("rules", "--json"));
  const idOf = (words: string): string => items.find(({ text }) => text.includes(words))?.id ?? words;
  pcse("rules", "accept", idOf("feature branch"), idOf("migrations"), idOf(DRAFT.text));
  pcse("rules", "add", "Write dates as ISO 8601");
  pcse("rules", "reject", idOf("need tests"));
  pcse("rules", "forget", idOf("pnpm"));
  pcse("forget", "--text", "the band on the chart");
  pcse("projects", "merge", "larder", "--into", "pantry");
}

const exampleSessions = (): Session[] =>
  readFileSync(EXAMPLE, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function saved(path: string, sessions: Session[]): string {
  writeFileSync(path, sessions.map((session) => JSON.stringify(session)).join("\n"));
  return path;
}

const halves = (home: string): string[] =>
  [0, 12].map((start) => saved(join(home, `${start}.jsonl`), exampleSessions().slice(start, start + 12)));

/** The verdicts are kept too, since a model adjusts the networks that shipped with it. */
function train(pcse: Pcse, home: string, folder: string): void {
  const labelled = exampleSessions().map((session) => ({
    ...session,
    exchanges: session.exchanges.map((exchange) => ({
      ...exchange,
      friction: CORRECTION.test(exchange.user) ? 1 : 0,
    })),
  }));
  const model = join(folder, "model.json");
  pcse(
    "train",
    saved(join(home, "labelled.jsonl"), labelled as Session[]),
    "--dimension",
    "friction",
    "--out",
    model,
  );
  writeFileSync(join(folder, "model-hash.json"), pcse("hash", EXAMPLE, "--scorer", model, "--json"));
}
