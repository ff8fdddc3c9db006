import { draftRules } from "@pcse/profile/internal";
import { type CheckedAnswer, checkAnswer, type Dropped, isProven, parsePacket } from "@pcse/reflect";
import { quote } from "@pcse/text/redact";
import type { Decision, ProfileItem } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { factsIn, profileOf, scoredHistory } from "../memory/history.ts";
import { saveDecisions } from "../memory/save.ts";
import { sendable } from "../memory/sendable.ts";
import { receiptFor } from "./receipts.ts";

export interface Reflection {
  /** The new proposals. None has any effect until the person accepts it. */
  proposed: ProfileItem[];
  /** The items that the answer named again. They have any new evidence that it cited. */
  known: ProfileItem[];
  /** With their secrets redacted. */
  dropped: Dropped[];
  false_citations: CheckedAnswer["false_citations"];
}

/** Checks a model's answer against the packet that it read, and stores what holds: all of it, or nothing. */
export async function recordAnswer(
  context: Context,
  userId: string,
  givenPacket: unknown,
  answer: unknown,
): Promise<Reflection> {
  const packet = parsePacket(givenPacket);
  // The packet comes back from a file or a client, so its words pass the gate again before any is stored.
  for (const message of packet.messages)
    message.text = (await sendable(message.text, context.config)).replaceAll("\n", " ");
  const { drafts, unproven, dropped, false_citations } = checkAnswer(packet, answer);
  const rules = [...drafts, ...unproven];

  return context.store.write(userId, async (transaction) => {
    const facts = await factsIn(transaction);
    const history = scoredHistory(facts);
    const draftings = await draftRules(profileOf(context, facts, history), rules, {
      isProven,
      at: context.now(),
    });
    const decisions: Decision[] = [];
    const ids = { proposed: new Set<string>(), known: new Set<string>() };
    for (const [index, drafting] of draftings.entries()) {
      if (drafting.outcome === "dropped") {
        dropped.push({ text: rules[index]?.text ?? "", reason: drafting.reason });
        continue;
      }
      ids[drafting.outcome].add(drafting.outcome === "known" ? drafting.item.id : drafting.decision.item_id);
      if (drafting.decision) decisions.push(drafting.decision);
    }
    await saveDecisions(transaction, decisions);
    for (const message of packet.messages) {
      for (const place of [message, ...(message.repeats ?? [])]) await transaction.claim(receiptFor(place));
    }

    const { items } = profileOf(context, { ...facts, decisions: await transaction.decisions() }, history);
    return {
      proposed: items.filter(({ id }) => ids.proposed.has(id)),
      known: items.filter(({ id }) => ids.known.has(id)),
      dropped: await Promise.all(
        dropped.map(async ({ text, reason }) => ({ text: await quote(text), reason })),
      ),
      false_citations,
    };
  });
}
