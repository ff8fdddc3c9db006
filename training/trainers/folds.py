"""Scores for the development projects from heads that never saw them, and the thresholds that those scores give."""

import pickle
from collections import Counter
from typing import Any

import numpy as np
from scipy.special import expit

from . import heads, lessons
from .data import WORK, development_turns
from .lessons import Lesson
from .network import Recipe

FOLDS = 4
RECIPES = {
    "turn": Recipe(members=2, filters=80, epochs=9, dropout=0.15, decay=0.1, wording=0.3),
    "reply": Recipe(epochs=7, wording=0.55, told=0.85, freedom=1.5, in_stages=True),
}
# People seldom ask what was meant, so a flag must be more likely right than wrong.
PUZZLED_THRESHOLD = 0.5


def folds_of(some: list[Lesson]) -> Any:
    """Folds of about one size that keep each project whole. Written examples are in none, and always trained on."""
    sizes = [0] * FOLDS
    folds = {"written": -1}
    for project, count in Counter(turn.project for turn in development_turns()).most_common():
        folds[project] = int(np.argmin(sizes))
        sizes[folds[project]] += count
    return np.array([folds[lesson.project] for lesson in some])


def unseen_scores(name: str, recipe: Recipe) -> tuple[list[Lesson], Any]:
    some = lessons.of_development(name)
    folds = folds_of(some)
    judged: list[Lesson] = []
    scores = []
    for fold in range(FOLDS):
        left_out = [some[at] for at in np.flatnonzero(folds == fold)]
        scores.append(heads.fit(name, [some[at] for at in np.flatnonzero(folds != fold)], recipe).scores(left_out))
        judged += left_out
    return judged, np.concatenate(scores)


def odds(name: str, scores: Any) -> dict[str, Any]:
    """What each threshold applies to, as in packages/classifier/src/heads."""
    if name == "reply":
        return {"assistant_clarifies": scores[:, 0] - np.logaddexp(0, scores[:, 1])}
    friction = np.logaddexp(scores[:, 0], scores[:, 1])
    return {
        "friction": friction - np.logaddexp(0, scores[:, 2]),
        "explores": scores[:, 2] - np.logaddexp(0, friction),
    }


def best_threshold(scores: Any, right: Any) -> float:
    """For the best F1. Scores near the threshold count in part, so that no handful of them decides it."""
    candidates = np.arange(-3, 1, 1 / 16)
    raised = expit((scores - candidates[:, None]) * 3)
    return float(candidates[np.argmax(raised @ right / (raised.sum(1) + right.sum()))])


def thresholds(name: str) -> dict[str, float]:
    some, scores = pickle.loads((WORK / f"{name}-folds.pickle").read_bytes())
    allowed = np.array([lesson.allowed for lesson in some])
    found = odds(name, scores)
    if name != "turn":
        return {key: best_threshold(values, allowed[:, 1]) for key, values in found.items()}
    newer = np.array([lesson.is_newer for lesson in some])
    return {
        "friction": best_threshold(found["friction"], allowed[:, 1] | allowed[:, 2]),
        "explores": float(np.quantile(found["explores"][newer], 1 - allowed[newer, 3].mean())),
        "user_clarifies": PUZZLED_THRESHOLD,
    }


def main() -> None:
    for name, recipe in RECIPES.items():
        (WORK / f"{name}-folds.pickle").write_bytes(pickle.dumps(unseen_scores(name, recipe)))
        print(name, thresholds(name), flush=True)
