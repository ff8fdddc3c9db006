import { type ModelDimension, trainModel } from "@pcse/classifier";
import { withoutAnswers } from "@pcse/classifier/internal";
import { foldSessions, PcseError, reduceSession, type Scorer, type Session, type Verdict } from "@pcse/types";
import { scorerFromModel } from "../scorers/model-file.ts";

/** Beyond this many projects, several are left out at a time. */
const MOST_FOLDS = 20;

export const projectName = ({ project }: Session): string => project ?? "(none)";

/** Each session's verdicts, from a scorer that is not shown the labels. */
export async function predict(scorer: Scorer, sessions: readonly Session[]): Promise<Verdict[][]> {
  const history = [];
  for (const session of sessions) {
    history.push({
      facts: await reduceSession(scorer, withoutAnswers(session)),
      length: session.exchanges.length,
    });
  }
  return foldSessions(scorer, history);
}

/** Each session's verdicts, from a model that was adjusted, and given its threshold, on other projects. */
export async function predictAcrossProjects(
  dimension: ModelDimension,
  sessions: readonly Session[],
  onFold?: (done: number, total: number) => void,
): Promise<Verdict[][]> {
  const projects = [...new Set(sessions.map(projectName))].sort();
  if (projects.length < 2) {
    const message =
      'Cross-validation leaves out one project at a time, so it needs two or more. Give each session a "project".';
    throw new PcseError("invalid_input", message);
  }
  const folds = Math.min(projects.length, MOST_FOLDS);
  const foldOf = (session: Session): number => projects.indexOf(projectName(session)) % folds;
  const verdicts = new Map<Session, Verdict[]>();
  for (let fold = 0; fold < folds; fold++) {
    onFold?.(fold, folds);
    const scorer = scorerFromModel(
      trainModel(
        sessions.filter((session) => foldOf(session) !== fold),
        dimension,
      ),
    );
    for (const session of sessions) {
      if (foldOf(session) === fold) verdicts.set(session, await scorer.score(withoutAnswers(session)));
    }
  }
  return sessions.map((session) => verdicts.get(session) ?? []);
}
