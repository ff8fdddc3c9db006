// The model gives one code for a text. So each clause and each member of a list is read too, for more codes and for places.
import { familyOf } from "../catalogue/codes.ts";
import { tokensOf } from "./model/features.ts";
import { asks, likeliest, type Opinion, opinionOf } from "./model/opinion.ts";
import { hasChinese } from "./normalise.ts";
import { membersOf, type Passage } from "./passages.ts";
import { NOT_THEIRS } from "./signs.ts";

const MOST_MEMBERS = 8;
/** In tokens, with its full stop. */
const LONGEST_BARE_MEMBER = 3;
/** A part of a sentence says less than the whole, so it must leave little doubt. */
const SURE_OF_A_MEMBER = 0.8;
/** The whole sentence's share for a family, at which a member that asks for nothing by itself may name it. */
const NOTICED = 0.1;

export interface Wish {
  code: string;
  /** Given that the sentence asks for anything. */
  chance: number;
  place: Passage;
}

/** Without it, "no jargon, simple words" is no list of dislikes. */
const OR = /\bn?or\b|[或、和]/;

const refusalOf = (thing: string): string => (hasChinese(thing) ? `不要${thing}` : `no ${thing}`);
const isLikely = (chance: number): boolean => chance > 0.5;

function shareOf(family: string, opinion: Opinion): number {
  let sum = 0;
  for (const [code, share] of opinion.weigh().codes) if (familyOf(code) === family) sum += share;
  return sum;
}

/** What a sentence may ask for, with one code at most for each family. `whole` is the model's opinion of it. */
export function wishesIn(sentence: Passage, whole: Opinion): Wish[] {
  const main = { ...likeliest(whole), place: sentence };
  const wishes = new Map<string, Wish>([[familyOf(main.code), main]]);
  // In "a deep, visual, step-by-step explanation" the codes share the probability, though none is in doubt.
  const named = [...new Set(whole.weigh().named)].filter(
    (code) => shareOf(familyOf(code), whole) >= NOTICED / 4,
  );
  const families = new Set(named.map(familyOf));
  if (families.size > 1 && families.size === named.length && !isLikely(whole.weigh().against)) {
    const chance = [...families].reduce((sum, family) => sum + shareOf(family, whole), 0);
    for (const code of named) wishes.set(familyOf(code), { code, chance, place: sentence });
  }
  const members = membersOf(sentence);
  if (members.length === 1 || members.length > MOST_MEMBERS) return [...wishes.values()];

  let isListAgainst = false;
  let ofOthers: string | undefined;
  for (const member of members) {
    // In "no emoji, tables or headings" the later members take the stance of the first.
    const isBare = member !== members[0] && tokensOf(member.text).length <= LONGEST_BARE_MEMBER;
    const inherits =
      isBare &&
      isListAgainst &&
      OR.test(sentence.text.slice(Math.max(0, member.start - sentence.start - " nor".length)));
    const opinion = opinionOf(inherits ? refusalOf(member.text) : member.text);
    const { code, chance } = likeliest(opinion);
    const isRequest = isLikely(asks(opinion));
    if (!isBare) isListAgainst = isLikely(opinion.weigh().against);
    const family = familyOf(code);
    if (!isRequest && NOT_THEIRS.test(member.text)) {
      ofOthers = family;
      continue;
    }
    if (chance < SURE_OF_A_MEMBER || !(isRequest || shareOf(family, whole) >= NOTICED)) continue;
    // "My boss likes tables, but I prefer lists" says nothing of the person and tables.
    if (ofOthers && ofOthers !== family) wishes.delete(ofOthers);
    const known = wishes.get(family);
    // The whole sentence knows better which way it leans.
    if (known && known.code !== code && isLikely(known.chance) && !inherits) continue;
    wishes.set(family, { code, chance, place: isRequest && !isBare ? member : sentence });
  }
  return [...wishes.values()];
}
