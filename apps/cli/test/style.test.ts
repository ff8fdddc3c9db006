import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoPath, scratchCli } from "../../../test/support/cli.ts";

function setUp() {
  const cli = scratchCli();
  const write = (name: string, count: number, messages: string[]) => {
    const exchanges = messages.map((user) => ({ user, assistant: `As to ${user}` }));
    const lines = Array.from({ length: count }, (_, index) =>
      JSON.stringify({ session_id: `${name}${index}`, exchanges }),
    );
    writeFileSync(join(cli.home, name), lines.join("\n"));
  };
  write("terse", 20, ["fix the zorble", "yes", "add a test"]);
  write("curious", 20, [
    "Could you explain how the login works, before we change anything?",
    "Why does it need two tokens?",
  ]);
  write("new", 1, ["fix the login"]);
  return cli;
}

test("style shows the traits and the shared terms, and its JSON has a unit embedding", () => {
  const { pcse } = setUp();
  const { stdout } = pcse(["style", "terse"]);
  expect(stdout).toMatch(/Length of a message +2\.1 words .* low/);
  expect(stdout).toMatch(/Time between messages +too little data/);
  expect(stdout).toMatch(/zorble +20 messages, in 20 sessions/);

  const { traits, embedding, hash } = pcse(["style", "curious", "--json"]).json();
  expect(traits.explores.value).toBe(1);
  expect(Math.hypot(...embedding)).toBeCloseTo(1);
  pcse(["run", "curious", "--out", "me.json"]);
  expect(pcse(["style", "me.json", "--json"]).json().hash).toBe(hash);
  expect(pcse(["verify", "me.json"]).stdout).toContain(hash);
});

test("compare --style takes histories and state files, and says why one has no style", () => {
  const { pcse } = setUp();
  pcse(["scan", "terse"]);
  expect(pcse(["export", "--out", "me.json"]).status).toBe(0);
  const compare = (...paths: string[]) => pcse(["compare", ...paths, "--style", "--json"]);
  expect(compare("terse", "me.json").json().cosine).toBeCloseTo(1);
  expect(compare("terse", "curious").json().cosine).toBeLessThan(0.3);
  expect(compare("terse", "new")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("new has too little data"),
  });
  expect(compare("terse", repoPath("fixtures/releases/0.1.0/state.pcse.json")).stderr).toContain(
    "holds scores and no style",
  );
});
