import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { cliPath, scratchCli } from "../../../test/support/cli.ts";
import { API_KEY, startModelServer } from "../../../test/support/model-server.ts";

it("scores with the model that .env names, says so, and asks nothing twice", async () => {
  const server = await startModelServer({
    reply: (body) => (JSON.stringify(body.input).includes("crashes") ? "failure" : "none"),
  });
  const { home, env } = scratchCli();
  const exchanges = ["Add a cart", "It crashes"].map((user) => ({ user, assistant: "Done." }));
  writeFileSync(join(home, "chat.json"), JSON.stringify({ exchanges }));
  writeFileSync(join(home, ".env"), `OPENAI_API_KEY=${API_KEY}\nOPENAI_MODEL=${server.env.OPENAI_MODEL}\n`);
  // The address goes in the environment, so that no failure to read .env could send a request anywhere else.
  const options = { cwd: home, env: { ...env, OPENAI_BASE_URL: server.env.OPENAI_BASE_URL } };

  for (const command of ["run", "score"]) {
    const args = [cliPath, command, "chat.json", "--scorer", "llm", "--json"];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, options);
    expect(stderr).toContain(`sends the text of your conversations to ${server.env.OPENAI_BASE_URL}`);
    expect(stdout).toMatch(/"ratio": ?0\.5/);
  }
  expect(server.requests).toHaveLength(2);
});
