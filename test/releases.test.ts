// What each release stored must open whole. The files came from the example history, after one decision of each kind.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { repoPath, scratchCli } from "./support/cli.ts";

const ACCEPTED = ["feature branch", "migrations", "Write dates as ISO 8601"];

describe.each(readdirSync(repoPath("fixtures/releases")))("release %s", (release) => {
  const stored = (name: string) => repoPath(`fixtures/releases/${release}/${name}`);
  const exported = JSON.parse(readFileSync(stored("state.pcse.json"), "utf8"));
  const hashesOf = ({ dimensions }) => Object.keys(exported.dimensions).map((name) => dimensions[name].hash);

  function withItsHome() {
    const cli = scratchCli();
    cpSync(stored("home"), cli.env.PCSE_HOME, { recursive: true });
    return cli;
  }

  function expectWhole({ pcse }) {
    expect(hashesOf(pcse(["export", "-"]).json())).toEqual(hashesOf(exported));
    const briefing = pcse(["brief", "--project", "tidepool"]).stdout;
    for (const words of ACCEPTED) expect(briefing).toContain(words);

    // A rescan must bring back neither the rejected routine nor the forgotten rule.
    expect(pcse(["scan", repoPath("apps/cli/example/history.jsonl")]).status).toBe(0);
    const statusOf = (words: string) =>
      pcse(["rules", "--json"])
        .json()
        .find(({ text }) => text.includes(words))?.status;
    expect([statusOf("need tests"), statusOf("pnpm")]).toEqual(["rejected", undefined]);
  }

  test("its store has its scores, rules and decisions", () => expectWhole(withItsHome()));

  test("its state file imports to the same", () => {
    const cli = scratchCli();
    expect(cli.pcse(["import", "--trust", stored("state.pcse.json")]).status).toBe(0);
    expectWhole(cli);
  });

  test("its prepared briefings reach a session", () => {
    const { pcse, home } = withItsHome();
    const input = JSON.stringify({ session_id: "s1", cwd: home, source: "compact" });
    expect(pcse(["hook", "start", "--tool", "claude-code"], { input }).stdout).toContain("ISO 8601");
  });

  test("its hash record, baseline and trained model are accepted", () => {
    const { pcse } = scratchCli();
    expect(pcse(["verify", stored("hash.json")]).status).toBe(0);
    expect(
      pcse(["embed", stored("hash.json"), "--baseline", stored("baseline.json"), "--json"]).json().dim,
    ).toBe(7);
    const input = JSON.stringify(
      ["Add a footer", "No, that's not what I asked for"].map((user) => ({ user, assistant: "Done." })),
    );
    const { per_exchange } = pcse(["score", "-", "--scorer", stored("model.json"), "--json"], {
      input,
    }).json();
    expect(per_exchange.map(({ score }) => score)).toEqual([0, 1]);
  });

  describe.runIf(existsSync(stored("packet.json")))("what is stored since 0.2.0", () => {
    test("its drafted rule, merge, forgotten text, style and reminder hold", () => {
      const { pcse } = withItsHome();
      const [{ text }] = JSON.parse(readFileSync(stored("answer.json"), "utf8")).rules;
      expect(pcse(["export", "-"]).json().style.hash).toEqual(exported.style.hash);
      expect(pcse(["impact"]).stdout).toMatch(/Given, and still broken\n +Write dates/);
      pcse(["scan", repoPath("apps/cli/example/history.jsonl")]);
      expect(pcse(["rules", "--json"]).json()).toContainEqual(
        expect.objectContaining({ text, drafted: true, status: "active" }),
      );
      expect(pcse(["projects"]).stdout).toMatch(/^pantry +10 sessions/m);
      const everything = pcse(["export", "-", "--quotes"]).stdout;
      expect(everything).toContain("Still not working");
      expect(everything).not.toContain("the band on the chart");
    });

    test("a session that it briefed is not briefed again on a resume", () => {
      const { pcse } = withItsHome();
      const resume = (session_id: string) =>
        pcse(["hook", "start", "--tool", "claude-code"], {
          input: JSON.stringify({ session_id, cwd: "/larder", source: "resume" }),
        }).stdout;
      expect(resume("another")).toContain("ISO 8601");
      expect(resume("stored")).toBe("");
    });

    test("its packet takes its answer", () => {
      const { pcse } = scratchCli();
      expect(
        pcse(["reflect", "--packet", stored("packet.json"), "--answer", stored("answer.json")]).status,
      ).toBe(0);
      expect(
        pcse(["rules", "--json"])
          .json()
          .filter(({ drafted }) => drafted),
      ).toHaveLength(1);
    });

    test("its trained model gives the scores that it gave", () => {
      const args = [
        "hash",
        repoPath("apps/cli/example/history.jsonl"),
        "--scorer",
        stored("model.json"),
        "--json",
      ];
      expect(scratchCli().pcse(args).json().hash).toBe(
        JSON.parse(readFileSync(stored("model-hash.json"), "utf8")).hash,
      );
    });
  });
});
