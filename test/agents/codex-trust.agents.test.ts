import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { converse } from "./support/conversation.ts";
import { briefingsIn } from "./support/rules.ts";
import { startSandbox, writeFiles } from "./support/sandbox.ts";

test("doctor knows whether Codex trusts the hooks, and uninstall leaves the person's own trusted", async () => {
  const box = await startSandbox("codex");
  const exec = async () => {
    expect((await box.run("codex", ["exec", "List the open orders"])).status).toBe(0);
    return box.requests.findLast(({ tools }) => tools.length > 0);
  };
  await box.pcse("rules", "add", "Keep the invoice totals in whole cents");
  await box.pcse("install", "codex", "--yes");
  const settings = JSON.parse(readFileSync(join(box.home, ".codex/hooks.json"), "utf8"));
  settings.hooks.SessionStart.push({ hooks: [{ type: "command", command: "echo The shop closes at six" }] });
  writeFiles(box.home, { ".codex/hooks.json": settings });

  expect(briefingsIn(await exec())).toBe(0);
  expect(await box.run("pcse", ["doctor"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("not trusted"),
  });

  await (await converse(box, "codex", { trustsHooks: true })).quit();
  expect(await box.pcse("doctor")).toContain("No problems found");
  expect(briefingsIn(await exec())).toBe(1);

  await box.pcse("uninstall", "codex", "--yes");
  const after = await exec();
  expect(briefingsIn(after)).toBe(0);
  expect(after.text).toContain("The shop closes at six");
}, 300_000);
