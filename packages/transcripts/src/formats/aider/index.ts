import { dirname, resolve } from "node:path";
import type { FileContext, Format, RecordReader } from "../../format.ts";
import { asTime } from "../../json.ts";
import { nameOf } from "../common/folders.ts";
import { HeldLines } from "../common/held-lines.ts";
import { countPrompts, toExchanges } from "../common/steps.ts";
import { blocksOf } from "./blocks.ts";
import { isScripted, modelOf, stepsOf } from "./session.ts";

const HISTORY = ".aider.chat.history.md";
const SESSION_START = /^# aider chat started at (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\s*$/;
const CACHE = /(^|\/)\.aider(?:\.tags\.cache[^/]*)?\/$/;

function open(file: FileContext): RecordReader {
  const cwd = nameOf(file.path) === HISTORY ? dirname(resolve(file.path)) : undefined;
  let startedAt: string | undefined;
  const lines = new HeldLines();

  const emit = (): void => {
    const blocks = blocksOf(lines.take());
    const steps = stepsOf(blocks, file);
    if (countPrompts(steps) === 0) file.exclude("empty session");
    else if (isScripted(blocks)) file.exclude("scripted run");
    else
      file.emit({
        model: modelOf(blocks),
        cwd,
        started_at: asTime(startedAt),
        exchanges: toExchanges(steps),
      });
  };

  return {
    push(line) {
      const start = SESSION_START.exec(String(line))?.[1];
      if (start === undefined) {
        lines.push(String(line));
        return;
      }
      if (startedAt) emit();
      startedAt = start;
    },
    end: emit,
  };
}

export const aider: Format = {
  name: "aider",
  title: "Aider",
  recognizesText: (head) => SESSION_START.test(head.trimStart().split(/[\r\n]/, 1)[0] ?? ""),
  open,
  locations: (_home, { AIDER_CHAT_HISTORY_FILE: path }) => (path ? [resolve(path)] : []),
  inProject: HISTORY,
  picks: (path) => nameOf(path) === HISTORY,
  ignores: (path) => CACHE.test(path),
};
