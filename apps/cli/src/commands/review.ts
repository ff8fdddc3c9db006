import { LOCAL_USER, type Pcse } from "@pcse/core";
import type { ProfileItem } from "@pcse/types";
import { counted } from "@pcse/util";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { print, printJson } from "../terminal.ts";
import { printItem, printNext } from "../views/item-view.ts";
import { deliverySteps } from "./review/delivery.ts";
import { walk } from "./review/walk.ts";

export default defineCommand("review", "Decide on each proposal, one key an answer", [
  "pcse review",
  "pcse review --project .",
])
  .option("--project <name|dir>", "only what would hold in this project")
  .addOption(configOption())
  .option("--json", "print the proposals as JSON, and ask nothing")
  .action((flags: StoreFlags & { project?: string }) =>
    withPcse(flags, async (pcse) => {
      const list = (): Promise<ProfileItem[]> => pcse.rules(LOCAL_USER, { project: flags.project });
      const proposals = (await list()).filter(({ status }) => status === "proposed");
      if (flags.json) return printJson(proposals);
      if (proposals.length === 0) {
        print("No proposal is waiting.\n");
        return printNext([
          ["pcse reflect", "have your agent draft some from what you typed"],
          ["pcse scan", "look for new ones with no model"],
          ["pcse rules", "see what is active"],
        ]);
      }
      if (process.stdin.isTTY && process.stdout.isTTY) return review(pcse, proposals, list);
      print(
        `${counted(proposals.length, "proposal")} waiting. There is no terminal to ask in, so nothing was decided.\n`,
      );
      proposals.forEach(printItem);
      print();
      printNext([
        ["pcse rules accept ID…", "use them"],
        ["pcse rules reject ID…", "do not use them"],
      ]);
    }),
  );

async function review(
  pcse: Pcse,
  proposals: ProfileItem[],
  list: () => Promise<ProfileItem[]>,
): Promise<void> {
  const outcomes = await walk(pcse, await pcse.withWholeMessages(LOCAL_USER, proposals), list);
  const tally = (["accepted", "rejected", "forgotten"] as const).flatMap((outcome) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count > 0 ? [`${count} ${outcome}`] : [];
  });
  const left = (await list()).filter(({ status }) => status === "proposed").length;
  print(`${tally.join(", ") || "Nothing decided"}; ${left || "none"} left to review.`);
  if (outcomes.includes("accepted"))
    printNext([...(await deliverySteps(pcse)), ["pcse rules undo ID", "take an answer back"]]);
}
