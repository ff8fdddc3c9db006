import { LOCAL_USER, type Pcse } from "@pcse/core";
import { plain } from "../table.ts";
import { printNote } from "../terminal.ts";

/** A name that fits nothing is taken as it stands, so a typing slip would pass unseen. */
export async function noteUnknownProject(
  pcse: Pcse,
  given: string | undefined,
  taken: string | undefined,
): Promise<void> {
  if (given === undefined || given !== taken) return;
  if (await pcse.hasSessionsIn(LOCAL_USER, given)) return;
  printNote(
    `No session so far was in a project named "${plain(given)}". If you meant a folder, give its path, such as --project .`,
  );
}
