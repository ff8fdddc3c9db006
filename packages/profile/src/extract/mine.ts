import { judgeSentence } from "@pcse/classifier/internal";
import { isLasting, type Turn } from "@pcse/text";
import { distinct } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { termTopics, topicsOfPassage } from "../identity/signature.ts";
import { stem, tokensOf } from "../identity/tokens.ts";
import { wordList } from "../patterns.ts";
import type { Candidate } from "../preferences/candidate.ts";
import { confidenceOf } from "./confidence.ts";
import { type Passage, passagesOf } from "./cut.ts";
import { type Excerpt, MAX_QUOTE_LENGTH, overlap } from "./excerpt.ts";
import { isInList, isLongForm } from "./layout.ts";
import { FROM_NOW_ON, OPENS_AS_LASTING, POLITE_NO, RECALLING, THIS_ONCE } from "./markers.ts";
import { extractPreferences } from "./preferences.ts";
import { isBareShipping } from "./shipping.ts";
import { findDefinition } from "./terms.ts";

/** Below this, a passage is not worth showing even as something that the gate turned down. */
const LEAST_CONSIDERED = 0.05;
/** A passage that is this likely to have a theme counts as pointing to a way of working. */
const LEAST_HINT = 0.3;
/** "Always" and "never" are also said of programs and of luck, so the model must see something in the rest. */
const LEAST_TO_LAST = { opening: 0.2, elsewhere: 1.2 };
/** How much of the way to certainty it goes that the person says "always", or "you keep forgetting". */
const WEIGHT_OF_A_MARKER = 0.3;

/** It opens or closes a quotation, and so repeats what was said elsewhere. */
const HALF_QUOTED = /^[^"]*"[^"]*$/;

/** Words of practice that add nothing to a preference for a language, a format or a tone. */
const CATALOGUED = new Set(
  wordList("english chinese language emoji markdown jargon style format simple").map(stem),
);

/** All in a turn that might be worth learning, in order. */
export async function mine(turn: Turn, config: Config): Promise<Excerpt[]> {
  const passages = passagesOf(turn);
  const preferences = (await extractPreferences(turn.prose, config)).map((candidate) =>
    asPreference(candidate, passages, turn),
  );
  const terms = findTerms(passages);
  const isDocument = isLongForm(turn);
  const instructions: Excerpt[] = [];
  for (const passage of passages) {
    if (isDocument && isInList(passage.sentence, turn)) continue;
    const isTaken =
      passage.start < (instructions.at(-1)?.end ?? 0) ||
      terms.some((term) => overlap(term, passage)) ||
      preferences.some((preference) => overlap(preference, passage) && saysAllOf(preference, passage));
    const instruction = !isTaken && asInstruction(passage, isDocument);
    if (instruction) instructions.push(instruction);
  }
  return [...preferences, ...terms, ...instructions].sort((a, b) => a.start - b.start);
}

function asPreference(candidate: Candidate, passages: Passage[], { prose }: Turn): Excerpt {
  const { code, confidence, scope, start, end } = candidate;
  const touched = passages.filter((passage) => overlap(passage, candidate));
  const [first, last] = [touched[0], touched.at(-1)];
  return {
    kind: "preference",
    code,
    confidence,
    scope,
    start: Math.min(start, first?.start ?? start),
    end: Math.max(end, last?.end ?? end),
    context: prose.slice(
      Math.min(start, first?.sentence.start ?? start),
      Math.max(end, last?.sentence.end ?? end),
    ),
  };
}

/**
 * "Always be brief" is wholly the catalogue's, and "keep commit messages brief" says more than any code. A style that
 * is asked for one task teaches no preference, but a person who adds it to task after task is repeating a rule.
 */
function saysAllOf({ code, scope }: Excerpt, { text }: Passage): boolean {
  if (scope === "once") return false;
  const tokens = tokensOf(text);
  if (code?.startsWith("WORK."))
    return tokens.length <= 2 && tokens.every((token) => token.class === "generic");
  return tokens.every((token) => token.class !== "practice" || CATALOGUED.has(token.stem));
}

function asInstruction(
  { text, start, end, sentence, beforeBut }: Passage,
  isDocument: boolean,
): Excerpt | undefined {
  // A quote that had to be cut would be half an instruction.
  if (text.length > MAX_QUOTE_LENGTH) return undefined;
  // In "fix the query, but leave the schema", the second half alone is the rule.
  if (beforeBut && judgeSentence(beforeBut).practice < 0.5) return undefined;
  const {
    practice: states,
    standsAlone,
    routine,
    onTheme,
  } = judgeSentence(text.replace(POLITE_NO, "don't "));
  const practice = Math.max(states, onTheme >= LEAST_HINT ? onTheme : 0);
  const isQuestion = /[?？]$/.test(text);
  const soundsLasting = !isQuestion && isLasting(text) && !HALF_QUOTED.test(text);
  if ((practice < LEAST_CONSIDERED && !soundsLasting) || isBareShipping(text)) return undefined;

  const leastToLast = OPENS_AS_LASTING.test(text) ? LEAST_TO_LAST.opening : LEAST_TO_LAST.elsewhere;
  const isStanding =
    soundsLasting && (states + standsAlone >= leastToLast || FROM_NOW_ON.test(text)) && !isDocument;
  const isMarked = isStanding || RECALLING.test(sentence.text);
  return {
    kind: !isMarked && (isQuestion || routine > 0.5) ? "routine" : "rule",
    confidence: confidenceOf(isMarked ? practice + (1 - practice) * WEIGHT_OF_A_MARKER : practice),
    scope: isStanding ? "standing" : THIS_ONCE.test(text) ? "once" : "plain",
    start,
    end,
    context: sentence.text,
    topics: () => topicsOfPassage(text),
  };
}

function findTerms(passages: Passage[]): Excerpt[] {
  return distinct(passages.map(({ sentence }) => sentence)).flatMap(({ text, start }): Excerpt | [] => {
    const definition = findDefinition(text);
    if (!definition) return [];
    return {
      kind: "term",
      confidence: definition.deliberate ? 0.8 : 0.7,
      scope: definition.deliberate ? "standing" : "plain",
      start: start + definition.start,
      end: start + definition.end,
      context: text,
      topics: () => termTopics(definition.term, definition.meaning),
    };
  });
}
