import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startSandbox } from "./support/sandbox.ts";

const EXCHANGE = { via: "prompt", user: "Add a tax field", assistant: "It is added." };

test("Copilot CLI's own history is found and read", async () => {
  const box = await startSandbox("copilot");
  box.answerWith(() => EXCHANGE.assistant);
  await box.run("copilot", ["-s", "-p", EXCHANGE.user]);
  expect(JSON.parse(await box.pcse("sessions"))).toMatchObject({
    source: "copilot-cli",
    project: "shop",
    exchanges: [EXCHANGE],
  });
});

test("what opencode exports is the session in its database, and counts once beside it", async () => {
  const box = await startSandbox("opencode");
  box.answerWith(() => EXCHANGE.assistant);
  await box.run("opencode", ["run", EXCHANGE.user]);
  const stored = JSON.parse(await box.pcse("sessions"));
  expect(stored).toMatchObject({ source: "opencode", exchanges: [EXCHANGE] });

  const { stdout, stderr } = await box.run("opencode", ["export", stored.session_id]);
  const exported = join(box.project, "export.json");
  for (const text of [stdout, stderr + stdout]) {
    writeFileSync(exported, text);
    expect(JSON.parse(await box.pcse("sessions", exported))).toEqual(stored);
  }
  expect(JSON.parse(await box.pcse("sessions", exported, join(box.home, ".local/share/opencode")))).toEqual(
    stored,
  );
});
