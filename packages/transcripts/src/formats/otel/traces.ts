import { byCodePoint } from "@pcse/util";
import { asObject, asString } from "../../json.ts";
import { stepsOf } from "../api/messages.ts";
import type { Call } from "../common/call-log.ts";
import { textOf } from "../common/content.ts";
import { contentOf, structured } from "./content.ts";
import { asksForTitle, lastPrompt, wrapsAnother } from "./helpers.ts";
import type { Signal } from "./otlp.ts";

interface Span extends Call {
  parent?: Span;
  operation?: string;
  instructions: string;
  /** An output came, though it may have held only tool calls. */
  isAnswered: boolean;
}

interface Trace {
  conversation?: string;
  prompts: Set<string>;
}

const NOT_SPEECH: unknown[] = ["execute_tool", "embeddings", "retrieval", "create_agent"];
const MAX_ANCESTORS = 64;
const MAX_PROMPTS_COMPARED = 16;

/** A model that a tool calls is prompted by another model. */
function isUnderTool(span: Span): boolean {
  let ancestor: Span | undefined = span;
  for (let depth = 0; ancestor && depth < MAX_ANCESTORS; depth++, ancestor = ancestor.parent) {
    if (NOT_SPEECH.includes(ancestor.operation)) return true;
  }
  return false;
}

/** Gathers spans, whose attributes, events and log records can lie anywhere in a file. */
export class Traces {
  readonly #spans = new Map<string, Span>();
  readonly #replaced: Span[] = [];

  add(signal: Signal): void {
    const { attributes, event } = signal;
    const { input, output } = contentOf(signal);
    const isWholeCall = input.length > 0 && !event?.endsWith(".message");
    const span = this.#spanFor(signal, input.length > 0, isWholeCall);

    span.at ??= signal.at;
    if (signal.parent) span.parent = this.#span(signal.trace, signal.parent);
    span.operation ??= asString(attributes["gen_ai.operation.name"]);
    span.conversation ??= asString(attributes["gen_ai.conversation.id"] ?? attributes["session.id"]);
    span.model ??= asString(attributes["gen_ai.response.model"] ?? attributes["gen_ai.request.model"]);
    const system = input.map(asObject).find(({ role }) => role === "system");
    span.instructions ||= textOf(
      structured(attributes["gen_ai.system_instructions"]) ?? system?.content ?? system?.parts,
    );
    for (const step of stepsOf(input)) span.input.push(step);
    if (output.length > 0 && !span.isAnswered) {
      span.output = stepsOf([{ role: "assistant", ...asObject(output[0]) }]);
      span.isAnswered = true;
    }
  }

  /** The calls that a person caused, oldest first. `skip` is told of each other one. */
  calls(skip: (reason: string) => void): Call[] {
    const spans = [...this.#replaced, ...this.#spans.values()];
    spans.sort((a, b) => byCodePoint(a.at ?? "", b.at ?? ""));
    const traces = new Map<string | undefined, Trace>();
    for (const span of spans) {
      if (span.trace === undefined) continue;
      const trace = traces.get(span.trace) ?? { prompts: new Set() };
      traces.set(span.trace, trace);
      trace.conversation ??= span.conversation;
      if (span.input.length > 0 && trace.prompts.size < MAX_PROMPTS_COMPARED && !isUnderTool(span)) {
        trace.prompts.add(lastPrompt(span));
      }
    }
    return spans.flatMap((span) => {
      const trace = traces.get(span.trace);
      if (span.input.length === 0) {
        if (span.operation === "chat" && !span.isAnswered) skip("textless model call");
        return [];
      }
      if (
        isUnderTool(span) ||
        asksForTitle(lastPrompt(span), span.instructions) ||
        wrapsAnother(span, trace?.prompts ?? [])
      ) {
        skip("helper call");
        return [];
      }
      return { ...span, conversation: span.conversation ?? trace?.conversation };
    });
  }

  /** Several calls can be logged under one span, or under none. Input after an answer starts the next. */
  #spanFor({ trace, span: id }: Signal, hasInput: boolean, isWholeCall: boolean): Span {
    const span = this.#span(trace, id);
    if (!hasInput || !(span.isAnswered || (isWholeCall && span.input.length > 0))) return span;
    this.#replaced.push({ ...span });
    return Object.assign(
      span,
      { input: [], output: [], instructions: "", isAnswered: false, at: undefined },
      id ? {} : { conversation: undefined },
    );
  }

  #span(trace: string | undefined, id: string | undefined): Span {
    const key = `${trace} ${id}`;
    const span = this.#spans.get(key) ?? {
      trace,
      input: [],
      output: [],
      instructions: "",
      isAnswered: false,
    };
    this.#spans.set(key, span);
    return span;
  }
}
