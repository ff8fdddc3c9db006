import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { homeVariables, scratchFolder } from "../../../test/support/scratch.ts";
import { catchUp, draftBriefing } from "../src/index.ts";
import { HISTORY, writeSession } from "./memory/history.ts";
import { everything, ME, opened } from "./memory/support.ts";

it("stores a draft only when it is kept, as a scan would have, and reads no file again", async () => {
  const env = homeVariables(scratchFolder());
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const session of HISTORY)
    writeSession(join(env.CLAUDE_CONFIG_DIR, "projects/shop"), session, `${session.session_id}.jsonl`);

  const draft = await draftBriefing({});
  expect(draft?.briefing.text).toContain("short");
  expect(existsSync(env.PCSE_HOME)).toBe(false);

  await draft?.keep();
  const [own, scanned] = [await opened({ home: env.PCSE_HOME }), await opened()];
  expect(await catchUp(own, undefined)).toMatchObject({ files_read: 0, files_unchanged: HISTORY.length });
  await scanned.scan(ME);
  expect(await everything(own)).toEqual(await everything(scanned));
  expect(await draftBriefing({})).toBeUndefined();
});
