import { PcseError } from "@pcse/types";
import { asList, asObject } from "../../json.ts";

const LINK = /^https:\/\/\S+$/;
const CHATS_ARCHIVE = /\bconversations(-\d{1,6})?\.zip\b/;

/** The names of the archives with chats that a manifest links to. Any other record has none. */
export function linkedArchives(record: unknown): string[] {
  const entries = Object.values(asObject(record)).flatMap(asList);
  return entries.flatMap((entry) => {
    const fields = typeof entry === "string" ? [entry] : Object.values(asObject(entry));
    const texts = fields.filter((field) => typeof field === "string");
    if (!texts.some((text) => LINK.test(text))) return [];
    const name = texts
      .map((text) => (/\s/.test(text) ? undefined : CHATS_ARCHIVE.exec(text)?.[0]))
      .find(Boolean);
    return name ?? (texts.includes("conversations") ? "conversations-000.zip" : []);
  });
}

/** The links are not repeated, since whoever has one can fetch the chats. */
export const manifestError = (archives: string[]): PcseError =>
  new PcseError(
    "invalid_input",
    "this is the manifest of a Claude.ai export, which holds only links. " +
      `Open it, download ${[...new Set(archives)].join(" and ")} in your browser, and read that instead`,
  );
