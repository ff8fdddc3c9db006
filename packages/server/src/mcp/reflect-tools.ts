import { randomUUID } from "node:crypto";
import type { McpServer } from "@modelcontextprotocol/server";
import { LOCAL_USER, type Pcse, type PreparedPacket } from "@pcse/core";
import { PcseError } from "@pcse/types";
import { counted } from "@pcse/util";
import { toStandardJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { described, optional } from "../fields.ts";
import { ADDS, READS, reply } from "./results.ts";

/** Claude Code cuts a tool's result at 25,000 tokens, and our count is an estimate. */
const DEFAULT_BUDGET = 16_000;
const PACKETS_KEPT = 4;

const packetInput = v.object({
  project: optional(v.string(), "A project's folder or name. By default, every project."),
  budget: optional(v.pipe(v.number(), v.integer()), `In tokens; ${DEFAULT_BUDGET} by default.`),
});

const answerInput = v.object({
  packet_id: described(v.string(), "As reflect_packet gave it."),
  answer: described(
    v.union([v.looseObject({ rules: v.array(v.unknown()) }), v.string()]),
    'The JSON object that the packet asks for: {"rules": [{"text", "kind", "cites": [{"n", "words"}]}]}.',
  ),
});

/** The packets stay here, so that an answer is checked against the person's real words and not the agent's copy. */
export function addReflectTools(server: McpServer, pcse: Pcse): void {
  const packets = new Map<string, PreparedPacket["packet"]>();

  server.registerTool(
    "reflect_packet",
    {
      title: "Read the reflection packet",
      description:
        "Gives what this person typed in past sessions, redacted, with the task of drafting their standing rules. Call it only when they ask you to reflect on their history. Do the task, and pass the result to reflect_answer.",
      inputSchema: toStandardJsonSchema(packetInput),
      annotations: READS,
      // Without this, Claude Code shows its model only the start of a result over 50,000 characters.
      _meta: { "anthropic/maxResultSizeChars": 500_000 },
    },
    async ({ project, budget = DEFAULT_BUDGET }) => {
      const { packet } = await pcse.preparePacket(LOCAL_USER, { project: project || undefined, budget });
      const id = randomUUID().slice(0, 8);
      packets.set(id, packet);
      for (const old of [...packets.keys()].slice(0, -PACKETS_KEPT)) packets.delete(old);
      const unread = packet.left_out?.unread ?? 0;
      const rest =
        unread > 0 ? ` ${counted(unread, "message")} did not fit; a later packet goes on with them.` : "";
      // No structured copy, since some clients would show the model that in place of the text.
      return reply(`${packet.prompt}\n\nPass that object to reflect_answer, with packet_id "${id}".${rest}`);
    },
  );

  server.registerTool(
    "reflect_answer",
    {
      title: "Hand in drafted rules",
      description:
        "Checks the rules that you drafted from a reflect_packet, and stores those whose citations hold as proposals. They are in no briefing until the person accepts them.",
      inputSchema: toStandardJsonSchema(answerInput),
      annotations: ADDS,
    },
    async ({ packet_id, answer }) => {
      const packet = packets.get(packet_id);
      if (!packet) throw new PcseError("not_found", "No packet has that id. Call reflect_packet first.");
      const { proposed, known, dropped, false_citations } = await pcse.recordAnswer(
        LOCAL_USER,
        packet,
        answer,
      );
      const result = {
        proposed: proposed.length,
        known: known.length,
        dropped,
        false_citations,
        message: `${counted(proposed.length, "rule")} proposed. None has any effect until the person accepts it in "pcse review". Tell them; do not run it yourself.`,
      };
      return reply(JSON.stringify(result), result);
    },
  );
}
