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
