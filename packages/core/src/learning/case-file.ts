import { open } from "node:fs/promises";
import { openTextFile } from "@pcse/hooks/internal";
import { PcseError } from "@pcse/types";
import { isObject, messageOf } from "@pcse/types/internal";
import { type EvaluationCase, expectCase } from "./case.ts";

const HEAD_BYTES = 1 << 20;
const CASE_KEY = /[{,]\s*"(?:user_query|expected_active_profile_codes)"\s*:/;

/** Whether a file looks like evaluation cases. Anything that cannot be read does not. */
export async function holdsCases(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  try {
    const head = await file?.read({ buffer: Buffer.alloc(HEAD_BYTES) });
    // Without its zero bytes, UTF-16 shows its ASCII as any other encoding does.
    const text = head?.buffer.toString("latin1", 0, head.bytesRead).replaceAll("\0", "") ?? "";
    return CASE_KEY.test(text) && !/[{,]\s*"exchanges"\s*:/.test(text);
  } catch {
    return false;
  } finally {
    await file?.close();
  }
}

/** The cases of a file: one case, a list, `{cases}`, or JSON Lines. */
export async function readCases(path: string): Promise<EvaluationCase[]> {
  const { text } = openTextFile(path);
  if (text === undefined) throw new PcseError("not_found", `${path} does not exist. Check the path.`);
  const values = parse(text, path);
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
