"""The linear model of words and word pairs that stands beside each network."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import optimize, sparse, special

from .lessons import Lesson

SLOTS = 0x10000
# Wording that one exchange alone holds teaches nothing, and could identify its author.
FEWEST_USES = 2


@dataclass
class Wording:
    # A column for each class but the first, of log-odds against that one.
    bags: Any
    # Rows for the scalars, and one for a constant.
    scalars: Any

    def scores(self, lessons: list[Lesson]) -> Any:
        return bags_of(lessons) @ self.bags + scalars_of(lessons) @ self.scalars


def bags_of(lessons: list[Lesson]) -> Any:
    starts = np.cumsum([0, *(len(lesson.slots) for lesson in lessons)])
    shares = np.concatenate([lesson.shares for lesson in lessons])
    slots = np.concatenate([lesson.slots for lesson in lessons])
    bags = sparse.csr_matrix((shares, slots, starts), shape=(len(lessons), SLOTS))
    bags.sum_duplicates()
    return bags


def scalars_of(lessons: list[Lesson]) -> Any:
    return np.array([[*lesson.scalars, 1] for lesson in lessons], np.float32)


def fit(lessons: list[Lesson], targets: Any, freedom: float, told: float) -> Wording:
    """Multinomial regression. `targets` takes the predicted chances, and gives those to aim at."""
    bags = bags_of(lessons)
    used = np.flatnonzero(np.bincount(bags.indices, minlength=SLOTS) >= FEWEST_USES)
    is_written = np.array([lesson.project == "written" for lesson in lessons])
    is_told = is_written & (np.random.default_rng(1).random(len(lessons)) < told)
    scalars = sparse.csr_matrix(np.column_stack([scalars_of(lessons), is_told]))
    inputs = sparse.hstack([bags[:, used], scalars]).tocsr()
    importance = np.array([[lesson.importance] for lesson in lessons], np.float32)
    shape = (inputs.shape[1], len(lessons[0].allowed))

    def loss(flat: Any) -> tuple[float, Any]:
        chances = special.softmax(inputs @ flat.reshape(shape).astype(np.float32), 1)
        aims, losses = targets(chances)
        slope = inputs.T @ ((chances - aims) * importance)
        return float(
            losses @ importance[:, 0].astype(float) + flat @ flat / 2 / freedom
        ), slope.ravel() + flat / freedom

    options = {"maxiter": 45, "maxcor": 5}
    found = optimize.minimize(loss, np.zeros(shape[0] * shape[1]), jac=True, method="L-BFGS-B", options=options)
    weights = found.x.reshape(shape)
    odds = weights[:, 1:] - weights[:, :1]
    table = np.zeros((SLOTS, shape[1] - 1))
    table[used] = odds[: len(used)]
    return Wording(table, odds[len(used) : -1])
