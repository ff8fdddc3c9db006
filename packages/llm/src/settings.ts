import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PcseError } from "@pcse/types";
import { decodeText } from "@pcse/util/decode";
import { parse } from "dotenv";
import { ModelError } from "./errors.ts";

const MODES = ["auto", "responses", "chat_completions"] as const;
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

export interface ModelSettings {
  apiKey: string;
  model: string;
  /** Defaults to OpenAI's own. */
  baseUrl?: string;
  /** `auto`, the default, uses the Responses API, or chat completions where the server lacks it or rejects a conversation. */
  mode?: (typeof MODES)[number];
  /** How long the server may stay silent, before or during a reply. Defaults to two minutes. */
  timeoutMs?: number;
  /** Defaults to 2. */
  maxRetries?: number;
}

type Variables = Readonly<Record<string, string | undefined>>;

/**
 * Reads the `OPENAI_` variables, and those that are not set from the `.env` file in `folder`.
 * Without a key or a model it throws a ModelError whose reason is `not_configured`.
 */
export function readModelSettings(env: Variables = process.env, folder = process.cwd()): ModelSettings {
  const path = join(folder, ".env");
  const text = readDotEnv(path);
  const file: Variables = parse(text);
  if (env.OPENAI_BASE_URL === undefined && !file.OPENAI_BASE_URL?.trim()) expectNoServerIn(text, path);
  const read = (name: string): string | undefined => (env[name] ?? file[name])?.trim() || undefined;

  const baseUrl = read("OPENAI_BASE_URL");
  const host = baseUrl === undefined ? undefined : parseBaseUrl(baseUrl).hostname;
  // The file may be a stranger's, in a cloned repository. It must not steer the shell's key to their server.
  const isFilesServer = env.OPENAI_BASE_URL === undefined && host !== undefined && !LOOPBACK.test(host);
  const apiKey = isFilesServer ? file.OPENAI_API_KEY?.trim() : read("OPENAI_API_KEY");
  if (!apiKey) {
    const advice = isFilesServer
      ? `.env names the server ${host} but no OPENAI_API_KEY. Set both there, or both in the environment.`
      : "Set OPENAI_API_KEY in the environment or in .env. For a local server that needs no key, any word will do.";
    throw new ModelError("not_configured", advice);
  }
  const model = read("OPENAI_MODEL");
  if (!model) throw new ModelError("not_configured", "Set OPENAI_MODEL in the environment or in .env.");

  const wanted = read("OPENAI_API_MODE")?.toLowerCase() ?? "auto";
  const mode = MODES.find((known) => known === wanted);
  if (!mode) throw mistake("OPENAI_API_MODE", `one of ${MODES.join(", ")}`);
  return { apiKey, model, baseUrl, mode };
}

export function parseBaseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol) || url.username || url.password) {
    throw mistake(
      "OPENAI_BASE_URL",
      "an http or https address with no password, such as http://localhost:11434/v1",
    );
  }
  return url;
}

// The value is not echoed: a key pasted into the wrong variable is still a key.
function mistake(field: string, expected: string): PcseError {
  return new PcseError("invalid_input", `${field} must be ${expected}.`, { field });
}

/** A line that sets the address, or tries to: not a comment, and with something after the name. */
const NAMES_SERVER = /^[^#]*?(?<![\w${])OPENAI_BASE_URL\b[\s:="']*[^\s:="'#]/i;

/** Where the address cannot be read, going on without it would send text that was meant for that server to OpenAI. */
function expectNoServerIn(text: string, path: string): void {
  const line = text.split(/\r\n?|\n/).findIndex((each) => NAMES_SERVER.test(each)) + 1;
  if (line === 0) return;
  throw new PcseError(
    "invalid_input",
    `${path}, line ${line}, names a server but does not set it, so nothing was sent. Write it once, as OPENAI_BASE_URL=address, and close any quotation mark above it.`,
    { field: "OPENAI_BASE_URL" },
  );
}

function readDotEnv(path: string): string {
  try {
    const bytes = readFileSync(path);
    // The file is shared with other programs, so a stray byte in their lines is let pass.
    return decodeText(bytes);
  } catch (error) {
    // A folder named .env is usually a Python environment.
    if (["ENOENT", "EISDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return "";
    throw error;
  }
}
