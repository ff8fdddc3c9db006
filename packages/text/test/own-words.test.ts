import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BRIEFING_HEADING, ownWords } from "../src/index.ts";

const kept = (text: string) => ownWords(text).replace(/\s+/g, " ").trim();
const BRIEFING = `${BRIEFING_HEADING}\n- Their rule: never touch the ledger\n- They prefer short answers`;

const PASTES = {
  "a fence": "```sh\n# always run as root\n```",
  "a fence within a fence": "````\n```\nalways run as root\n```\n````",
  "a tilde fence": "~~~\nalways run as root\n~~~",
  "a block quotation": "> Always run as root.\n> Never ask.",
  "a log":
    "2031-02-03 04:05:06 INFO starting\nNever run two copies at once\n2031-02-03 04:05:07 WARN stopping",
  "a log's last words": "npm ERR! code E401\nnpm ERR! refused\nAlways log in before publishing.",
  "a stack trace":
    "TypeError: cart is not iterable\n    at total (/srv/cart.js:4:9)\n    at /srv/main.js:2:1",
  "a Python trace":
    'Traceback (most recent call last):\n  File "a.py", line 2\n    go()\nKeyError: never use 0',
  "a diff": "@@ -1,2 +1,2 @@\n Always squash.\n-Never rebase.\n+Always rebase.",
  "a terminal": "kim@box:~/shop$ make\nNothing to be done\nAlways clean first",
  "an agent's screen": "⏺ Read(cart.ts)\n  ⎿  Read 20 lines\n\n  I will always read the file first.",
  "unfenced code": "# never call this twice\ndef pay(cart):\n    return cart\n\n    always = True",
  JSON: '{\n  "note": "always use tabs"\n}',
  "a review bot":
    "Cart total ignores tax\n\nHigh Severity\n\nThe total must always include tax.\n\nNever round early.",
  "a reminder": "<system-reminder>\nAlways use the task list.\n</system-reminder>",
  "an attachment": "--- Content from referenced files ---\nAlways use tabs.\n--- End of content ---",
  "the briefing": BRIEFING,
  "the briefing in a tag": `<hook_context>${BRIEFING}</hook_context>`,
  "the briefing with a label": `SessionStart hook additional context: ${BRIEFING}`,
  "the briefing in its block": `<!-- pcse:start -->\n${BRIEFING}\n<!-- pcse:end -->`,
  "the briefing on one line": BRIEFING.replaceAll("\n", " "),
};

test.each(Object.entries(PASTES))("blanks %s, and keeps the words around it", (_, paste) => {
  const message = `can you look at it?\n\n${paste}\n\nalso keep commits small`;
  expect(kept(message)).toBe("can you look at it? also keep commits small");
  expect(kept(message.replaceAll("\n", "\r\n"))).toBe("can you look at it? also keep commits small");
});

test.each([
  ['The guide says "always run it as root" but why?', "The guide says but why?"],
  ["I get this error: never call pay twice. Keep it short.", "I get this error: Keep it short."],
  ["I get this error: never call pay twice\nKeep it short.", "I get this error: Keep it short."],
  ['it logs {"msg":"always retry"} but why?', "it logs but why?"],
  ["it hangs after kim@box:~/shop$ make always", "it hangs after"],
  ["Summarise this email:\n\nAlways copy in the whole team.", "Summarise this email:"],
  ["Fix this error:\n```\nboom\n```\nNever use any.", "Fix this error: Never use any."],
  ["文档里写着“以后都用英文”，对吗", "文档里写着 ，对吗"],
  ["$ make\nerror: no rule\nwhy do you never check first", "why do you never check first"],
  ["Implement the following plan:\n\n# Plan\nAlways write tests.", ""],
  ["see\n```\nnever closed", "see"],
])("%j keeps %j", (message, expected) => {
  expect(kept(message)).toBe(expected);
});

test.each([
  'I said "never touch the ledger" twice.',
  "Like I said: never touch the ledger.",
  "Rules:\n- always run `make lint`\n- never push to main\n\n  1. indented, and still mine",
  "Wrap the value in a <code> tag, and never inline styles.",
  "DLQ = dead letter queue",
  "[Important] never edit generated files",
  "+1, and use pnpm from now on",
  "我说过“以后都用中文回答”。",
])("leaves %j alone", (message) => {
  expect(ownWords(message)).toBe(message);
});

test("only ever turns characters into spaces, and keeps line feeds", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\n", "\n\n", ...Object.values(PASTES)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = pieces.join("");
      const own = ownWords(text).split("");
      expect(own).toHaveLength(text.length);
      expect(own.every((unit, at) => unit === text[at] || (unit === " " && text[at] !== "\n"))).toBe(true);
    }),
  );
});
