import type { Format } from "../format.ts";
import { claudeCode } from "./claude-code/index.ts";
import { pcse } from "./pcse/index.ts";

/** Every format. Of two that recognise as many of a file's records, the earlier reads it. */
export const FORMATS: readonly Format[] = [pcse, claudeCode];
