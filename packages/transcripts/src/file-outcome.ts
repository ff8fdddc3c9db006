import { createHash } from "node:crypto";
import { type Exchange, PcseError, type Session } from "@pcse/types";
import { messageOf } from "@pcse/util";
import type { FileContext, Format } from "./format.ts";
import { projectOf, tracedProject } from "./project/name.ts";
import { plainFolder } from "./project/paths.ts";
import type { FileReading, Finding, HistoryFile, Problem, Reading } from "./reading.ts";
import { showsAPerson, typedExchanges } from "./typed/exchanges.ts";

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: "permission to read it was denied",
  EPERM: "permission to read it was denied",
  ENOENT: "it no longer exists",
  ELOOP: "it is a loop of symbolic links",
};

export function problemOf(file: string, error: unknown): Problem {
  const name = file === "-" ? "standard input" : file || "The data";
  if (PcseError.is(error)) return { file, code: error.code, message: `${name}: ${error.message}` };
  const cause = SYSTEM_CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  return cause
    ? { file, code: "unavailable", message: `${name}: ${cause}` }
    : { file, code: "invalid_input", message: `${name}: it could not be read (${messageOf(error)})` };
}

/** Gathers what comes of reading one file, with all that is packed in it. */
export class FileOutcome {
  readonly #file: Omit<HistoryFile, "stamp">;
  readonly #skipped = new Map<string, number>();
  readonly #madeIds = new Map<string, number>();
  readonly #leftOut: string[] = [];
  #readings: Reading[] = [];
  #format: string | undefined;
  #problem: Problem | undefined;
  #sessions = 0;
  /** Whether anything was found, even if it was then excluded. */
  isFruitful = false;
  hasBrokenLines = false;
  hasBadLines = false;

  constructor(file: Omit<HistoryFile, "stamp">) {
    this.#file = file;
  }

  /** What `format` writes to while it reads the file, or the entry, at `path`. */
  context(format: Format, path: string, sidecar: FileContext["sidecar"]): FileContext {
    const found = (): void => {
      this.#format ??= format.name;
      this.isFruitful = true;
    };
    return {
      path,
      sidecar,
      skip: (reason, count) => this.skip(reason, count),
      exclude: (reason, sessionId) => {
        found();
        if (sessionId) this.#leftOut.push(sessionId);
        this.skip(reason);
      },
      emit: (session, trace = {}) => {
        if (hasPrompt(session.exchanges)) found();
        const exchanges = typedExchanges(session.exchanges, (reason) => this.skip(reason));
        if (!hasPrompt(exchanges)) {
          if (session.session_id) this.#leftOut.push(session.session_id);
          return;
        }
        const cwd = session.cwd && plainFolder(session.cwd);
        const project = session.project || (cwd && tracedProject(cwd, trace));
        const maybe_headless =
          session.maybe_headless ?? (format.hidesHeadlessRuns && !showsAPerson(exchanges));
        const typed = { ...session, cwd, project, maybe_headless, exchanges };
        this.#add({ kind: "session", session: tidied(typed, format.name) });
      },
      relay: (finding) => {
        found();
        this.#add(finding);
      },
    };
  }

  recognized(format: Format): void {
    this.#format ??= format.name;
  }

  skip(reason: string, count = 1): void {
    if (count > 0) this.#skipped.set(reason, (this.#skipped.get(reason) ?? 0) + count);
  }

  /** Only the first failure is kept. `path` names an archive's entry. */
  fail(error: unknown, path = this.#file.path): void {
    this.#problem ??= { ...problemOf(path, error), file: this.#file.path };
  }

  /** The readings since the last call. */
  take(): Reading[] {
    const readings = this.#readings;
    this.#readings = [];
    return readings;
  }

  close(): FileReading {
    const { path: file, bytes } = this.#file;
    if (this.#file.is_incidental && !this.#format && this.#problem?.code !== "unavailable") {
      this.#skipped.clear();
      this.#problem = undefined;
      this.skip("unrelated file");
    }
    if (!this.isFruitful && this.#format) {
      const cause = `no exchange was found in it. If it holds a conversation, its format (${this.#format}) may have changed`;
      this.#problem ??= { ...problemOf(file, new PcseError("invalid_input", cause)), code: "no_exchanges" };
    }
    return {
      kind: "file",
      file,
      ...(this.#format ? { format: this.#format } : {}),
      bytes,
      sessions: this.#sessions,
      skipped: Array.from(this.#skipped, ([reason, count]) => ({ reason, count })),
      ...(this.hasBadLines ? { has_bad_lines: true } : {}),
      ...(this.#leftOut.length > 0 && { left_out: this.#leftOut }),
      ...(this.hasBrokenLines && { has_broken_lines: true }),
      ...(this.#problem ? { problem: this.#problem } : {}),
    };
  }

  #add(finding: Finding): void {
    if (finding.kind !== "record") this.#sessions++;
    const file = this.#file.path;
    if (finding.kind !== "session") {
      this.#readings.push({ ...finding, file });
      return;
    }
    const { exchanges, ...fields } = finding.session;
    if (fields.cwd) fields.project ??= projectOf(fields.cwd);
    const session = { session_id: fields.session_id ?? this.#idFor(finding.session), ...fields, exchanges };
    this.#readings.push({ ...finding, file, session });
  }

  /** From the content, so that it does not depend on where the file is. A dated session keeps it as it grows. */
  #idFor({ exchanges, started_at }: Session): string {
    const [first] = exchanges;
    const startedAt = first?.at ?? started_at;
    const digest = createHash("sha256");
    if (startedAt) digest.update(JSON.stringify([startedAt, first?.user]));
    for (const { id, user, assistant, clarification, friction } of startedAt ? [] : exchanges) {
      digest.update(JSON.stringify([id, user, assistant, clarification, friction]));
    }
    const id = digest.digest("hex").slice(0, 16);
    // Equal sessions in one file are a series, not copies.
    const occurrence = (this.#madeIds.get(id) ?? 0) + 1;
    this.#madeIds.set(id, occurrence);
    return occurrence === 1 ? id : `${id}-${occurrence}`;
  }
}

const hasPrompt = (exchanges: readonly Exchange[]): boolean => exchanges.some(({ via }) => via !== "machine");

/** Fields in one order, and none empty. */
function tidied(session: Session, format: string): Session {
  const { session_id, source, model, cwd, project, started_at, exchanges } = session;
  const fields = {
    session_id,
    source: source || format,
    model,
    cwd,
    project,
    started_at: started_at || exchanges.find(({ at }) => at)?.at,
    maybe_headless: session.maybe_headless,
    custom_instructions: session.custom_instructions,
  };
  return { ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)), exchanges };
}
