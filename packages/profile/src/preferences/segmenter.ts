import { words } from "@pcse/text";
import { readTextFile } from "../config/text-file.ts";
import { hasChinese } from "./normalise.ts";

/** High enough that a user's term is never cut in two. */
const USER_TERM_FREQUENCY = 100_000;
const CHINESE_RUN = /([\u4e00-\u9fff]+)/;

type Cut = (text: string) => string[];
const loaded = new Map<string | null, Promise<Cut>>();

/** The words of a text, in lower case. jieba takes a third of a second to load, so only Chinese text loads it. */
export async function segment(text: string, dictionaryPath: string | null): Promise<string[]> {
  if (!hasChinese(text)) return words(text);
  const loading = loaded.get(dictionaryPath) ?? loadJieba(dictionaryPath);
  loaded.set(dictionaryPath, loading);
  const cut = await loading;
  return text.split(CHINESE_RUN).flatMap((part) => (hasChinese(part) ? cut(part) : words(part)));
}

async function loadJieba(dictionaryPath: string | null): Promise<Cut> {
  const [{ Jieba }, { dict }] = await Promise.all([
    import("@node-rs/jieba"),
    import("@node-rs/jieba/dict.js"),
  ]);
  const jieba = Jieba.withDict(dict);
  if (dictionaryPath) {
    const terms = (await readTextFile(dictionaryPath)).match(/^[^\S\r\n]*[^\s#]\S*/gm) ?? [];
    jieba.loadDict(
      new TextEncoder().encode(terms.map((term) => `${term.trim()} ${USER_TERM_FREQUENCY}\n`).join("")),
    );
  }
  return (text) => jieba.cut(text, false);
}
