import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { endless, realExchanges } from "./texts.ts";

const PROJECTS = 50;
const EXCHANGES_IN_A_SESSION = 7;
const MINUTE = 60_000;
const BETWEEN_SESSIONS = 60 * MINUTE;
const MOST_SESSIONS = 21_000;

/**
 * Gives a function that adds short Claude Code logs to a folder, an hour apart, until it holds so many. The corpus has
 * words for some 2,000 such sessions, so later ones say the same things again.
 */
export function sessionWriterOf(root: string): (sessions: number) => void {
  const exchanges = endless(realExchanges());
  const start = Date.now() - MOST_SESSIONS * BETWEEN_SESSIONS;
  let written = 0;
  return (wanted) => {
    for (; written < wanted; written++) {
      const project = `project-${written % PROJECTS}`;
      const idOf = (line: number): string =>
        `${String(written).padStart(8, "0")}-0000-4000-8000-${String(line).padStart(12, "0")}`;
      const lines = Array.from({ length: EXCHANGES_IN_A_SESSION }, () => exchanges.next().value)
        .flatMap(({ user, assistant }) => [
          { role: "user", content: user },
          { role: "assistant", content: [{ type: "text", text: assistant }] },
        ])
        .map((message, line) => ({
          type: message.role,
          uuid: idOf(line + 1),
          parentUuid: line === 0 ? null : idOf(line),
          sessionId: idOf(0),
          cwd: `/srv/${project}`,
          timestamp: new Date(start + written * BETWEEN_SESSIONS + line * MINUTE).toISOString(),
          message,
        }));
      mkdirSync(join(root, project), { recursive: true });
      writeFileSync(
        join(root, project, `${idOf(0)}.jsonl`),
        lines.map((line) => `${JSON.stringify(line)}\n`).join(""),
      );
    }
  };
}
