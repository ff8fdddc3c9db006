import { type Role, roleOf, type Step } from "../common/steps.ts";
import { messageStep } from "./message.ts";

const SPEAKER = /^(user|assistant):\s*$/i;
/** Opens a part of a reply that is not speech. Its body is indented. */
const ASIDE = /^\[(Thinking|Tool call|Tool result)\]/;

export const isPlainTranscript = (head: string): boolean =>
  SPEAKER.test(head.trimStart().split("\n", 1)[0] ?? "");

export function plainTextSteps(lines: readonly string[]): Step[] {
  const messages: { role: Role; lines: string[] }[] = [];
  let isAside = false;
  let isInQuery = false;
  for (const line of lines.map((text) => text.trimEnd())) {
    // A prompt may quote a transcript, or YAML with a `user:` key.
    const role = isInQuery ? undefined : roleOf(SPEAKER.exec(line)?.[1]);
    const message = messages.at(-1);
    if (role) messages.push({ role, lines: [] });
    if (/^\S/.test(line)) isAside = message?.role === "assistant" && ASIDE.test(line);
    if (role || isAside || !message) continue;
    if (message.role === "user" && line.startsWith("<user_query>")) isInQuery = true;
    if (line.includes("</user_query>")) isInQuery = false;
    message.lines.push(line);
  }
  return messages.map(({ role, lines }) => messageStep(role, lines.join("\n")));
}
