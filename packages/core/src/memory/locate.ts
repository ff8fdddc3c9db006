import { readFolders } from "@pcse/hooks/internal";
import { plainFolder, projectOf } from "@pcse/transcripts/project";
import type { Session } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { LOCAL_USER } from "../context/location.ts";

/** Where a hook saw a session's folder, that replaces the reader's guess, so that rules stay in their project. */
export function createLocator(
  { briefingsHome }: Context,
  userId: string,
): (session: Session, file: string) => Session {
  let folders: Map<string, string> | undefined;
  return (session, file) => {
    if (userId !== LOCAL_USER || briefingsHome === undefined) return session;
    folders ??= readFolders(briefingsHome);
    const cwd = folders.get(session.session_id ?? "") ?? folders.get(file);
    // For the same folder, the reader has also had the transcript's own record of its repository.
    if (cwd === undefined || plainFolder(cwd) === session.cwd) return session;
    return { ...session, cwd: plainFolder(cwd), project: projectOf(cwd) };
  };
}
