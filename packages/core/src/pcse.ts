import type { State } from "@pcse/state";
import type { ProfileItem, SessionRecord } from "@pcse/types";
import type { Answer, AnswerOptions } from "./briefing/answer.ts";
import type { BriefOptions, ProjectBriefing } from "./briefing/brief.ts";
import type { CompiledPrompt, ProfilePacket, PromptOptions } from "./briefing/compile.ts";
import type { Impact } from "./impact/impact.ts";
import type { Say } from "./memory/decide.ts";
import type { ExportOptions } from "./memory/export-state.ts";
import type { Feedback, FeedbackResult } from "./memory/feedback.ts";
import type { Forgetting, Forgotten } from "./memory/forget.ts";
import type { ImportOptions, ImportResult } from "./memory/import-state.ts";
import type { IngestedMessage, IngestedSession, Message } from "./memory/ingest.ts";
import type { Merge, ProjectSummary } from "./memory/merge-projects.ts";
import type { ScanOptions, ScanResult } from "./memory/scan.ts";
import type { Summary } from "./memory/summary.ts";
import type { DrafterOptions } from "./reflect/drafter.ts";
import type { PacketOptions, PreparedPacket } from "./reflect/prepare.ts";
import type { Reflection } from "./reflect/record.ts";

interface ReflectOptions extends PacketOptions, DrafterOptions {
  signal?: AbortSignal | undefined;
}

export interface PcseOptions {
  /** `sqlite:///path` or `postgres://…`. By default `PCSE_DATABASE_URL`, or else pcse.db in the home. */
  databaseUrl?: string | undefined;
  /** By default `PCSE_HOME`, or else the platform's user data folder. */
  home?: string | undefined;
  /** A folder of configuration files. By default `config` in the home, if it is there. */
  configDir?: string | undefined;
  now?: (() => Date) | undefined;
}

/** Every use case that needs the store. Any number of processes may share one store. */
export interface Pcse {
  /** Adds what is new in these files and folders, or else in the local tools' histories. */
  scan(userId: string, paths?: readonly string[], options?: ScanOptions): Promise<ScanResult>;
  /** Scores and learns from one session, or list of messages. A longer copy replaces a shorter one. */
  ingestSession(userId: string, session: unknown): Promise<IngestedSession>;
  ingestMessage(message: Message): Promise<IngestedMessage>;

  compilePrompt(userId: string, query: string, options?: PromptOptions): Promise<CompiledPrompt>;
  compileActiveProfilePacket(userId: string, query: string, options?: PromptOptions): Promise<ProfilePacket>;
  /** Sends the query and its briefing to a model. */
  answer(userId: string, query: string, options?: AnswerOptions): Promise<Answer>;
  /** For the start of an agent's session: it also draws on the scores, and on the project's instruction files. */
  brief(userId: string, options?: BriefOptions): Promise<ProjectBriefing>;

  /** What was learned, best first. With a project, only what holds there. */
  rules(userId: string, options?: { project?: string | undefined }): Promise<ProfileItem[]>;
  /** One item, by its id, the start of it, an id that it once had, or its Profile Code. */
  rule(userId: string, id: string): Promise<ProfileItem>;
  /** The item as it now stands; after `forget`, as it last stood. */
  decide(userId: string, say: Say): Promise<ProfileItem>;
  /** Takes back the latest acceptance, rejection or rewording of an item. */
  undo(userId: string, id: string): Promise<ProfileItem>;
  /** The items, with the person's whole message beside each quote whose transcript survives. */
  withWholeMessages(userId: string, items: readonly ProfileItem[]): Promise<ProfileItem[]>;
  /** Erases a session, or every quote that holds a text, for good. */
  forget(userId: string, what: Forgetting): Promise<Forgotten>;
  /** Offers a rule, which waits for the person to accept it. One that they have decided on stays as it is. */
  propose(userId: string, text: string, options?: { project?: string | undefined }): Promise<ProfileItem>;
  feedback(userId: string, feedback: Feedback): Promise<FeedbackResult>;

  /** What a model needs to draft the person's rules: their own words, redacted. It stores and sends nothing. */
  preparePacket(userId: string, options?: PacketOptions): Promise<PreparedPacket>;
  /** Checks a model's answer to a packet, as text or parsed, and stores what holds as proposals. */
  recordAnswer(userId: string, packet: unknown, answer: unknown): Promise<Reflection>;
  /** Prepares a packet, asks a model and records its answer. By default, the `OPENAI_` variables name the model. */
  reflect(userId: string, options?: ReflectOptions): Promise<Reflection>;

  /** The projects with their folders, the most used first. */
  projects(userId: string): Promise<ProjectSummary[]>;
  /** Whether any stored session belongs to the project of exactly this name. */
  hasSessionsIn(userId: string, project: string): Promise<boolean>;
  /** Makes several projects one, with their sessions and rules. Each is a name, its last part, or a folder. */
  mergeProjects(userId: string, merge: Merge): Promise<ProjectSummary>;
  /** Takes back the latest merge, or the latest that names this project. */
  undoMerge(userId: string, project?: string): Promise<Merge>;

  /** The scored sessions, oldest first, with each exchange counted once. */
  records(userId: string): Promise<SessionRecord[]>;
  /** Whether the briefings have helped. */
  impact(userId: string): Promise<Impact>;
  /** The four dimensions and the active rules. */
  state(userId: string): Promise<State>;
  /** The state in brief: its size does not grow with the history. */
  summary(userId: string, options?: { project?: string | undefined }): Promise<Summary>;
  /** The state, with what `importState` needs to rebuild it elsewhere. */
  exportState(userId: string, options?: ExportOptions): Promise<State>;
  importState(userId: string, state: unknown, options?: ImportOptions): Promise<ImportResult>;
  /** False if nothing was stored for the user. */
  eraseUser(userId: string): Promise<boolean>;
  close(): Promise<void>;
}
