import { expect, test } from "vitest";
import { readContent } from "../support.ts";
import { outline } from "./support.ts";

const start = (time = "09:00:00") => `\n# aider chat started at 2026-03-02 ${time}\n\n`;
const typed = (text: string) => `\n${text.replace(/^.*$/gm, "#### $&  ")}\n`;
const said = (text: string) => `${text.replace(/^.*$/gm, "> $&  ")}\n`;
const reply = (text: string) => `\n${text}\n\n${said("Tokens: 9 sent, 4 received.")}`;
const readLog = (...parts: string[]) => readContent(parts.join(""), ".aider.chat.history.md");
const outlineOf = async (...parts: string[]) => outline((await readLog(start(), ...parts)).sessions[0]);

test("a reply's own headings and quotations are neither the person's nor aider's", async () => {
  const markdown = "#### Steps\n\n> Mind the heat.\n\n#### Bake  \nFor an hour.";
  expect(await outlineOf(typed("One\n\n> quoted\nTwo"), reply(markdown))).toEqual([
    `One\n\n> quoted\nTwo > ${markdown}`,
  ]);
});

test("a file whose line ends were trimmed gives the same prompts", async () => {
  const log = [
    typed("One"),
    reply("A\n\n#### Steps\n\nB"),
    typed("/undo"),
    said("Removed"),
    typed("Two"),
    reply("C"),
  ];
  expect(await outlineOf(log.join("").replace(/ +$/gm, ""))).toEqual([
    "One > A\n\n#### Steps\n\nB",
    "Two > C",
  ]);
});

test("only a command's prompt counts, once, and nothing that aider sends in the person's name", async () => {
  expect(
    await outlineOf(
      ...[
        typed("/add oven.ts"),
        typed("!ls"),
        typed("<blank>"),
        typed("/test make"),
        "> first\nsecond\nlast  \n",
      ],
      ...[
        typed("/architect Plan it"),
        typed("Plan it"),
        reply("Do\nthis."),
        typed("Do\nthis."),
        reply("Edited."),
      ],
      typed("Add file to the chat? (Y)es/(N)o/(A)ll [Yes]: a"),
      ...[typed("# Fix any errors below, if possible."), reply("Fixed.")],
    ),
  ).toEqual(["command: Plan it > Do\nthis.\n\nEdited.", "machine: > Fixed."]);
});

test("Ctrl-C interrupts a reply, but not one that is over", async () => {
  const stop = said("\n^C again to exit");
  expect(await outlineOf(typed("One"), stop, reply("A"), typed("Two"), reply("B"), stop)).toEqual([
    "One > A [interrupted]",
    "Two > B",
  ]);
});

test("each start opens a session, and empty and scripted ones are counted", async () => {
  const { sessions, skipped } = await readLog(
    ...[
      start(),
      typed("/exit"),
      start("09:01:00"),
      said("/bin/aider --message Bake"),
      typed("Bake"),
      reply("A"),
    ],
    ...[start("09:02:00"), typed("One"), reply("A"), start("09:03:00"), typed("One"), reply("A")],
  );
  expect(sessions.map(({ started_at }) => started_at?.slice(11, 16))).toEqual(["09:02", "09:03"]);
  expect(skipped.map(({ reason }) => reason)).toEqual(["empty session", "scripted run"]);
});

test("a session over the limit is cut short with a warning, and the next is read", async () => {
  const { sessions, problems } = await readLog(
    ...[start(), typed("One"), said("x".repeat(2 ** 20)).repeat(129), typed("Lost")],
    ...[start("09:01:00"), typed("Two")],
  );
  expect(sessions.map(outline)).toEqual([["One >"], ["Two >"]]);
  expect(problems[0]?.message).toMatch(/line \d+: its session is longer than 128 MiB/);
});
