import { labelOf, type ModelDimension } from "@pcse/classifier";
import { PcseError, type Session } from "@pcse/types";
import { messageOf } from "@pcse/util";
import { countSkipped, type Intake, nothingFound, readPaths } from "../intake/read-paths.ts";

const DIMENSIONS = ["friction", "clarification"] as const;

export interface Labelled {
  sessions: Session[];
  /** The dimensions that some exchange has a label for, friction first. */
  dimensions: [ModelDimension, ...ModelDimension[]];
  intake: Intake;
}

function labelledDimensions(session: Session, file: string): ModelDimension[] {
  const found = new Set<ModelDimension>();
  for (const [index, exchange] of session.exchanges.entries()) {
    try {
      for (const dimension of DIMENSIONS)
        if (labelOf(exchange, dimension) !== undefined) found.add(dimension);
    } catch (cause) {
      const place = `${file}, session ${session.session_id}, exchange ${index + 1}`;
      throw new PcseError("invalid_input", `${place}: ${messageOf(cause)}`, { cause });
    }
  }
  return [...found];
}

/** The sessions that hold a label, each once. */
export async function readLabelled(paths: readonly string[]): Promise<Labelled> {
  const sessions = new Map<string, Session>();
  const found = new Set<ModelDimension>();
  let labelled = 0;
  let unlabelled = 0;
  const intake = await readPaths(paths, (reading) => {
    if (reading.kind !== "session") return;
    const dimensions = labelledDimensions(reading.session, reading.file);
    for (const dimension of dimensions) found.add(dimension);
    if (dimensions.length === 0) unlabelled++;
    else {
      labelled++;
      sessions.set(JSON.stringify(reading.session), reading.session);
    }
  });
  if (labelled + unlabelled === 0) throw nothingFound(paths, intake);
  const [first, ...others] = DIMENSIONS.filter((dimension) => found.has(dimension));
  if (!first) {
    const message =
      `No exchange in ${paths.join(", ")} has a label. Save the output of "pcse sessions", ` +
      'and give its exchanges "friction" or "clarification": true or false.';
    throw new PcseError("invalid_input", message);
  }
  countSkipped(intake, "unlabelled session", unlabelled);
  countSkipped(intake, "repeated session", labelled - sessions.size);
  return { sessions: [...sessions.values()], dimensions: [first, ...others], intake };
}
