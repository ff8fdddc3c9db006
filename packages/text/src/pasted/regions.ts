// Stretches of a message that mark their own beginning and end. One that is never closed runs to the end.
import { BRIEFING_HEADING, PACKET_HEADING, REMINDER_HEADING } from "../briefing.ts";
import { blank } from "./blank.ts";

const between = (open: string, close: string): string => `${open}[\\s\\S]*?(?:${close}|$)`;
const LINE_START = "(?<![^\\n])";

/** What agents and editors wrap around the text that they add to a turn. */
const TOOL_TAGS = [
  "system[-_]reminder",
  "hook_context",
  "user-prompt-submit-hook",
  "task-notification",
  "teammate-message",
  "command-(?:name|message)",
  "(?:local-command|bash)-(?:input|stdout|stderr|caveat)",
  "ide_(?:selection|opened_file|diagnostics)",
  "(?:environment|additional)_(?:context|details|data)",
  "(?:user|system)_instructions?",
  "INSTRUCTIONS",
  "attached_files",
  "code_selection",
  "file_contents?",
  "tool_(?:result|output)",
  "pasted[-_](?:text|content)",
];

/** What people wrap around something that they paste. Alone in a sentence, such a tag is only being mentioned. */
const PASTE_TAGS = "logs?|output|error|code|diff|file|document|article|email|transcript|quote|blockquote";

/** Openings after which a tool wrote the rest of the message. */
const TEMPLATES = [
  PACKET_HEADING,
  "This session is being continued from a previous conversation",
  "Implement the following plan:\\s{1,4}#",
  "Base directory for this skill:",
  "Stop hook feedback:",
  "# (?:AGENTS|CLAUDE|GEMINI)\\.md instructions for ",
  "Contents of \\S{1,300}\\.md\\b",
  "-{3,12} ?(?:Original Message|Forwarded message)",
  "On [^\\n]{6,120} wrote:\\r?\\n(?!\\s{0,4}>)",
];

const REGION = new RegExp(
  [
    between("(?<fence>`{3,8})", "\\k<fence>"),
    between(`${LINE_START}~~~\\w{0,16}\\r?\\n`, "\\n~~~"),
    between('"""', '"""'),
    between("<!-- pcse:start", "pcse:end -->"),
    between(`<(?<tool>${TOOL_TAGS.join("|")})(?: [^<>\\n]{0,300})?>`, "</\\k<tool>>"),
    between(`${LINE_START}<(?<paste>${PASTE_TAGS})(?: [^<>\\n]{0,300})?>`, "</\\k<paste>>"),
    between("--- Content from referenced files ---", "--- End of content ---"),
    `${LINE_START}(?:${TEMPLATES.join("|")})[\\s\\S]*`,
    // A record or a shell prompt may be pasted straight after a sentence.
    '\\{"[\\w-]{1,40}": ?(?:.*\\}|.*)',
    " [\\w.-]{1,32}@[\\w-]{1,64}:[~/]\\S{0,200}\\$ .*",
    "\\[(?:Request interrupted by user|Pasted text #|Pasted Content |Image #|Image: )[^\\]\\n]{0,300}\\]",
  ].join("|"),
  "g",
);

// Tools indent the briefing, and put a label before it. Its lines may also have been joined into one.
const BRIEFING = new RegExp(
  `(?:(?:SessionStart|UserPromptSubmit)[^\\n]{0,40})?(?:${BRIEFING_HEADING}|${REMINDER_HEADING}).*(?:(?:\\r?\\n){1,2}[ \\t>]{0,16}- .*(?:\\r?\\n[ \\t>]{0,16}- .*){0,5000})?`,
  "g",
);

// "I said …" is the person repeating themselves, which is just what we look for.
const SAID = "said(?<!\\b(?:I|we|as)(?: \\w{1,8})? said)";
const REPORTING = `\\b(?:says|wrote(?<!\\b(?:I|we) wrote)|reads|states|prints|printed|replied|commented|${SAID})(?: that)?`;
const REPORTING_ZH = "写着|写道|提示|显示|说(?<!我[^，。]{0,4}说)";
const IN_QUOTE_MARKS = `"[^"]{8,2000}"|“[^”“]{4,2000}”|「[^」「]{4,2000}」|'[^'\\n]{8,400}'(?!\\w)`;
const REST_OF_SENTENCE = "[^\\s][^\\n。]*?(?:[.!?](?= )|(?=[\\n。]|$))";

/** Somebody else's words within a line. The lead is captured, and stays. */
const QUOTATION = new RegExp(
  [
    `((?:${REPORTING}|${REPORTING_ZH})[:：,，]? ?)(?:${IN_QUOTE_MARKS})`,
    `((?:${REPORTING}|\\b(?:this|the|following|an) (?:error|warning)): |(?:写着|写道|报错)[:：] ?)${REST_OF_SENTENCE}`,
  ].join("|"),
  "gi",
);
const MAY_QUOTE = /["“「'：]|: /;

export function blankRegions(text: string): string {
  let rest = text.replace(REGION, blank);
  if (rest.includes(BRIEFING_HEADING) || rest.includes(REMINDER_HEADING))
    rest = rest.replace(BRIEFING, blank);
  if (!MAY_QUOTE.test(rest)) return rest;
  return rest.replace(QUOTATION, (match, beforeMarks?: string, beforeSentence?: string) => {
    const lead = beforeMarks ?? beforeSentence ?? "";
    return lead + blank(match.slice(lead.length));
  });
}
