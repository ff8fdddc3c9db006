import type { Turn } from "@pcse/text";
import { distinct } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { phrasesOf, termTopics, topicsOf } from "../identity/signature.ts";
import { stem, type Token } from "../identity/tokens.ts";
import { wordList } from "../patterns.ts";
import { type Clause, clausesOf, overlap } from "./clauses.ts";
import type { Excerpt } from "./excerpt.ts";
import { PASS_POINTS, readInstruction, type Setting } from "./instructions.ts";
import { extractPreferences } from "./preferences.ts";
import { ridersIn } from "./riders.ts";
import { findDefinition } from "./terms.ts";

/** Words of practice that add nothing to a preference for a language, a format or a tone. */
const CATALOGUED = new Set(
  wordList("english chinese language emoji markdown jargon style format simple").map(stem),
);

const MAX_FOLLOW_UP_LENGTH = 200;

/** Two points make 0.7, the gate's default threshold. Each point above adds little; each below costs much. */
function confidenceOf(points: number): number {
  const confidence = 0.7 + (points - PASS_POINTS) * (points < PASS_POINTS ? 0.2 : 0.06);
  return Math.round(Math.min(0.95, Math.max(0, confidence)) * 100) / 100;
}

/** `isReply`: the assistant has already spoken. */
export async function mine(turn: Turn, isReply: boolean, config: Config): Promise<Excerpt[]> {
  const text = turn.prose;
  const clauses = clausesOf(turn);
  const preferences = (await extractPreferences(text, config)).map(
    ({ code, confidence, scope, start, end }): Excerpt => {
      const touched = clauses.filter((clause) => overlap(clause, { start, end }));
      return {
        kind: "preference",
        code,
        confidence,
        scope,
        start: Math.min(start, touched[0]?.start ?? start),
        end: Math.max(end, touched.at(-1)?.end ?? end),
        context: text.slice(
          Math.min(start, touched[0]?.sentence.start ?? start),
          Math.max(end, touched.at(-1)?.sentence.end ?? end),
        ),
      };
    },
  );
  const terms = findTerms(clauses);
  const isFollowUp = isReply && text.length <= MAX_FOLLOW_UP_LENGTH;
  const instructions = clauses
    .filter((clause) => !terms.some((term) => overlap(term, clause)))
    .flatMap(
      (clause) =>
        findInstruction(
          clause,
          { isFollowUp, isRider: clause.sentence !== clauses[0]?.sentence },
          preferences,
        ) ?? [],
    );
  const excerpts = [...preferences, ...terms, ...instructions].sort((a, b) => a.start - b.start);
  return [...excerpts, ...ridersIn(text, excerpts)];
}

/** "Always be brief" is wholly the catalogue's. "Keep commit messages brief" says more than any code. */
function covers({ code }: Excerpt, tokens: Token[]): boolean {
  if (code?.startsWith("WORK."))
    return tokens.length <= 2 && tokens.every((token) => token.class === "generic");
  return tokens.every((token) => token.class !== "practice" || CATALOGUED.has(token.stem));
}

function findInstruction(clause: Clause, setting: Setting, preferences: Excerpt[]): Excerpt | undefined {
  const assessment = readInstruction(clause, setting);
  if (!assessment) return undefined;
  const { kind, points, once, tokens } = assessment;
  if (preferences.some((preference) => overlap(preference, clause) && covers(preference, tokens)))
    return undefined;
  return {
    kind,
    confidence: confidenceOf(points),
    scope: clause.standing ? "standing" : once ? "once" : "plain",
    start: clause.start,
    end: clause.end,
    context: clause.sentence.text,
    topics: () => (kind === "rule" ? topicsOf(tokens) : phrasesOf(tokens, true)),
  };
}

function findTerms(clauses: Clause[]): Excerpt[] {
  return distinct(clauses.map(({ sentence }) => sentence)).flatMap(({ text, start }): Excerpt | [] => {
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
