import { analyze, styleIn } from "@pcse/core";
import { contrast, isMeasured, type Style } from "@pcse/style";
import type { Series } from "@pcse/transcripts";
import { PcseError } from "@pcse/types";
import { titleOf } from "@pcse/util";
import { warnOfProblems, withProgress } from "../../reading.ts";
import { print, printJson } from "../../terminal.ts";
import { differenceLines } from "./screen.ts";

export async function compareStyles(
  pathA: string,
  pathB: string | undefined,
  flags: { json?: boolean },
): Promise<void> {
  const a = await readStyle(pathA, pathB === undefined ? "series_a" : undefined);
  const b = await readStyle(pathB ?? pathA, pathB === undefined ? "series_b" : undefined);
  const { cosine, differences } = contrast(a, b);
  if (flags.json) printJson({ cosine, similarity: (cosine + 1) / 2, baseline: a.baseline, differences });
  else print([`style  cosine  ${cosine.toFixed(6)}`, ...differenceLines(differences)].join("\n"));
}

async function readStyle(path: string, series: Series | undefined): Promise<Style> {
  const history = await withProgress((onProgress) =>
    analyze([path], { scorers: [], series, onProgress }),
  ).catch((error: unknown) => {
    const lacksSeries = series && PcseError.is(error) && error.message.includes(series);
    throw lacksSeries
      ? new PcseError("invalid_input", "Give two inputs, or one file with two series.")
      : error;
  });
  warnOfProblems(history.intake);
  const style = styleIn(history);
  if (style && isMeasured(style)) return style;
  const fault = style
    ? "has too little data for a style, which needs 20 messages in two sessions or more"
    : "holds scores and no style. Name the history itself, or write the file again with this release";
  throw new PcseError("not_found", `${titleOf(path)} ${fault}.`);
}
