import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { converse } from "./support/conversation.ts";
import { addRules, briefingsIn, timesIn } from "./support/rules.ts";
import { type Sandbox, startSandbox } from "./support/sandbox.ts";

const TIMEOUT = 480_000;
const PATIENCE = { timeout: 120_000, interval: 500 };

const PLACES = {
  "claude-code": { settings: ".claude/settings.json", history: ".claude/projects" },
  codex: { settings: ".codex/hooks.json", history: ".codex/sessions" },
  gemini: { settings: ".gemini/settings.json", history: ".gemini/tmp" },
  opencode: { settings: ".config/opencode/plugins/pcse.js", history: ".local/share/opencode/opencode.db" },
  copilot: { settings: ".copilot/hooks/pcse.json", history: ".copilot/session-state" },
};

/** How many exchanges each stored session has. Only the hooks scan. */
async function storedExchanges(box: Sandbox) {
  const { status, stdout } = await box.run("pcse", ["export", "-"]);
  const sessions = status === 0 ? (JSON.parse(stdout).dimensions.friction?.sessions ?? []) : [];
  return sessions.map(({ total_exchanges }) => total_exchanges).sort();
}

test.each(Object.keys(PLACES))(
  "%s is briefed exactly once through a start, a compaction, a resume and a clearing",
  async (agent) => {
    const box = await startSandbox(agent);
    const { settings, history } = PLACES[agent];
    const readSettings = () =>
      existsSync(join(box.home, settings)) && readFileSync(join(box.home, settings), "utf8");
    const original = readSettings();
    const { rule, subject } = addRules(box);
    const told = (request) => ({ briefing: briefingsIn(request), rule: timesIn(request, rule) });
    await box.pcse("install", agent, "--yes");
    const first = [
      "Where does the order form live",
      `Make a ${subject} for the shop`,
      `Add a new ${subject} for this`,
      "Thanks, that looks fine to me",
      "Now the same for the wish list",
      "And show me what is left over",
      `We need one more ${subject} here`,
      `No, you forgot the code of that ${subject}`,
    ];
    const second = ["Begin with the returns page"];

    let chat = await converse(box, agent, { trustsHooks: agent === "codex" });
    expect(told(await chat.say(first[0])), "at the start").toEqual({ briefing: 1, rule: 0 });
    const relevant = await chat.say(first[1]);
    expect(told(relevant), "with a prompt that calls for the rule").toEqual({ briefing: 1, rule: 1 });
    expect(relevant.latest).toContain(rule);
    await chat.quit();

    chat = await converse(box, agent, { resumes: true });
    expect(told(await chat.say(first[2])), "after a resume").toEqual({ briefing: 1, rule: 1 });
    await chat.say(first[3]);
    await chat.compact();
    expect(told(await chat.say(first[4])).briefing, "after a compaction").toBe(1);
    await chat.quit();

    chat = await converse(box, agent, { resumes: true });
    expect(told(await chat.say(first[5])).briefing, "after a compaction and a resume").toBe(1);
    expect((await chat.say(first[6])).latest, "the rule, after a compaction").toContain(rule);
    expect((await chat.say(first[7])).latest, "the rule, with a correction").toContain(rule);
    await chat.clear();
    expect(told(await chat.say(second[0])), "after a clearing").toEqual({ briefing: 1, rule: 0 });
    await chat.quit();

    await expect.poll(() => storedExchanges(box), PATIENCE).toEqual([second.length, first.length]);
    const sessions = (await box.pcse("sessions", join(box.home, history))).trim().split("\n");
    // What an agent does of its own accord, such as a summary, is an exchange with no words of the person's.
    const typed = sessions.map((line) => JSON.parse(line).exchanges.flatMap(({ user }) => user || []));
    expect(typed.sort((a, b) => b.length - a.length)).toEqual([first, second]);
    expect(JSON.parse(await box.pcse("impact", "--json")).reminded).toMatchObject([
      { text: rule, given: 3, broken: 1 },
    ]);
    expect(await box.pcse("doctor")).toContain("No problems found");
    await box.pcse("uninstall", agent, "--yes");
    expect(readSettings()).toBe(original);
  },
  TIMEOUT,
);
