import { quote } from "@pcse/text/redact";
import { PcseError } from "@pcse/types";
import type { Agent } from "./agent.ts";

// Agents give no codes for these, so their wording is all that there is to go by.
const RATE_LIMITED =
  /\b(?:429|529)\b|rate.?limit|(?:usage|your|session|weekly) limit|quota|too many requests|overloaded|credit balance/i;
const LOGGED_OUT =
  /\b401\b|\blog(?:ged)?[ -]?(?:in|out)\b|\bsign(?:ed)?[ -]?in\b|unauthori[sz]ed|authenticat|auth method|api.?key/i;
const TOO_LONG = /too long|context (?:length|window)|token limit|maximum.{0,20}tokens/i;
const OTHER_VERSION = /(?:unknown|unexpected|unrecognized) (?:option|argument|flag)/i;

/** The end of a complaint, where its cause stands. A stack trace is no use to the person. */
const gistOf = (complaint: string): string =>
  complaint
    .split("\n")
    .filter((line) => line.trim() && !/^\s+at /.test(line))
    .slice(-4)
    .join("\n");

/** Says in the person's terms why an agent gave no answer. `otherwise` is the cause where it names none. */
export async function explainFailure(agent: Agent, complaint: string, otherwise: string): Promise<PcseError> {
  const causes: [RegExp, string][] = [
    [RATE_LIMITED, "is rate-limited or out of quota. Try again later, or name another agent with --with"],
    [LOGGED_OUT, `is not logged in. ${agent.login}, and try again`],
    [TOO_LONG, "found the packet too long for its model. Give a smaller --budget"],
    [OTHER_VERSION, "lacks an option that keeps its tools off. Update it, and try again"],
  ];
  const gist = gistOf(complaint);
  const cause = causes.find(([pattern]) => pattern.test(gist))?.[1] ?? otherwise;
  const said = await quote(gist, 400);
  return new PcseError("unavailable", `${agent.title} ${cause}.${said && `\nIt said: ${said}`}`);
}
