import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../../format.ts";
import { namesIn } from "./folders.ts";

/** VS Code, and the editors built on it, which run its extensions. */
const EDITORS = ["Code", "Code - Insiders", "Code - OSS", "VSCodium", "Cursor", "Windsurf"];
/** In the home folder of a machine that is edited from afar, as under WSL. */
const SERVERS = [".vscode-server", ".vscode-server-insiders", ".cursor-server"];
const FLATPAK = ".var/app/com.visualstudio.code/config/Code";

/** Where desktop programs keep their settings. */
export function settingsFolder(home: string, env: Environment): string {
  if (process.platform === "darwin") return join(home, "Library", "Application Support");
  if (process.platform === "win32") return env.APPDATA || join(home, "AppData", "Roaming");
  return env.XDG_CONFIG_HOME || join(home, ".config");
}

/** The `User` folders of the editors on this machine. */
export function editorUserFolders(home: string, env: Environment): string[] {
  const settings = env.VSCODE_APPDATA || settingsFolder(home, env);
  return [
    ...(env.VSCODE_PORTABLE ? [join(env.VSCODE_PORTABLE, "user-data")] : []),
    ...EDITORS.map((editor) => join(settings, editor)),
    ...SERVERS.map((server) => join(home, server, "data")),
    join(home, FLATPAK),
  ]
    .map((root) => join(root, "User"))
    .filter(existsSync);
}

/** An editor's storage for all windows, and that of each of its profiles. */
export const globalStorages = (user: string): string[] =>
  [user, ...namesIn(join(user, "profiles")).map((profile) => join(user, "profiles", profile))].map((folder) =>
    join(folder, "globalStorage"),
  );
