import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findHistories, findToolHistories } from "../../src/index.ts";
import { folderOf } from "../support.ts";

test.each([
  ["CODEX_HOME", ".codex", "archived_sessions"],
  ["GEMINI_CLI_HOME", "", ".gemini/tmp"],
  ["XDG_DATA_HOME", ".local/share", "opencode/storage/message"],
  ["CURSOR_CONFIG_DIR", ".cursor", "projects/srv-bakery/agent-transcripts"],
  ["COPILOT_HOME", ".copilot", "session-state"],
  ["PI_CODING_AGENT_DIR", ".pi/agent", "sessions"],
  ["PI_CODING_AGENT_SESSION_DIR", ".pi/agent/sessions", ""],
  ["QWEN_HOME", ".qwen", "projects"],
  ["QWEN_RUNTIME_DIR", ".qwen", "projects"],
  ["CLINE_DIR", ".cline", "data/sessions"],
  ["CLINE_DATA_DIR", ".cline/data", "tasks"],
])("%s takes the place of ~/%s", async (variable, usual, history) => {
  const home = folderOf({ [join(usual, history, "a")]: "", [join("moved", history, "a")]: "" });
  const env = { HOME: home, USERPROFILE: home };
  expect(await findHistories(env)).toEqual([join(home, usual, history)]);
  expect(await findHistories({ ...env, [variable]: join(home, "moved") })).toEqual([
    join(home, "moved", history),
  ]);
});

const on = (platform: string) => {
  const real = process.platform;
  Object.defineProperty(process, "platform", { value: platform });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: real }));
};

test.each([
  ["linux", ".config", ".local/share/goose"],
  ["darwin", "Library/Application Support", ".local/share/goose"],
  ["win32", "AppData/Roaming", "AppData/Roaming/Block/goose/data"],
])("on %s, editors' chats are under ~/%s and Goose's under ~/%s", async (platform, settings, goose) => {
  const places = {
    cline: `${settings}/Cursor/User/globalStorage/kilocode.kilo-code/tasks`,
    "vscode-copilot-chat": `${settings}/Code - Insiders/User/workspaceStorage/a1/chatSessions`,
    goose: `${goose}/sessions`,
  };
  const home = folderOf(Object.fromEntries(Object.values(places).map((place) => [`${place}/a`, ""])));
  on(platform);
  const found = await findToolHistories({ HOME: home, USERPROFILE: home });
  expect(found.map(({ source, paths }) => [source, paths])).toEqual(
    Object.entries(places).map(([source, place]) => [source, [join(home, place)]]),
  );
});

test.each([
  ["GOOSE_PATH_ROOT", "", "data/sessions"],
  ["VSCODE_PORTABLE", "", "user-data/User/globalStorage/emptyWindowChatSessions"],
  ["AIDER_CHAT_HISTORY_FILE", "chat.md", "chat.md"],
])("%s names a place of its own", async (variable, named, history) => {
  const home = folderOf({ [history]: "" });
  expect(await findHistories({ HOME: home, USERPROFILE: home, [variable]: join(home, named) })).toEqual([
    join(home, history),
  ]);
});
