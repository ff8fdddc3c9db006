import { type Briefing, type BriefingLine, type Compiler, createCompiler } from "@pcse/compiler";
import { type Coordinate, coordinates, extractPreferences } from "@pcse/profile";
import { ownWords } from "@pcse/text";
import type { ProfileItem } from "@pcse/types";
import { expectString } from "@pcse/types/internal";
import { LRUCache } from "lru-cache";
import type { Context } from "../context/context.ts";
import { profileOf } from "../memory/history.ts";

export interface PromptOptions {
  /** Without a project, only the items that hold in every project are used. */
  project?: string | undefined;
  /** In tokens; 300 by default. */
  budget?: number | undefined;
}

export interface CompiledPrompt {
  /** The briefing and the query as one text. It is just the query where there is nothing to say. */
  prompt: string;
  /** The briefing alone, for a system message. */
  briefing: string;
  /** The briefing's size, estimated. */
  tokens: number;
  task_type: string;
  active_profile_codes: string[];
  /** The briefing's lines, each with the id to give feedback on, and why it was taken. */
  lines: BriefingLine[];
}

export interface ProfilePacket extends Omit<CompiledPrompt, "prompt"> {
  /** Every line that was considered, with the reason why it was taken or left out. */
  lines: BriefingLine[];
  coordinates: Coordinate[];
}

interface Compiled {
  revision: string;
  builtAt: number;
  compiler: Compiler;
  /** The active items, without their quotes. */
  items: ProfileItem[];
}

/** The cache's limit, counted in items. Each user costs a few extra, for their search index. */
const MOST_CACHED_ITEMS = 150_000;
const ITEMS_PER_USER = 5;

const QUERY_EDGE = 10_000;
/** Strengths fade with time, even where nothing is written. */
const FRESH_MILLISECONDS = 3_600_000;

export type CompilerCache = LRUCache<string, Compiled>;

export const createCompilerCache = (): CompilerCache =>
  new LRUCache({ maxSize: MOST_CACHED_ITEMS, sizeCalculation: ({ items }) => items.length + ITEMS_PER_USER });

export async function compilePrompt(
  context: Context,
  cache: CompilerCache,
  request: Request,
): Promise<CompiledPrompt> {
  const { text, lines, ...rest } = await compile(
    context,
    await compiledFor(context, cache, request.userId),
    request,
  );
  const prompt = text === "" ? request.query : `${text}\n\n${request.query}`;
  return { prompt, briefing: text, ...rest, lines: lines.filter(({ taken }) => taken) };
}

export async function compilePacket(
  context: Context,
  cache: CompilerCache,
  request: Request,
): Promise<ProfilePacket> {
  const compiled = await compiledFor(context, cache, request.userId);
  const { text, ...rest } = await compile(context, compiled, request);
  return { briefing: text, ...rest, coordinates: coordinates(compiled.items, context.config) };
}

interface Request extends PromptOptions {
  userId: string;
  query: string;
}

async function compile({ config }: Context, { compiler }: Compiled, request: Request): Promise<Briefing> {
  const task = expectString(request.query, "query");
  const { project, budget } = request;
  return compiler.compile({
    task,
    current: await extractPreferences(edgesOf(task), config),
    project,
    budget,
  });
}

/** A long query says how to answer at its start or its end. Reading all of one would hold up a server for seconds. */
function edgesOf(query: string): string {
  if (query.length <= 2 * QUERY_EDGE) return query;
  // Pastes are blanked first, since a cut could fall inside a code block.
  const typed = ownWords(query).trim();
  return typed.length <= 2 * QUERY_EDGE
    ? typed
    : `${typed.slice(0, QUERY_EDGE)}\n\n${typed.slice(-QUERY_EDGE)}`;
}

/** The store is asked every time, since another server may have written since. */
async function compiledFor(context: Context, cache: CompilerCache, userId: string): Promise<Compiled> {
  const now = Date.parse(context.now());
  const cached = cache.get(userId);
  const isFresh = cached !== undefined && Math.abs(now - cached.builtAt) < FRESH_MILLISECONDS;
  if (isFresh && cached.revision === (await context.store.revision(userId))) return cached;

  const snapshot = await context.store.snapshot(userId);
  const items = profileOf(context, snapshot)
    // A measured line is advice to an agent that edits files, and a compiled prompt may be for any assistant.
    .items.filter(({ status, measured }) => status === "active" && !measured)
    .map((item) => ({ ...item, evidence: [] }));
  const compiled = {
    revision: snapshot.revision,
    builtAt: now,
    items,
    compiler: createCompiler(items, context.config),
  };
  cache.set(userId, compiled);
  return compiled;
}
