import { verifyFile } from "@pcse/core";
import { PcseError } from "@pcse/types";
import { defineCommand } from "../command.ts";
import { plain, table } from "../table.ts";
import { print, printJson } from "../terminal.ts";

export default defineCommand("verify", "Check that a state file or a hash record is intact", [
  "pcse verify me.pcse.json",
])
  .argument("<file>", "a state file or a hash record, or - for standard input")
  .option("--json", "print the result as JSON")
  .action(async (file: string, flags: { json?: boolean }) => {
    const result = await verifyFile(file).catch((error: unknown) => {
      if (flags.json && PcseError.is(error))
        printJson({ valid: false, code: error.code, message: error.message });
      throw error;
    });
    if (flags.json) printJson({ valid: true, ...result });
    else if (result.kind === "hash") print(`The hash record is intact: ${result.hash}`);
    else {
      const hashes = Object.entries(result.hashes).map(([name, hash]) => [plain(name), hash]);
      if (result.style) hashes.push(["style", result.style]);
      print(["The state file is intact.", ...table(hashes)].join("\n  "));
    }
  });
