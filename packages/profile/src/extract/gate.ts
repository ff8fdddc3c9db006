import { hasSecret } from "@pcse/text/redact";
import type { Config } from "../config/config.ts";
import type { Excerpt } from "./excerpt.ts";
import { sensitiveCategoryOf } from "./sensitive.ts";

export interface Ruling {
  outcome: "long_term" | "session" | "rejected";
  /** It never holds the person's text. */
  reason: string;
}

/** Why a text must not be stored, if it must not. Secrets are refused whatever the policy. */
export async function refusalOf(text: string, { gateway_rules }: Config): Promise<string | undefined> {
  if (await hasSecret(text)) return "it holds a secret";
  if (!gateway_rules.write_policy.reject_sensitive_by_default) return undefined;
  const category = sensitiveCategoryOf(text, gateway_rules.sensitive_categories);
  return category && `it holds a sensitive fact (${category.replaceAll("_", " ")})`;
}

/** The part of the gate that needs no look at the text. Most excerpts end here. */
export function weigh({ confidence, scope, start, end }: Excerpt, { gateway_rules }: Config): Ruling {
  const { min_confidence_long_term: longTerm, min_confidence_session: session } = gateway_rules.thresholds;
  if (gateway_rules.write_policy.require_evidence && end <= start) {
    return { outcome: "rejected", reason: "there is no quote for it" };
  }
  if (confidence < session) return { outcome: "rejected", reason: `its confidence is below ${session}` };
  if (scope === "once") return { outcome: "session", reason: "it was asked for this once" };
  if (confidence < longTerm) return { outcome: "session", reason: `its confidence is below ${longTerm}` };
  const reason = scope === "standing" ? "it was marked as lasting" : "it may hold in later sessions";
  return { outcome: "long_term", reason };
}

export async function gate(excerpt: Excerpt, config: Config): Promise<Ruling> {
  const refusal = await refusalOf(excerpt.context, config);
  return refusal ? { outcome: "rejected", reason: refusal } : weigh(excerpt, config);
}
