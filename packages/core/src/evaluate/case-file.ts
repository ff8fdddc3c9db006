import { PcseError } from "@pcse/types";
import { isObject, messageOf } from "@pcse/util";
import { readTextFile } from "../intake/json-file.ts";
import { type EvaluationCase, expectCase } from "./case.ts";

/** The cases of a file: one case, a list, `{cases}`, or JSON Lines. */
export async function readCases(path: string): Promise<EvaluationCase[]> {
  const values = parse(await readTextFile(path), path);
  if (values.length === 0) throw new PcseError("invalid_input", `${path} holds no evaluation cases.`);
  return values.map(({ place, value }) => {
    try {
      return expectCase(value, place);
    } catch (cause) {
      throw new PcseError("invalid_input", `${path}, ${place}: ${messageOf(cause)}`, { cause });
    }
  });
}

function parse(text: string, path: string): { place: string; value: unknown }[] {
  const lines = text.split(/\r\n?|\n/);
  const isJsonLines = lines.filter((line) => /^\{.*\}\s*$/.test(line)).length > 1 && !/^\s*\[/.test(text);
  const read = (json: string, place: string): unknown => {
    try {
      return JSON.parse(json);
    } catch (cause) {
      throw new PcseError("invalid_input", `${place}: not valid JSON (${messageOf(cause)}).`, { cause });
    }
  };
  if (isJsonLines || text.trim() === "") {
    return lines.flatMap((line, index) => {
      const place = `line ${index + 1}`;
      return line.trim() === "" ? [] : [{ place, value: read(line, `${path}, ${place}`) }];
    });
  }
  const whole = read(text, path);
  const list = isObject(whole) && "cases" in whole ? whole.cases : whole;
  return [list].flat().map((value, index) => ({ place: `case ${index + 1}`, value }));
}
