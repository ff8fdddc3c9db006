import type { SessionScorer } from "@pcse/types";
import { scoreExchange } from "./rules.ts";

export const clarification: SessionScorer = {
  name: "clarification",
  version: "0",
  score: async (session) =>
    session.exchanges.map((exchange) =>
      exchange.clarification === undefined && exchange.events?.includes("asked")
        ? { score: 1, reason: "asked: the assistant used its question tool" }
        : scoreExchange(exchange),
    ),
};
