import { fs } from "../files.ts";
import { foldersPath } from "./folders.ts";
import { givenFolder } from "./given.ts";
import { hookLogPath, olderLogPath } from "./log.ts";
import { remindersPath } from "./reminders.ts";
import { stampsFolder } from "./stamps.ts";
import { startsPath } from "./starts.ts";

/** Deletes all that the hooks noted about sessions. The settings stay: what is installed, and the trial's share. */
export function eraseSessionNotes(home: string): void {
  for (const pathIn of [
    startsPath,
    foldersPath,
    givenFolder,
    remindersPath,
    stampsFolder,
    hookLogPath,
    olderLogPath,
  ]) {
    fs.rmSync(pathIn(home), { recursive: true, force: true });
  }
}
