import { open } from "node:fs/promises";
import { readTextFile } from "@pcse/profile/internal";
import { PcseError } from "@pcse/types";
import { encodingOf, isObject, messageOf } from "@pcse/types/internal";
import { type EvaluationCase, expectCase } from "./case.ts";

const HEAD_BYTES = 1 << 20;
const CASE_KEY = /[{,]\s*"(?:user_query|expected_active_profile_codes)"\s*:/;

/** Whether a file looks like evaluation cases. Anything that cannot be read does not. */
export async function holdsCases(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  try {
    const head = await file?.read({ buffer: Buffer.alloc(HEAD_BYTES) });
    const bytes = head?.buffer.subarray(0, head.bytesRead) ?? Buffer.alloc(0);
    const text = new TextDecoder(encodingOf(bytes).name).decode(bytes);
    return CASE_KEY.test(text) && !/[{,]\s*"exchanges"\s*:/.test(text);
  } catch {
    return false;
  } finally {
    await file?.close();
  }
}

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
