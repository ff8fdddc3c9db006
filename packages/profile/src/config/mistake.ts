import { PcseError } from "@pcse/types";
import type { Config } from "./config.ts";

export function configMistake(file: keyof Config, key: string, problem: string): PcseError {
  return new PcseError("invalid_input", `${file}.json: ${key || "the file"} ${problem}.`, { field: key });
}
