import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A new empty folder. setup.ts removes it when the test file ends. */
export const scratchFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "pcse-")));

/** Every variable through which PCSE finds an agent's folders or its own, pointed into `home`. */
export const homeVariables = (home: string) => ({
  HOME: home,
  USERPROFILE: home,
  APPDATA: join(home, "AppData", "Roaming"),
  LOCALAPPDATA: join(home, "AppData", "Local"),
  CLAUDE_CONFIG_DIR: join(home, ".claude"),
  CODEX_HOME: join(home, ".codex"),
  GEMINI_CLI_HOME: home,
  CURSOR_CONFIG_DIR: join(home, ".cursor"),
  COPILOT_HOME: join(home, ".copilot"),
  PI_CODING_AGENT_DIR: join(home, ".pi", "agent"),
  QWEN_HOME: join(home, ".qwen"),
  CLINE_DIR: join(home, ".cline"),
  // Empty, these leave each tool's history at its usual place below the folders above.
  PI_CODING_AGENT_SESSION_DIR: "",
  QWEN_RUNTIME_DIR: "",
  CLINE_DATA_DIR: "",
  CLINE_SESSION_DATA_DIR: "",
  GOOSE_PATH_ROOT: "",
  AIDER_CHAT_HISTORY_FILE: "",
  VSCODE_APPDATA: "",
  VSCODE_PORTABLE: "",
  XDG_CONFIG_HOME: join(home, ".config"),
  XDG_DATA_HOME: join(home, ".local", "share"),
  XDG_STATE_HOME: join(home, ".local", "state"),
  XDG_CACHE_HOME: join(home, ".cache"),
  PCSE_HOME: join(home, "pcse"),
});
