import { cpSync } from "node:fs";
import { BRIEFING_HEADING } from "../../../packages/text/src/index.ts";
import { scratchCli } from "../../support/cli.ts";
import type { ModelRequest } from "./mock-model.ts";
import type { Sandbox } from "./sandbox.ts";

const SUBJECTS =
  "coupon voucher parcel pallet refund receipt supplier courier barcode bundle rebate locker crate tariff kiosk hamper";
const ruleOn = (subject: string, index: number) =>
  `Give every ${subject} the code K${index}Q, and then make sure that it is right before you go on`;

let prepared: { folder: string; rule: string; subject: string } | undefined;

/** Adds more rules than a briefing holds, and gives one that it has no room for. The work is done once, and copied. */
export function addRules(box: Sandbox) {
  if (!prepared) {
    const { pcse, env } = scratchCli();
    const rules = SUBJECTS.split(" ").map((subject, index) => ({ subject, rule: ruleOn(subject, index) }));
    for (const { rule } of rules) pcse(["rules", "add", rule]);
    const briefing = pcse(["brief"]).stdout;
    prepared = { folder: env.PCSE_HOME, ...rules.findLast(({ rule }) => !briefing.includes(rule)) };
  }
  cpSync(prepared.folder, box.env.PCSE_HOME, { recursive: true });
  return prepared;
}

export const timesIn = ({ text }: ModelRequest, part: string) => text.split(part).length - 1;

/** How many briefings the whole request holds. */
export const briefingsIn = (request: ModelRequest) => timesIn(request, BRIEFING_HEADING);
