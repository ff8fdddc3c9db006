const REQUEST_HEADING = /^#{1,3} My request(?: for \w+)?:[ \t\r]*$/gim;
const CONTEXT_HEADING = /^# [^\n]{1,80}:[ \t\r]*$/m;
const EDITOR_CONTEXT = /^# (?:Context from my IDE setup|Files (?:mentioned|pasted) by the user):/;
const REQUEST_LABEL =
  /\n\r?\n(?:#+ |\*\*)?(?:User(?:'s)? (?:request|message|prompt|input|task)|ARGUMENTS):(?:\*\*)?/gi;

/** What follows the heading or label with which a client or a template hands over to the person. */
export function withoutPreamble(message: string): string {
  const heading = [...message.matchAll(REQUEST_HEADING)].at(-1);
  if (heading && (heading.index === 0 || message.search(CONTEXT_HEADING) === 0))
    return message.slice(heading.index + heading[0].length).trim();
  if (EDITOR_CONTEXT.test(message)) return "";
  if (!message.startsWith("You are ")) return message;
  const label = [...message.matchAll(REQUEST_LABEL)].at(-1);
  return label ? message.slice(label.index + label[0].length).trim() : message;
}
