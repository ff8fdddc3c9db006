import { PcseError } from "@pcse/types";
import type { OpenAI } from "openai";
import { type Api, chatCompletionsApi, type Message, responsesApi } from "./apis.ts";
import { fetchAsPublished } from "./dialects.ts";
import { ModelError } from "./errors.ts";
import { explain, timedOut } from "./explain.ts";
import { type ModelSettings, parseBaseUrl } from "./settings.ts";

const OPENAI_URL = "https://api.openai.com/v1";

export interface ModelRequest {
  /** The system prompt. */
  instructions?: string;
  /** Oldest first. */
  messages: readonly Message[];
  /** Giving this streams the reply. */
  onText?(piece: string): void;
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface Model {
  readonly name: string;
  /** Where the text goes. */
  readonly server: string;
  /** The whole reply. It rejects with a ModelError, also when the reply is empty or incomplete. */
  reply(request: ModelRequest): Promise<string>;
}

/** Nothing is loaded or sent until the first reply. */
export function createModel(settings: ModelSettings): Model {
  const {
    apiKey,
    model,
    baseUrl = OPENAI_URL,
    mode = "auto",
    timeoutMs = 120_000,
    maxRetries = 2,
  } = settings;
  const url = parseBaseUrl(baseUrl);
  const server = url.origin + url.pathname.replace(/\/$/, "");
  if (!/^[!-~]+$/.test(apiKey)) {
    throw new PcseError("invalid_input", "OPENAI_API_KEY holds a space or a character that no key has.");
  }
  let client: OpenAI | undefined;
  let api = mode === "chat_completions" ? chatCompletionsApi : responsesApi;

  async function ask(chosen: Api, { instructions, messages, onText, signal }: ModelRequest): Promise<string> {
    const { OpenAI: sdk } = await import("openai");
    // OPENAI_LOG would make the SDK print the person's text.
    client ??= new sdk({
      apiKey,
      baseURL: baseUrl,
      timeout: timeoutMs,
      maxRetries,
      logLevel: "off",
      fetch: fetchAsPublished,
    });
    const watch = watchSilence(timeoutMs, timedOut(server), signal);
    const call = {
      client,
      server,
      model,
      instructions: instructions || undefined,
      messages,
      stream: Boolean(onText),
    };
    const pieces = chosen({ ...call, signal: watch.signal, onActivity: watch.restart });
    const explainFailure = (error: unknown): never => {
      watch.signal.throwIfAborted();
      throw explain(error, { sdk, server, model, apiKey });
    };
    let text = "";
    try {
      for (;;) {
        // The race is for the SDK's wait between retries, which a signal does not end.
        const { done, value } = await Promise.race([pieces.next(), watch.aborted]).catch(explainFailure);
        if (done) break;
        text += value;
        if (value) onText?.(value);
      }
    } finally {
      watch.stop();
    }
    if (text.trim() === "") throw new ModelError("empty_reply", `${server} sent an empty reply. Try again.`);
    return text;
  }

  async function reply(request: ModelRequest): Promise<string> {
    if (mode !== "auto" || api !== responsesApi) return ask(api, request);
    let hasBegun = false;
    const onText = (piece: string): void => {
      hasBegun = true;
      request.onText?.(piece);
    };
    try {
      return await ask(responsesApi, { ...request, onText: request.onText && onText });
    } catch (error) {
      if (hasBegun || !(lacksApi(error) || mayRejectHistory(error, request))) throw error;
      return fallBack(request, error);
    }
  }

  async function fallBack(request: ModelRequest, firstFailure: unknown): Promise<string> {
    if (lacksApi(firstFailure)) api = chatCompletionsApi;
    try {
      const text = await ask(chatCompletionsApi, request);
      api = chatCompletionsApi;
      return text;
    } catch (error) {
      if (!lacksApi(error)) throw error;
      // A server that has neither says nothing about the Responses API: the address is wrong, or a proxy is down.
      api = responsesApi;
      throw firstFailure;
    }
  }

  return { name: model, server, reply };
}

const lacksApi = (error: unknown): boolean => error instanceof ModelError && error.reason === "no_such_api";

/**
 * Servers disagree on the shape of an earlier reply in a Responses request, so that no shape suits them all, and each
 * says so in its own words, with a 4xx or a 500. On chat completions they agree.
 */
const mayRejectHistory = (error: unknown, { messages }: ModelRequest): boolean =>
  error instanceof ModelError &&
  (error.reason === "refused" || error.reason === "server_error") &&
  messages.some(({ role }) => role === "assistant");

interface Watch {
  signal: AbortSignal;
  aborted: Promise<never>;
  restart(): void;
  stop(): void;
}

/** A signal that follows the caller's, and also fires when `restart` is not called again in time. */
function watchSilence(milliseconds: number, timeout: Error, caller: AbortSignal | undefined): Watch {
  caller?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const follow = (): void => controller.abort(caller?.reason);
  caller?.addEventListener("abort", follow);
  let timer: NodeJS.Timeout | undefined;
  return {
    signal,
    aborted: new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason))),
    restart() {
      clearTimeout(timer);
      timer = setTimeout(() => controller.abort(timeout), milliseconds);
    },
    stop() {
      clearTimeout(timer);
      caller?.removeEventListener("abort", follow);
      controller.abort();
    },
  };
}
