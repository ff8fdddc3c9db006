import { append, joined } from "../collections.ts";
import { likeness } from "../similarity/likeness.ts";
import { bestWording } from "./best-wording.ts";
import { type Remarks, speaksForItself } from "./instruction.ts";
import { memoised } from "./memo.ts";
import { countSessions, isStanding, type Mention, onlyProjectOf } from "./mentions.ts";
import { meaningOfQuote } from "./wordings.ts";

/** Remarks in like words. */
export interface Alike {
  mentions: Mention[];
  theme: string | undefined;
  /** How many of them leave little doubt of that theme. */
  sure: number;
}

/** A theme's text is not the person's, so it needs this many remarks that surely mean it. */
const FEWEST_SURE = 2;
/** Hints in unlike words prove less than a repeat does. */
const FEWEST_SESSIONS = 3;
/** Two stated rules of one theme are one from this likeness on. */
const ECHO = 0.3;

/** Joins the groups that share a theme. One that speaks for itself takes in the hints, or else they make one group. */
export function joinThemes(groups: readonly Alike[]): Remarks[] {
  const byTheme = new Map<string | undefined, Alike[]>();
  for (const group of groups) append(byTheme, group.theme, group);
  return [...byTheme].flatMap(([theme, some]) => (theme ? joinOnTheme(theme, some) : some.map(byItself)));
}

const byItself = ({ mentions, theme, sure }: Alike): Remarks => ({
  mentions,
  core: mentions,
  theme: sure >= FEWEST_SURE ? theme : undefined,
});

function joinOnTheme(theme: string, groups: Alike[]): Remarks[] {
  const leaders: Remarks[] = [];
  const joins = (group: Mention[], fits: (leader: Mention[]) => boolean): boolean => {
    const leader = leaders.find(({ core }) => reaches(core, group) && fits(core));
    if (leader) leader.mentions = inOrder([leader.mentions, group]);
    return leader !== undefined;
  };
  const stated = groups.map(({ mentions }) => mentions).filter(speaksForItself);
  for (const group of stated.sort((a, b) => countSessions(b) - countSessions(a))) {
    if (!joins(group, (leader) => echoes(group, leader)))
      leaders.push({ mentions: group, core: group, theme });
  }

  const hints = groups.filter(({ mentions }) => !stated.includes(mentions) && !joins(mentions, () => true));
  const pool = inOrder(hints.map(({ mentions }) => mentions));
  const isPooled =
    hints.length > 1 &&
    countSessions(pool) >= FEWEST_SESSIONS &&
    hints.reduce((sum, { sure }) => sum + sure, 0) >= FEWEST_SURE;
  return [...leaders, ...(isPooled ? [{ mentions: pool, core: [], theme }] : hints.map(byItself))];
}

const inOrder = (groups: Mention[][]): Mention[] => joined(groups).sort((a, b) => a.order - b.order);

/** What was said in one project's words, such as its commands, must not spread to another on a hint. */
const reaches = (leader: readonly Mention[], group: readonly Mention[]): boolean =>
  [undefined, onlyProjectOf(group)].includes(onlyProjectOf(leader));

const likenessOf = memoised("likeness", ([a = "", b = ""]: (string | undefined)[]) =>
  likeness(meaningOfQuote(a), meaningOfQuote(b)),
);

const echoes = (group: readonly Mention[], leader: readonly Mention[]): boolean =>
  !isStanding(group) && likenessOf([bestWording(group)?.quote, bestWording(leader)?.quote]) >= ECHO;
