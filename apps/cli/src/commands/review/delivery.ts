import { LOCAL_USER, type Pcse, standingOf } from "@pcse/core";

type Step = [command: string, purpose: string];

const BY_HAND: Step = ["pcse brief --chatgpt", "print them for a chat's custom instructions"];

/** What it still takes for accepted rules to reach a session. */
export async function deliverySteps(pcse: Pcse): Promise<Step[]> {
  const records = await pcse.records(LOCAL_USER);
  const { delivery, agent = "AGENT" } = await standingOf(records, []);
  if (delivery === "hooks") return [["pcse brief", "what your next session will be told"]];
  if (delivery === "by hand") return [BY_HAND];
  // Drafts that came by paste have no stored session to say where the person works.
  return [
    [`pcse install ${agent}`, "give them to each new session of your coding agent"],
    records.length === 0 ? BY_HAND : ["pcse brief", "see what a session would be told"],
  ];
}
