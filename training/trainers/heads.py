"""Trains a head's networks and its linear model on some lessons."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from . import table, wording
from .lessons import CAUSES, Lesson, of_development
from .network import Network, Recipe, joined, token_inputs

BATCH = 64
SWAPPED_WORDS = 2500
LIKES = 6
LEAST_LIKENESS = 0.55


@dataclass
class Head:
    network: Network
    wording: wording.Wording

    def scores(self, lessons: list[Lesson]) -> Any:
        """The outputs, as the product computes them but for rounding, and then the causes."""
        with torch.no_grad():
            batches = (lessons[at : at + 256] for at in range(0, len(lessons), 256))
            scores = torch.cat([self.network(*inputs_of(batch)) for batch in batches]).numpy()
        share, classes = self.network.recipe.wording, self.network.classes
        scores[:, :classes] = (1 - share) * scores[:, :classes] + share * self.wording.scores(lessons)
        return scores[:, : self.network.outputs + len(CAUSES)]


def inputs_of(
    lessons: list[Lesson], tokens: list[Any] | None = None, told: float = 0
) -> tuple[torch.Tensor, torch.Tensor]:
    """The last scalar tells the network that a lesson is a written one, for the share `told` of those."""
    rows = np.concatenate(tokens or [lesson.tokens for lesson in lessons], 1)
    scalars = torch.from_numpy(np.stack([lesson.scalars for lesson in lessons]))
    is_written = torch.tensor([[lesson.project == "written"] for lesson in lessons])
    is_told = is_written & (torch.rand(len(lessons), 1) < told)
    return torch.from_numpy(rows).long(), torch.cat([scalars, is_told.float()], 1)


def token_counts(lessons: list[Lesson]) -> Any:
    used = np.concatenate([np.unique(lesson.tokens[0])[1:] for lesson in lessons])
    return np.bincount(used, minlength=len(token_inputs()) - 1)


@cache
def likes_of(name: str) -> Any:
    """For each common token, some near ones that the lessons lack. Most of these are its translations."""
    counts = token_counts(of_development(name))
    vectors = functional.normalize(token_inputs()[:-1, :-1])
    common = np.argsort(-counts, kind="stable")[:SWAPPED_WORDS]
    unseen = np.flatnonzero(counts == 0)
    likes = np.tile(np.append(np.arange(len(counts)), -1)[:, None], LIKES)
    candidates = vectors[unseen].T
    for some in np.array_split(common, 10):
        likeness, nearest = (vectors[some] @ candidates).topk(LIKES)
        likes[some] = np.where(likeness > LEAST_LIKENESS, unseen[nearest], some[:, None])
    return likes


def fit_network(name: str, lessons: list[Lesson], recipe: Recipe, seed: int) -> Network:
    torch.manual_seed(seed)
    chance = np.random.default_rng(seed)
    counts, likes = token_counts(lessons), likes_of(name)
    hints = torch.zeros(len(lessons), max(max(lesson.hints, default=0) for lesson in lessons) + 1)
    for at, lesson in enumerate(lessons):
        hints[at, lesson.hints] = 1
    extras = torch.tensor([lesson.extras for lesson in lessons]).float()
    allowed = torch.tensor([lesson.allowed for lesson in lessons])
    has_hints = hints.amax(1, keepdim=True)
    answers = torch.cat([extras, hints], 1)
    weights = recipe.hints * has_hints.repeat(1, answers.shape[1])
    # The first extra output is a rare label, and the others name phrases in reasons.
    weights[:, : extras.shape[1]] *= 8
    weights[:, : min(1, extras.shape[1])] = (1 + 3 * extras[:, :1]) * ~allowed.all(1, keepdim=True)
    causes = torch.tensor([lesson.cause for lesson in lessons])
    importance = torch.tensor([lesson.importance for lesson in lessons])

    common = torch.tensor(np.argsort(-counts, kind="stable")[: recipe.common])
    network = Network(recipe, lessons, common, len(CAUSES) + hints.shape[1])
    first, last = network.classes, network.outputs
    asked = torch.tensor([*range(first, last), *range(last + len(CAUSES), network.direct.out_features)])
    with torch.no_grad():
        network.direct.bias[asked] = answers.mean(0).logit(1e-3)
    decayed = [weight for weight in network.parameters() if weight.dim() > 1]
    others = [weight for weight in network.parameters() if weight.dim() == 1]
    groups = [{"params": decayed, "weight_decay": recipe.decay}, {"params": others, "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, fused=True)

    def tokens_of(lesson: Lesson) -> Any:
        ids = lesson.tokens[0]
        if chance.random() < recipe.translated:
            ids = likes[ids, chance.integers(LIKES, size=len(ids))]
        return np.stack([ids, *lesson.tokens[1:]])

    def with_unknown_words(ids: torch.Tensor) -> torch.Tensor:
        unknown = torch.randint(len(counts) - table.UNKNOWN, len(counts), ids.shape)
        return torch.where((torch.rand(ids.shape) < recipe.unknown) & (ids >= 0), unknown, ids)

    order = np.concatenate([chance.permutation(len(lessons)) for _ in range(recipe.epochs)])
    steps = len(order) // BATCH
    for step in range(steps):
        for group in optimiser.param_groups:
            group["lr"] = recipe.rate * min((step + 1) / 30, 1, 2 * (1 - step / steps))
        some = torch.from_numpy(order[step * BATCH : (step + 1) * BATCH])
        batch = [lessons[at] for at in some.tolist()]
        tokens, scalars = inputs_of(batch, [tokens_of(lesson) for lesson in batch], recipe.told)
        tokens[0] = with_unknown_words(tokens[0])
        scores = network(tokens, scalars)
        chances = functional.pad(scores[:, :first], (1, 0)).log_softmax(1)
        loss = importance[some] @ -chances.masked_fill(~allowed[some], -1e4).logsumexp(1)
        loss += functional.binary_cross_entropy_with_logits(
            scores[:, asked], answers[some], weights[some], reduction="sum"
        )
        loss += 0.3 * functional.cross_entropy(
            scores[:, last : last + len(CAUSES)], causes[some], ignore_index=-1, reduction="sum"
        )
        torch.autograd.backward(loss / BATCH)
        optimiser.step()
        optimiser.zero_grad()
    network.eval()
    return network


def fit(name: str, lessons: list[Lesson], recipe: Recipe) -> Head:
    members = [fit_network(name, lessons, recipe, seed) for seed in range(1, recipe.members + 1)]
    fit_wording = wording.fit_in_stages if recipe.in_stages else wording.fit
    allowed = np.array([lesson.allowed for lesson in lessons])
    return Head(joined(members, lessons), fit_wording(lessons, allowed, recipe.freedom, recipe.told))
