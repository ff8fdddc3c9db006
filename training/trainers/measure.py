"""Prints the figures of docs/reference/accuracy.md, for heads and a teacher that never saw the held-out projects."""

import json
import pickle
from typing import Any

import numpy as np
from scipy.special import logit, softmax

from . import folds, grouping
from .data import HELD_OUT, OTHER_LANGUAGES, WORK, sessions, turns_of
from .lessons import CAUSES, Lesson

# The place of `user_clarifies` among the outputs of the network of turns.
PUZZLED = 3


def figures(raised: Any, right: Any) -> str:
    hits = (raised & right).sum()
    precision, recall = hits / max(1, raised.sum()), hits / max(1, right.sum())
    f1 = 2 * hits / max(1, raised.sum() + right.sum())
    return f"{right.sum():4d} labelled, P {precision:.3f}, R {recall:.3f}, F1 {f1:.3f}"


def report(title: str, some: list[Lesson], raised: Any, right: Any) -> None:
    abroad = np.isin([lesson.project for lesson in some], OTHER_LANGUAGES)
    print(f"{title:42s}{figures(raised, right)}; outside English {figures(raised[abroad], right[abroad])}")


def teacher_odds(name: str, some: list[Lesson]) -> Any:
    known = pickle.loads((WORK / "soft-labels.pickle").read_bytes())
    chances = [known.get((lesson.place, name), [1, 0, 0]) for lesson in some]
    return logit([sum(each[1:3]) if name == "turn" else each[1] for each in chances])


def report_causes(some: list[Lesson], scores: Any, flagged: Any) -> None:
    """Among the turns flagged as misreads, how often a cause that is given with some confidence is the labelled one."""
    chances = softmax(scores[:, -len(CAUSES) :], 1)
    causes = np.array([lesson.cause for lesson in some])
    misreads = flagged & (scores[:, 0] >= scores[:, 1]) & np.array([lesson.is_newer for lesson in some])
    for number, cause in enumerate(CAUSES):
        given = [misreads & (chances[:, number] >= least) for least in (0.4, 0.6, 0.8)]
        print(f"  {cause:14s}", *(f"{(causes[each] == number).sum()} of {each.sum()};" for each in given))


def report_head(name: str, part: str) -> None:
    some, scores = pickle.loads((WORK / f"{name}-{part}.pickle").read_bytes())
    allowed = np.array([lesson.allowed for lesson in some])
    thresholds = folds.thresholds(name)
    for key, odds in folds.odds(name, scores).items():
        raised = odds >= thresholds[key]
        if key == "explores":
            newer = np.array([lesson.is_newer for lesson in some])
            labelled = [lesson for lesson in some if lesson.is_newer]
            report(f"{part}: {key}", labelled, raised[newer], allowed[newer, 3])
            continue
        right = allowed[:, 1:3].any(1) if name == "turn" else allowed[:, 1]
        report(f"{part}: {key}", some, raised, right)
        if name == "turn":
            report_causes(some, scores, raised)
        if part == "held-out" and (WORK / "soft-labels.pickle").exists():
            # The teacher has no folds to choose a threshold on. It gets the best one, which can only flatter it.
            taught = teacher_odds(name, some)
            report(f"{part}: {key}, the teacher", some, taught >= folds.best_threshold(taught, right), right)


def report_clarification(part: str) -> None:
    """The scorer as a whole, which flags either side of an exchange."""
    turns = turns_of(sessions())
    some, replies = pickle.loads((WORK / f"reply-{part}.pickle").read_bytes())
    _, scores = pickle.loads((WORK / f"turn-{part}.pickle").read_bytes())
    judged = [turns[lesson.place] for lesson in some]
    waits = folds.odds("reply", replies)["assistant_clarifies"] >= folds.thresholds("reply")["assistant_clarifies"]
    puzzled = (scores[:, PUZZLED] >= folds.PUZZLED_THRESHOLD) & np.array([turn.index > 0 for turn in judged])
    is_puzzled = np.array(["user_clarifies" in turn.labels for turn in judged])
    right = np.array(["assistant_clarifies" in turn.labels for turn in judged]) | is_puzzled
    asked = np.array(["asked" in turn.exchange["events"] for turn in judged])
    report(f"{part}: user_clarifies", some, puzzled, is_puzzled)
    report(f"{part}: clarification", some, waits | puzzled, right)
    report(f"{part}: the same, with `asked`", some, waits | puzzled | asked, right | asked)


def save_explores() -> None:
    """For `npm run bench -- style --unseen FILE`: each turn's verdict, from a head that never saw its project."""
    turns, threshold = turns_of(sessions()), folds.thresholds("turn")["explores"]
    verdicts = {}
    for part in ("folds", "held-out"):
        some, scores = pickle.loads((WORK / f"turn-{part}.pickle").read_bytes())
        for lesson, odds in zip(some, folds.odds("turn", scores)["explores"], strict=True):
            turn = turns[lesson.place]
            verdicts[f"{turn.session['session_id']} {turn.exchange['id']}"] = bool(odds >= threshold)
    (WORK / "explores-unseen.json").write_text(json.dumps(verdicts))


def main() -> None:
    save_explores()
    for part in ("folds", "held-out"):
        for name in folds.RECIPES:
            report_head(name, part)
        report_clarification(part)
    held_out = [turn for turn in turns_of(sessions()) if turn.project in HELD_OUT]
    for encode in (grouping.by_spelling, grouping.by_encoder):
        print(encode.__name__, grouping.mean_precision(held_out, encode))
