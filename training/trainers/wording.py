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


def fit(lessons: list[Lesson], allowed: Any, freedom: float, told: float) -> Wording:
    """Multinomial regression. `allowed` has a row for each lesson, of the classes that its label allows."""
    bags = bags_of(lessons)
    used = np.flatnonzero(np.bincount(bags.indices, minlength=SLOTS) >= FEWEST_USES)
    is_written = np.array([lesson.project == "written" for lesson in lessons])
    is_told = is_written & (np.random.default_rng(1).random(len(lessons)) < told)
    scalars = sparse.csr_matrix(np.column_stack([scalars_of(lessons), is_told]))
    inputs = sparse.hstack([bags[:, used], scalars]).tocsr()
    importance = np.array([[lesson.importance] for lesson in lessons], np.float32)
    shape = (inputs.shape[1], allowed.shape[1])

    def loss(flat: Any) -> tuple[float, Any]:
        chances = special.softmax(inputs @ flat.reshape(shape).astype(np.float32), 1)
        right = (chances * allowed).sum(1, keepdims=True) + 1e-9
        slope = inputs.T @ ((chances - chances * allowed / right) * importance)
        total = -(importance * np.log(right)).sum(dtype=float) + flat @ flat / 2 / freedom
        return float(total), slope.ravel() + flat / freedom

    options = {"maxiter": 45, "maxcor": 5}
    found = optimize.minimize(loss, np.zeros(shape[0] * shape[1]), jac=True, method="L-BFGS-B", options=options)
    weights = found.x.reshape(shape)
    odds = weights[:, 1:] - weights[:, :1]
    table = np.zeros((SLOTS, shape[1] - 1))
    table[used] = odds[: len(used)]
    return Wording(table, odds[len(used) : -1])


def fit_in_stages(lessons: list[Lesson], allowed: Any, freedom: float, told: float) -> Wording:
    """For three classes: whether a lesson is of either code, and then, from those lessons alone, of which."""
    has_code = ~allowed[:, 0]
    either = fit(lessons, np.column_stack([~has_code, has_code]), freedom, told)
    which = fit([lessons[at] for at in np.flatnonzero(has_code)], allowed[has_code][:, [2, 1]], freedom, told)
    # With these columns, the odds of the first code are about those of passing both stages.
    return Wording(
        np.hstack([either.bags, either.bags - which.bags]),
        np.hstack([either.scalars, either.scalars - which.scalars]),
    )
