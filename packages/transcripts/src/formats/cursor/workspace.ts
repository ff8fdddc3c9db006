import { join } from "node:path";
import { namesIn } from "../common/folders.ts";

const encode = (name: string): string => name.replace(/[^a-z\d]+/gi, "-").replace(/^-|-$/g, "");

function findBelow(folder: string, encoded: string): string | undefined {
  for (const name of namesIn(folder)) {
    const start = encode(name);
    if (start === encoded) return join(folder, name);
    const isOnTheWay = start !== "" && encoded.startsWith(`${start}-`);
    const found = isOnTheWay ? findBelow(join(folder, name), encoded.slice(start.length + 1)) : undefined;
    if (found) return found;
  }
  return undefined;
}

/**
 * The folder that a name such as `srv-my-shop` stands for. Dashes replace slashes, dots and spaces alike,
 * so only the disk can tell which.
 */
export function findWorkspace(name: string): string | undefined {
  const encoded = encode(name);
  return process.platform === "win32"
    ? findBelow(`${encoded[0]}:\\`, encoded.slice(2))
    : findBelow("/", encoded);
}
