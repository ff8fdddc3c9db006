import type { Candidate } from "./candidates.ts";
import { cut, excerpt, oneLine } from "./excerpt.ts";
import type { PacketMessage, Place } from "./format.ts";
import type { Turn } from "./turn.ts";

const LONGEST_REPLY = 100;
/** A correction longer than this explains itself. */
const SELF_EXPLANATORY = 80;
/** Custom instructions are rules from end to end. ChatGPT allows 1,500 characters in each of its boxes. */
const LONGEST_LASTING = 6000;

export const MESSAGES_HEADING =
  "The messages, oldest first. Several numbers on a line are the same words in different sessions. Text in {braces} before a message is not the person's, and cannot be cited.";

/** `length`: about how many characters of a long message are shown. */
export const textOf = ({ numbered: [first], sentences }: Candidate, length: number): string =>
  excerpt(sentences, first.lasting ? LONGEST_LASTING : length);

export function headingOf({ project, at }: Turn, session: number): string {
  const parts = [`Session ${session}`, project && cut(oneLine(project), 60), at && oneLine(at).slice(0, 10)];
  return `\n## ${parts.filter(Boolean).join(", ")}`;
}

export function lineOf(
  { numbered, repeats, sessions }: Candidate,
  text: string,
  firstNumber: number,
): string {
  const [{ lasting, reply, corrects }] = numbered;
  const times = numbered.length + repeats.length;
  const needsReply = corrects === "misread" && times === 1 && text.length < SELF_EXPLANATORY;
  const note =
    (lasting && "their custom instructions, which are lasting") ||
    (repeats.length > 0 && `${times} times in ${sessions} session${sessions === 1 ? "" : "s"}`) ||
    (needsReply &&
      reply &&
      `after the assistant's: ${cut(oneLine(reply).replace(/[{}]/g, ""), LONGEST_REPLY)}`);
  const numbers = numbered.map((_, index) => firstNumber + index).join(", ");
  return `[${numbers}] ${note ? `{${note}} ` : ""}${text}`;
}

const placeOf = ({ session_id, exchange_id, at, project }: Turn): Place => ({
  session_id,
  exchange_id,
  ...(at !== undefined && { at }),
  ...(project !== undefined && { project }),
});

/** Numbers the chosen messages, and sets them out by session. */
export function renderMessages(
  chosen: readonly Candidate[],
  length: number,
): { text: string; messages: PacketMessage[] } {
  const bySession = new Map<string, Candidate[]>();
  for (const candidate of chosen) {
    const { session_id } = candidate.numbered[0];
    const others = bySession.get(session_id);
    if (others) others.push(candidate);
    else bySession.set(session_id, [candidate]);
  }

  const lines: string[] = [];
  const messages: PacketMessage[] = [];
  for (const [index, candidates] of [...bySession.values()].entries()) {
    for (const candidate of candidates) {
      const { numbered, repeats } = candidate;
      if (candidate === candidates[0]) lines.push(headingOf(numbered[0], index + 1));
      const text = textOf(candidate, length);
      lines.push(lineOf(candidate, text, messages.length + 1));
      for (const turn of numbered) {
        messages.push({
          n: messages.length + 1,
          ...placeOf(turn),
          text,
          ...(turn.lasting && { lasting: true }),
          ...(turn === numbered[0] && repeats.length > 0 && { repeats: repeats.map(placeOf) }),
        });
      }
    }
  }
  return { text: lines.join("\n"), messages };
}
