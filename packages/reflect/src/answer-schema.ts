export const DRAFT_KINDS = ["rule", "routine", "term"] as const;
export type DraftKind = (typeof DRAFT_KINDS)[number];

/** Strict structured output wants every property required, and no others allowed. */
const strictObject = (properties: Record<string, unknown>): Record<string, unknown> => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

export const ANSWER_SCHEMA: Record<string, unknown> = strictObject({
  rules: {
    type: "array",
    items: strictObject({
      text: { type: "string" },
      kind: { type: "string", enum: DRAFT_KINDS },
      cites: { type: "array", items: strictObject({ n: { type: "integer" }, words: { type: "string" } }) },
    }),
  },
});
