import { randomUUID } from "node:crypto";
import { decide, type Examined } from "@pcse/profile";
import { type Decision, PcseError } from "@pcse/types";
import { expectList, expectObject, expectString, invalid } from "@pcse/types/internal";
import type { Context } from "../context/context.ts";
import { expectId, optional } from "./arguments.ts";
import { factsIn, profileOf } from "./history.ts";
import { examine } from "./ingest.ts";
import { shortDigest } from "./recorder.ts";
import { saveDecisions } from "./save.ts";

export interface Feedback {
  /** Raises or lowers the strength of the items in `ids`. It never accepts or rejects one. */
  rating?: "helpful" | "unhelpful" | undefined;
  /** The ids of a briefing's lines, or Profile Codes. Those that name no stored item are passed over. */
  ids?: readonly string[] | undefined;
  /** Learned from, like any message. A preference that it asks for is not lowered. */
  comment?: string | undefined;
  /** Sending it again changes nothing. */
  feedback_id?: string | undefined;
}

export interface FeedbackResult {
  duplicate: boolean;
  /** The ids of the items whose strength moved. */
  rated: string[];
  /** What the comment seemed to say. */
  candidates: Examined[];
}

export async function feedback(context: Context, userId: string, given: Feedback): Promise<FeedbackResult> {
  const fields = expectObject(given, "feedback");
  const rating = optional(fields.rating, "rating", expectRating);
  const ids = new Set(optional(fields.ids, "ids", (value, field) => expectList(value, field, expectString)));
  const comment = optional(fields.comment, "comment", expectString);
  if (!rating && !comment)
    throw new PcseError("invalid_input", "Feedback needs a rating or a comment.", { field: "rating" });
  const receipt = `feedback ${shortDigest(optional(fields.feedback_id, "feedback_id", expectId) ?? randomUUID())}`;
  const saveComment =
    comment && (await examine(context, { user_id: userId, message_id: receipt, content: comment }));

  return context.store.write(userId, async (transaction) => {
    if (!(await transaction.claim(receipt))) return { duplicate: true, rated: [], candidates: [] };
    const profile = rating && ids.size > 0 && profileOf(context, await factsIn(transaction));
    const candidates = saveComment ? (await saveComment(transaction)).candidates : [];
    const decisions: Decision[] = [];
    if (profile) {
      // "Unhelpful: too long" faults the answer for ignoring "short answers", and not that line.
      const spared = new Set(rating === "unhelpful" ? candidates.map(({ code }) => code) : []);
      for (const { id, code = id } of profile.items) {
        if ((ids.has(id) || ids.has(code)) && !spared.has(code))
          decisions.push(await decide(profile, { action: rating, id, at: context.now() }));
      }
      await saveDecisions(transaction, decisions);
    }
    return { duplicate: false, rated: decisions.map(({ item_id }) => item_id), candidates };
  });
}

function expectRating(value: unknown, field: string): "helpful" | "unhelpful" {
  if (value !== "helpful" && value !== "unhelpful") throw invalid(field, '"helpful" or "unhelpful"', value);
  return value;
}
