import { PcseError } from "@pcse/types";
import { withMarkedBlock } from "./marked-block.ts";
import { openTextFile } from "./settings/text-file.ts";

/** An instruction file, such as AGENTS.md, in which PCSE keeps one marked block. It need not exist yet. */
export interface MarkedFile {
  /** The file's text outside the block. */
  rest: string;
  /** Makes `content` the block, or takes the block out if it is empty. False if the file was so already. */
  keep(content: string): boolean;
}

export function openMarkedFile(path: string): MarkedFile {
  const file = openTextFile(path);
  const before = file.text ?? "";
  let rest: string;
  try {
    rest = withMarkedBlock(before, "");
  } catch (error) {
    throw PcseError.is(error) ? new PcseError(error.code, `${path}: ${error.message}`) : error;
  }
  return {
    rest,
    keep(content) {
      const after = withMarkedBlock(before, content);
      if (after !== before) file.write(after);
      return after !== before;
    },
  };
}
