// The text of a mined rule or routine.
import { POINTING } from "../extract/markers.ts";
import { instructionText } from "../extract/wording.ts";
import { bestWording, fitnessOf } from "./best-wording.ts";
import { countSessions, isStanding, type Mention, recurs } from "./mentions.ts";
import { THEMES } from "./theme-texts.ts";
import { wordingsOf } from "./wordings.ts";

/** What was said of one rule or routine. */
export interface Remarks {
  mentions: Mention[];
  /** Those in like words, from which its text may come. The rest only share their theme. */
  core: Mention[];
  theme: string | undefined;
}

export interface Instruction {
  text: string;
  kind: "rule" | "routine";
  /** How well it would serve in a briefing, up to 1. At 0, it would not make sense by itself. */
  clarity: number;
}

/** How likely a quote must be to stand alone: to be shown at all, and to lead a theme, with a command in it or none. */
const ALONE = { shown: 0.15, command: 0.3, clear: 0.6 };
/** "Address the PR comment" stands alone, but says less than its theme's text does. */
const TELLING_STEMS = { rule: 2, routine: 4 };
/** A text with fewer stems than this says less. */
const FULL_STEMS = 4;
/** Words that come back unchanged in this many sessions have shown that they lean on none of them. */
const STOCK_PHRASE = { sessions: 4, tellingStems: 3, standsAlone: 0.7 };
/** A few words that were repeated as they are, such as "update the changelog", need no rewording. */
const MOST_PLAIN_WORDINGS = 2;

const QUESTION = /[?？]$/;

/** The best of the person's own wordings. */
function ownInstructionOf(
  core: readonly Mention[],
): (Instruction & { telling: number; isClear: boolean }) | undefined {
  const wording = bestWording(core);
  if (!wording) return undefined;
  const { quote, mentions } = wording;
  const { stems, telling, standsAlone: judged } = fitnessOf(quote);
  const isStock =
    countSessions(mentions) >= STOCK_PHRASE.sessions && /\s/.test(quote) && !POINTING.test(quote);
  const proven = telling >= STOCK_PHRASE.tellingStems ? STOCK_PHRASE.standsAlone : 0;
  const standsAlone = isStock ? Math.min(1, Math.max(2 * judged, proven)) : judged;
  const kind = mentions.at(-1)?.evidence.kind === "routine" ? "routine" : "rule";
  const namesCommand = /`.+`/.test(quote);
  const saysEnough = namesCommand || telling >= TELLING_STEMS[kind];
  const isShown = standsAlone >= ALONE.shown || isStanding(core);
  return {
    text: instructionText(quote),
    kind,
    clarity: isShown ? standsAlone * Math.min(1, (stems + 1) / (FULL_STEMS + 1)) : 0,
    telling,
    isClear: saysEnough && standsAlone >= ALONE[namesCommand ? "command" : "clear"] && !QUESTION.test(quote),
  };
}

/** Whether like-worded remarks make an item in the person's own words, with no help from others. */
export const speaksForItself = (mentions: readonly Mention[]): boolean =>
  isStanding(mentions) || (recurs(mentions) && ownInstructionOf(mentions)?.isClear === true);

/** The remarks as one instruction: in the person's own words where those are clear, and else in their theme's. */
export function instructionOf({ mentions, core, theme = "" }: Remarks): Instruction | undefined {
  const own = ownInstructionOf(core);
  const themed = THEMES.get(theme);
  if (!own || !themed) return own ?? themed;
  const isPlain =
    wordingsOf(mentions).length <= MOST_PLAIN_WORDINGS || (isStanding(core) && own.clarity >= ALONE.shown);
  if (!own.isClear && !(isPlain && own.clarity > 0 && own.telling > 0)) return themed;
  // "Commit on a feature branch" sounds like a follow-up, but its theme shows that it says how, and not what.
  return themed.kind === "rule" && !QUESTION.test(own.text) ? { ...own, kind: "rule" } : own;
}
