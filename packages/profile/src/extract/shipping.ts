import { searchTerms } from "../similarity/vocabulary.ts";

const ACT =
  /\b(?:(?:re-?)?deploy(?:s|ed|ing|ment)?|commit(?:s|t?ed|t?ing)?|push(?:es|ed|ing)?|merg(?:e|ed|ing)|publish(?:ed|ing)?|releas(?:e|ed|ing)|ship(?:ped|ping)?|land)\b/;
const OPEN_A_PULL_REQUEST =
  /\b(?:open|create|raise|make|submit|send)\b.{0,20}\b(?:prs?|mrs?|(?:pull|merge) requests?)\b/;
const CHINESE_ACT = /提交|推送|推到|推上|部署|发布|发版|上线|合并|合入|[提开建]个? ?pr/;
/** The same words as part of a thing's name, which ask for no action. */
const NAME_OF_A_THING =
  /\b(?:commit (?:messages?|history|log)|release notes?|merge conflicts?)\b|提交(?:信息|记录)|发布说明/g;

/** Whether a follow-up speaks of an act that others will see, and that only the person may ask for. */
export function asksToShip(text: string): boolean {
  const acts = text.toLowerCase().replace(NAME_OF_A_THING, " ");
  return [ACT, OPEN_A_PULL_REQUEST, CHINESE_ACT].some((pattern) => pattern.test(acts));
}

/** Whether an order does little but ask for such an act, as "commit and push" does. To repeat it is to make no rule. */
export const isBareShipping = (order: string): boolean =>
  MAY_SHIP.test(order) &&
  !MANNER.test(order) &&
  permitsShipping(order) &&
  searchTerms(order.toLowerCase().replace(ACTS, " ")).length <= 1;

const MAY_SHIP = new RegExp(
  [ACT, OPEN_A_PULL_REQUEST, CHINESE_ACT].map(({ source }) => source).join("|"),
  "i",
);
const ACTS = new RegExp(MAY_SHIP, "g");
const MANNER =
  /\b(?:always|per|each|every|with|using|drafts?|squash|sign|small|atomic|often|before|after|(?:on|in|from) an?|feature)\b|[每都前后]/i;

const RESTRAINT =
  /\b(?:never|not|don['’]t|no|avoid|before|until|unless|only|out of)\b|不要|不能|不许|别|禁止|前/i;

/** Whether a rule tells the assistant to do such an act. "Never push" and "test before you commit" do not. */
export function permitsShipping(rule: string): boolean {
  return rule.split(/[;；。]|\.\s|\bthen\b|\bbut\b/).some((part) => {
    // In "when asked to commit, …" the act is only the occasion.
    const order = part
      .replace(/\([^()]*\)/g, "")
      .replace(/^\s*(?:when(?:ever)?|if|before|after|once)\b[^,]*,/i, "");
    const restraint = order.search(RESTRAINT);
    if (
      /\b(?:without (?:asking|waiting|approval|confirm)|(?:not|n['’]t) (?:ask|wait)|no need to ask)/i.test(
        order,
      )
    ) {
      return asksToShip(order) && !/^\s*(?:never|do not|don['’]t) (?!ask|wait)/i.test(order);
    }
    return asksToShip(restraint < 0 ? order : order.slice(0, restraint));
  });
}
