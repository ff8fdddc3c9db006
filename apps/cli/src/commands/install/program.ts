import { realpathSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";

/** Folders that are put on the PATH for one shell or one command, and then removed. */
const SHORT_LIVED = /multishells|node_modules|[\\/](?:tmp|T|run)[\\/]/;

/** The words that start this copy of pcse from any folder, with any PATH: an editor often has its own. */
export function thisProgram(): string[] {
  const script = realpathSync(process.argv[1] ?? "");
  // PowerShell does not run a quoted path, which Node's is under "Program Files".
  return [process.platform === "win32" ? "node" : lastingNode(), script];
}

/** A link to this Node, such as Homebrew's, outlives the versioned folder that it points into. */
function lastingNode(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const links = folders
    .map((folder) => join(folder, "node"))
    .filter((path) => isAbsolute(path) && !SHORT_LIVED.test(path));
  return links.find(isThisNode) ?? process.execPath;
}

function isThisNode(path: string): boolean {
  try {
    return realpathSync(path) === process.execPath;
  } catch {
    return false;
  }
}
