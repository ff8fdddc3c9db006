import * as fc from "fast-check";
import { expect, test } from "vitest";
import { piecesOf } from "../src/typed/pieces.ts";
import { readUserTurn } from "../src/typed/user-turn.ts";
import { outlines } from "./formats/support.ts";
import { WRAPPED } from "./machine-text.ts";

const typed = (text: string) => ({ kind: "typed", text });
const chat = (...texts: string[]) =>
  outlines(texts.map((content, index) => ({ role: index % 2 ? "assistant" : "user", content })))[0];

test.each([
  "Why is <system-reminder> shown?",
  "Strip the `<system_instruction>` and `</system_instruction>` tags",
  "<system-reminder> and </system-reminder> should never be printed",
  "Why do I see <ide_selection>x</ide_selection> in my log?",
  "<task-notification> turns up in my log",
  "<my-button>Save</my-button> is off centre",
  "<app_briefing>\nis never closed in our output",
  "Parse this\n```xml\n<system_instruction>\nx\n</system_instruction>\n```\nand test it",
  "This renders twice:\n<user-card>\n  Ada\n</user-card>",
  'Centre it\n<price-tag class="big">\n<span>4</span>\n</price-tag>',
  "Fix\n<UserCard>\n  {name}\n</UserCard>",
  "Add\n<dependency>\n  <groupId>a</groupId>\n</dependency>",
  "<context>\nWe sell bread.\n</context>\n<task>\nPrice it\n</task>",
  "Make my prompt look like this\n<user_input>\n{{text}}\n</user_input>",
  "[bug]\nLogin fails\n---\nSee the log",
  "Explain this:\n<system_instruction>\nx\n</system_instruction>",
  "What is this system_instruction block?\n\n<system_instruction>\nx\n</system_instruction>",
  "[bug] login fails\n---\nSee the log",
  "[dark-mode](https://example.com/a) is broken\n---\nFix it",
  "[search-mode] keeps being added to my prompts\nWhy?",
  "Set\n```\n[safe-mode]\non\n---\n```",
  "[Image #1] is too dark",
  '{"status":"unchanged"}',
  'Why is {"task_id":"b1"} in the log?',
  "Our ticket says\n\nUser request: add a footer",
  "The oven is cold.\n\n## My request:\nFind out why",
  "Tool loaded. But it does nothing",
  "Generate a title for my post",
  "Stop hook is too slow",
])("the person keeps %j", (text) => {
  expect(readUserTurn(text)).toEqual(typed(text));
});

test.each([
  ["Mix\n\n<app_notes>\nx\n</app_notes>\n\nthen bake", "Mix\n\nthen bake"],
  ["<ci-event>It failed</ci-event>\nskip that check", "skip that check"],
  ['Read\n<pasted_content id="1f">\na log\n</pasted_content id="1f">\nand fix it', "Read\na log\nand fix it"],
  ['Read <pasted_content id="1f">\na log\n</pasted_content id="1f"> and fix it', "Read a log and fix it"],
  ["<voice_turn>\n<input>salt &amp; flour</input>\n</voice_turn>", "salt & flour"],
  ["<slash-command>\nA template\n<user-request>\nrye\n</user-request>\n</slash-command>", "rye"],
  ['Sum up [@a](file:///a)\n<context ref="file:///a">\nx\n</context>', "Sum up [@a](file:///a)"],
  ["[ultrabake]\nGo.\n---\nMix", "Mix"],
  ["**[a-mode]**\nGo.\n---\nMix", "Mix"],
  ["<ProjectNotes>\nUse <div> here.\n</ProjectNotes>\nMix", "Mix"],
  ["<git_status>clean</git_status>Mix", "Mix"],
  ["Mix:\n\n<acme.notes>\nx\n</acme.notes>", "Mix:"],
  ["Mix <system-reminder>The list of tasks is empty at present.</system-reminder>", "Mix"],
  ["[a-mode]\nGo.\n---\nMix\n---\nBake", "Mix\n---\nBake"],
  ["[SYSTEM MODE]\r\nGo.\r\n---\r\nMix", "Mix"],
])("%j comes to %j", (text, expected) => {
  expect(readUserTurn(text)).toEqual(typed(expected));
});

test("wrappers come off in any number and order", () => {
  const wraps = Object.entries(WRAPPED).flatMap(([name, wrap]) => (/element|banner/.test(name) ? wrap : []));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...wraps), { maxLength: 4 }), (layers) => {
      const message = layers.reduce((text, wrap) => wrap(text), "Bake the rye");
      expect(readUserTurn(message)).toEqual(typed("Bake the rye"));
    }),
  );
});

test("the pieces of a text make up the text", () => {
  const part = fc.constantFrom("<a-b>", "</a-b>", "<c>", "</c>", "<d/>", "\n", " ", "```", "x");
  fc.assert(
    fc.property(fc.array(part, { maxLength: 20 }), (parts) => {
      const text = parts.join("");
      expect(
        piecesOf(text)
          .map((piece) => piece.text)
          .join(""),
      ).toBe(text);
    }),
  );
});

test("a notice gets its own turn, and context joins the running one", () => {
  expect(chat("Mix", "Mixed.", "<oven-event>Hot</oven-event>", "Noted.", "Tool loaded.", "Baked.")).toEqual([
    "Mix > Mixed.",
    "machine: > Noted.\n\nBaked.",
  ]);
});

test("a client's follow-up that repeats the prompt is not typed, but a person's is", () => {
  const prompt = "Price the rye loaf";
  const after = (text: string) => chat(prompt, "4.", text, "4.20.")?.[1];
  expect(after(`Keep working until done.\n\nOriginal task:\n${prompt}`)).toBe("machine: > 4.20.");
  expect(after(`Sum up what you did for the user's request: "${prompt}"`)).toBe("machine: > 4.20.");
  for (const text of [prompt, `I said: ${prompt}`, `my original request: ${prompt}`])
    expect(after(text)).toBe(`${text} > 4.20.`);
});
