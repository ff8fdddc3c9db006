import { buildState } from "@pcse/state";
import { readMessages } from "@pcse/transcripts";
import { HttpError } from "./errors.ts";
import * as requests from "./requests.ts";
import * as responses from "./responses.ts";
import { type Route, route } from "./route.ts";

const IN_EUROS = "From now on I want prices in euros.";

const compilation = { schema: requests.compilation, example: { query: "Explain attention." } };

const verdictOnRule = (action: "accept" | "reject", summary: string): Route =>
  route({
    name: `${action}Rule`,
    method: "POST",
    path: `/rules/{rule_id}/${action}`,
    summary,
    result: responses.rule,
    handle: (pcse, { user_id, rule_id }) => pcse.decide(user_id, { action, id: rule_id }),
  });

export const ROUTES: readonly Route[] = [
  route({
    name: "ingestMessage",
    method: "POST",
    path: "/messages",
    summary: "Learn from one message of the user's",
    body: {
      schema: requests.message,
      example: { message_id: "m1", content: "From now on, keep your answers short." },
    },
    result: responses.ingestedMessage,
    handle: (pcse, { user_id, body }) => pcse.ingestMessage({ ...body, user_id }),
  }),
  route({
    name: "ingestSession",
    method: "POST",
    path: "/sessions",
    summary: "Score a whole conversation, and learn from it",
    body: {
      schema: requests.session,
      example: {
        session_id: "s1",
        started_at: "2026-03-01T09:00:00Z",
        exchanges: [
          { user: "Rename the cart module", assistant: "To what: basket or bag?" },
          { user: "Basket", assistant: "Renamed it to basket." },
        ],
      },
    },
    result: responses.ingestedSession,
    handle(pcse, { user_id, body: { messages, ...session } }) {
      if (Boolean(messages) === Boolean(session.exchanges))
        throw new HttpError("invalid_input", "Give either exchanges or messages.", { field: "exchanges" });
      const exchanges = session.exchanges ?? readMessages({ messages })[0]?.exchanges ?? [];
      return pcse.ingestSession(user_id, { ...session, exchanges });
    },
  }),
  route({
    name: "compilePrompt",
    method: "POST",
    path: "/compile",
    summary: "Compile the prompt for a query",
    body: compilation,
    result: responses.prompt,
    handle: (pcse, { user_id, body }) => pcse.compilePrompt(user_id, body.query, body),
  }),
  route({
    name: "compileActiveProfilePacket",
    method: "POST",
    path: "/packet",
    summary: "Compile the briefing, with the user's coordinates and the lines that were left out",
    body: compilation,
    result: responses.packet,
    handle: (pcse, { user_id, body }) => pcse.compileActiveProfilePacket(user_id, body.query, body),
  }),
  route({
    name: "giveFeedback",
    method: "POST",
    path: "/feedback",
    summary: "Rate a briefing's lines, or pass on the user's comment",
    body: {
      schema: requests.feedback,
      example: { feedback_id: "f1", rating: "helpful" as const, ids: ["STYLE.CONCISE.HIGH"] },
    },
    result: responses.feedback,
    handle: (pcse, { user_id, body }) => pcse.feedback(user_id, body),
  }),
  route({
    name: "preparePacket",
    method: "POST",
    path: "/reflect/packet",
    summary: "Build the packet from which a model drafts the user's rules",
    body: {
      schema: requests.packetOptions,
      example: { sessions: [{ session_id: "s1", exchanges: [{ user: IN_EUROS, assistant: "I will." }] }] },
    },
    result: responses.reflectionPacket,
    // With a list of sessions, even an empty one, no file of this machine's is read.
    handle: async (pcse, { user_id, body }) =>
      (await pcse.preparePacket(user_id, { ...body, sessions: body.sessions ?? [] })).packet,
  }),
  route({
    name: "recordAnswer",
    method: "POST",
    path: "/reflect/answer",
    summary: "Check a model's answer to a packet, and store what holds as proposals",
    body: {
      schema: requests.packetAnswer,
      example: {
        packet: {
          version: 1,
          prompt: "…",
          schema: {},
          messages: [{ n: 1, session_id: "s1", exchange_id: "1", text: IN_EUROS }],
        },
        answer: {
          rules: [
            { text: "Give prices in euros", kind: "rule", cites: [{ n: 1, words: "prices in euros" }] },
          ],
        },
      },
    },
    result: responses.reflection,
    handle: (pcse, { user_id, body }) => pcse.recordAnswer(user_id, body.packet, body.answer),
  }),
  route({
    name: "listRules",
    method: "GET",
    path: "/rules",
    summary: "List what was learned, best first",
    query: requests.ruleFilter,
    result: responses.rules,
    handle: async (pcse, { user_id, query }) =>
      (await pcse.rules(user_id, query)).filter(({ status }) => status === (query.status ?? status)),
  }),
  route({
    name: "addRule",
    method: "POST",
    path: "/rules",
    summary: "Add a rule of the user's own, active at once",
    body: { schema: requests.newRule, example: { text: "Give prices in euros." } },
    result: responses.rule,
    handle: (pcse, { user_id, body }) => pcse.decide(user_id, { ...body, action: "add" }),
  }),
  route({
    name: "getRule",
    method: "GET",
    path: "/rules/{rule_id}",
    summary: "Read one rule, with its evidence",
    result: responses.rule,
    handle: (pcse, { user_id, rule_id }) => pcse.rule(user_id, rule_id),
  }),
  verdictOnRule("reject", "Keep a rule out of every briefing"),
  verdictOnRule("accept", "Make a rule active"),
  route({
    name: "editRule",
    method: "PATCH",
    path: "/rules/{rule_id}",
    summary: "Reword a rule",
    body: { schema: requests.ruleEdit, example: { text: "Answer in three sentences at most." } },
    result: responses.rule,
    handle: (pcse, { user_id, rule_id, body }) =>
      pcse.decide(user_id, { action: "edit", id: rule_id, text: body.text }),
  }),
  route({
    name: "forgetRule",
    method: "DELETE",
    path: "/rules/{rule_id}",
    summary: "Forget a rule for good, and erase its quotes",
    result: responses.rule,
    handle: (pcse, { user_id, rule_id }) => pcse.decide(user_id, { action: "forget", id: rule_id }),
  }),
  route({
    name: "getState",
    method: "GET",
    path: "/state",
    summary: "Read the scores, vectors, embeddings and hashes, and the active rules",
    result: responses.state,
    handle: (pcse, { user_id }) => pcse.state(user_id),
  }),
  route({
    name: "exportState",
    method: "GET",
    path: "/export",
    summary: "Export the user as a state file",
    query: requests.exportOptions,
    result: responses.state,
    handle: (pcse, { user_id, query }) => pcse.exportState(user_id, { quotes: query.quotes === "true" }),
  }),
  route({
    name: "importState",
    method: "POST",
    path: "/import",
    summary: "Verify a state file, and merge it",
    query: requests.importOptions,
    body: { schema: requests.stateFile, example: { ...buildState([]) } },
    result: responses.imported,
    handle: (pcse, { user_id, body, query }) =>
      pcse.importState(user_id, body, { trust: query.trust === "true" }),
  }),
  route({
    name: "eraseUser",
    method: "DELETE",
    path: "",
    summary: "Erase everything that is stored for the user",
    result: responses.erased,
    handle: async (pcse, { user_id }) => ({ erased: await pcse.eraseUser(user_id) }),
  }),
];
