/** Editors give Windows folders as the path of a URI, `/c:/code`, and some programs with the prefix `\\?\`. */
const DRIVE = /^(?:\/|[\\/]{2}\?[\\/])([a-z])(?::|%3A)(?=[\\/]|$)/i;

/** A folder as its own system writes it, from any of the forms in which tools record one. */
export function plainFolder(recorded: string): string {
  let folder = recorded;
  if (folder.startsWith("file:///")) {
    folder = folder.slice("file://".length);
    try {
      folder = decodeURIComponent(folder);
    } catch {
      // It was not escaped after all.
    }
  }
  return folder.replace(DRIVE, (_, letter: string) => `${letter.toUpperCase()}:`);
}

const HOME_FOLDER =
  /^(?:(?:[a-z]:|\/mnt\/[a-z]|\/[a-z]|\/var|\/\/wsl[^/]*\/[^/]+)?\/(?:Users|home)\/[^/]+|\/root|~)$/i;

/** Anyone's home folder, on any system. Paths here have forward slashes, and none at the end. */
export const isHome = (path: string): boolean =>
  HOME_FOLDER.test(path) || path === (process.env.HOME ?? process.env.USERPROFILE)?.replaceAll("\\", "/");

const SHELF =
  /^(?:code|src|dev|git|github|repos?|repositories|projects?|work|workspaces?|sources?|documents|desktop|developer|development|tmp|temp|srv|opt|var|mnt|data|[a-z]:)$/i;

/** Whether a name is that of a folder in which people keep many projects. */
export const namesShelf = (name: string): boolean => SHELF.test(name);

export const leafOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

/** Whether a folder holds many projects, and is none itself. */
export const isShelf = (path: string): boolean => path === "" || isHome(path) || namesShelf(leafOf(path));
