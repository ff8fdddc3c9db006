import { join } from "node:path";
import { expect, test } from "vitest";
import { findHistories } from "../../src/index.ts";
import { folderOf } from "../support.ts";

test.each([
  ["CODEX_HOME", ".codex", "archived_sessions"],
  ["GEMINI_CLI_HOME", "", ".gemini/tmp"],
  ["XDG_DATA_HOME", ".local/share", "opencode/storage/message"],
  ["CURSOR_CONFIG_DIR", ".cursor", "projects/srv-bakery/agent-transcripts"],
])("%s takes the place of ~/%s", async (variable, usual, history) => {
  const home = folderOf({ [join(usual, history, "a")]: "", [join("moved", history, "a")]: "" });
  const env = { HOME: home, USERPROFILE: home };
  expect(await findHistories(env)).toEqual([join(home, usual, history)]);
  expect(await findHistories({ ...env, [variable]: join(home, "moved") })).toEqual([
    join(home, "moved", history),
  ]);
});
