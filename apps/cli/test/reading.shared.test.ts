import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchCli, sharedPath } from "../../../test/support/cli.ts";

const CASES = sharedPath("cases/reading");
const expectationOf = (name: string) => JSON.parse(readFileSync(join(CASES, name, "expected.json"), "utf8"));

test.each(readdirSync(CASES).filter((name) => !expectationOf(name).manual))("%s", (name) => {
  const { typed, repeated, projects, replies, discover, env: variable = "" } = expectationOf(name);
  const folder = join(CASES, name);
  const home = join(folder, "home");
  expect(existsSync(home)).toBe(discover === true);
  const paths = discover
    ? []
    : readdirSync(folder).flatMap((file) => (file === "expected.json" ? [] : join(folder, file)));
  const unset = { CLAUDE_CONFIG_DIR: "", CODEX_HOME: "", XDG_CONFIG_HOME: "", XDG_DATA_HOME: "" };
  const env = discover
    ? { HOME: home, ...unset, ...Object.fromEntries(variable ? [variable.split("=")] : []) }
    : {};
  const { pcse } = scratchCli();

  const { stdout, stderr } = pcse(["sessions", ...paths], { env });
  expect(stderr).not.toContain("warning");
  const sessions = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const exchanges = sessions.flatMap((session) => session.exchanges).filter(({ via }) => via !== "machine");
  expect(exchanges.map(({ user }) => user)).toEqual(typed);
  if (replies) expect(exchanges.map(({ assistant }) => assistant)).toEqual(replies);
  if (projects) expect(sessions.map(({ project }) => project)).toEqual(projects);
  if (!repeated) return;
  expect(pcse(["run", ...paths]).stdout).not.toMatch(/\d times, in \d+ session/);
  pcse(["scan", ...paths]);
  // A "never" that the person did type, once, is rightly proposed.
  const isTypedOnce = ({ evidence }) => evidence.length === 1 && typed.includes(evidence[0].quote);
  expect(
    pcse(["rules", "--json"])
      .json()
      .filter((item) => !isTypedOnce(item)),
  ).toEqual(repeated);
});
