import { readFolders } from "@pcse/hooks/internal";
import { projectOf } from "@pcse/transcripts";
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
    return cwd === undefined ? session : { ...session, cwd, project: projectOf(cwd) };
  };
}
