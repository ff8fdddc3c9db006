"""The network that packages/classifier/src/network runs, and its weights as bytes."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from . import table
from .lessons import ONE, Lesson
from .wording import Wording

MARK_BITS = 7
WEIGHT_ONE = 1024
BAG_STEP = 4
DIRECTION_STEP = 16


@dataclass(frozen=True)
class Recipe:
    # So many networks are trained apart, and their scores averaged. The sizes are those of each.
    members: int = 1
    width: int = 32
    filters: int = 64
    hidden: int = 24
    common: int = 1024
    epochs: int = 8
    rate: float = 6e-3
    decay: float = 0.15
    noise: float = 0.2
    word_dropout: float = 0.1
    dropout: float = 0.25
    # The share of lessons whose words are swapped for their like in other languages.
    translated: float = 0.12
    # The share of words swapped for one that the encoder lacks, so that no such word comes to mean anything.
    unknown: float = 0.02
    # How often a written example is marked as one. They are flagged more than real ones, but must teach all the same.
    told: float = 0.5
    # What guessing the phrase lists' findings counts for, beside the task.
    hints: float = 0.1
    # The linear model's share of a score, and how far its weights may go.
    wording: float = 0.35
    freedom: float = 1.2
    in_stages: bool = False


@cache
def token_inputs() -> torch.Tensor:
    """Each token's vector, and a last row of zeros for the edge of a passage."""
    directions, weights = table.read()
    rows = np.concatenate([directions * DIRECTION_STEP, weights[:, None]], 1) / ONE
    return functional.pad(torch.tensor(rows), (0, 0, 0, 1))


class Network(nn.Module):
    def __init__(self, recipe: Recipe, lessons: list[Lesson], common: torch.Tensor, guides: int) -> None:
        super().__init__()
        self.recipe, self.common = recipe, common
        self.passages = int(lessons[0].tokens[2, -1]) + 1
        self.classes = len(lessons[0].allowed) - 1
        self.outputs = self.classes + len(lessons[0].extras)
        self.rows = torch.zeros(len(token_inputs()), dtype=torch.long)
        self.rows[common] = torch.arange(1, len(common) + 1)
        self.own = nn.Embedding(len(common) + 1, recipe.width, padding_idx=0)
        self.projection = nn.Linear(table.DIMENSIONS + 1, recipe.width, bias=False)
        self.convolution = nn.Linear(3 * recipe.width, recipe.filters, bias=False)
        self.marks = nn.Parameter(torch.zeros(self.passages, MARK_BITS + 1, recipe.filters))
        inputs = self.passages * recipe.filters + len(lessons[0].scalars) + 1
        self.hidden = nn.Linear(inputs, recipe.hidden)
        self.direct = nn.Linear(inputs, self.outputs + guides)
        self.top = nn.Linear(recipe.hidden, self.outputs + guides, bias=False)
        nn.init.zeros_(self.own.weight)
        self.bits = (
            ((torch.arange(1 << MARK_BITS) | 1 << MARK_BITS)[:, None] >> torch.arange(MARK_BITS + 1)) & 1
        ).float()

    def forward(self, tokens: torch.Tensor, scalars: torch.Tensor) -> torch.Tensor:
        """`tokens` holds the lessons' tokens end to end."""
        ids, marks, passages = tokens
        is_word = ids >= 0
        distinct, places = ids.unique(return_inverse=True)
        inputs = token_inputs()[distinct]
        if self.training:
            inputs = inputs + self.recipe.noise * torch.randn_like(inputs) * (distinct >= 0)[:, None]
            places = places * (torch.rand(len(ids)) > self.recipe.word_dropout)
        vectors = (self.projection(inputs) + self.own(self.rows[distinct])).index_select(0, places)
        padded = functional.pad(vectors, (0, 0, 1, 1))
        responses = self.convolution(torch.cat([padded[:-2], vectors, padded[2:]], 1))
        marked = (self.bits @ self.marks).flatten(0, 1)
        responses = responses + marked.index_select(0, (passages << MARK_BITS) + marks)
        edges = (~is_word).nonzero()[:, 0]
        starts = edges - torch.arange(len(edges))
        pooled = functional.embedding_bag(is_word.nonzero()[:, 0], responses, starts, mode="max").relu()
        pooled = functional.dropout(pooled, self.recipe.dropout, self.training)
        both = torch.cat([pooled.view(len(scalars), -1), scalars], 1)
        scores: torch.Tensor = self.direct(both) + self.top(self.hidden(both).relu())
        return scores

    def to_bytes(self, wording: Wording) -> bytes:
        """Joins the two models. The last scalar, which marks a written example, is left out."""

        def rows_of(layer: nn.Linear) -> Any:
            return torch.cat([layer.weight.T[:-1], layer.bias[None]]).detach().numpy()

        def shorts(values: Any, one: int = WEIGHT_ONE) -> Any:
            return np.round(np.asarray(values) * one).clip(-32767, 32767).astype("<i2").ravel()

        recipe = self.recipe
        shares = np.where(np.arange(self.outputs) < self.classes, 1 - recipe.wording, 1)
        direct = rows_of(self.direct)[:, : self.outputs] * shares
        direct[-len(wording.scalars) :, : self.classes] += recipe.wording * wording.scalars
        convolution = self.convolution.weight.detach().view(recipe.filters, 3, recipe.width).permute(2, 1, 0)
        parts = [
            self.common.numpy().astype("<i4"),
            shorts(self.own.weight.detach()[1:], ONE),
            shorts(self.projection.weight.detach().T),
            shorts(convolution),
            shorts(self.marks.detach()),
            shorts(np.concatenate([rows_of(self.hidden), direct], 1)),
            shorts(self.top.weight.detach().numpy().T[:, : self.outputs] * shares),
            np.round(recipe.wording * wording.bags * ONE / BAG_STEP).clip(-127, 127).astype(np.int8).ravel(),
        ]
        sizes = [self.passages, recipe.width, recipe.filters, recipe.hidden, self.outputs, self.classes]
        header = np.array([*sizes, *map(len, parts)], "<i4")
        return b"".join(part.tobytes() for part in [header, *parts])


def joined(members: list[Network], lessons: list[Lesson]) -> Network:
    """One wide network whose scores are the mean of the members', so that the product runs only one."""
    first, count = members[0], len(members)
    width, filters, hidden = first.recipe.width, first.recipe.filters, first.recipe.hidden
    recipe = replace(first.recipe, width=count * width, filters=count * filters, hidden=count * hidden)
    whole = Network(recipe, lessons, first.common, first.direct.out_features - first.outputs)
    whole.requires_grad_(False)
    for weight in whole.parameters():
        weight.zero_()
    pooled = first.passages * filters

    def add_rows(to: nn.Linear, rows: slice, layer: nn.Linear, at: int, share: float) -> None:
        by_member = to.weight[rows, : count * pooled].unflatten(1, (first.passages, count, filters))
        by_member[:, :, at] = share * layer.weight[:, :pooled].unflatten(1, (first.passages, filters))
        to.weight[rows, count * pooled :] += share * layer.weight[:, pooled:]
        to.bias[rows] += share * layer.bias

    for at, member in enumerate(members):
        member.requires_grad_(False)
        components, responses, units = (slice(at * size, (at + 1) * size) for size in (width, filters, hidden))
        whole.own.weight[:, components] = member.own.weight
        whole.projection.weight[components] = member.projection.weight
        windows = whole.convolution.weight.unflatten(1, (3, -1))
        windows[responses, :, components] = member.convolution.weight.unflatten(1, (3, -1))
        whole.marks[:, :, responses] = member.marks
        add_rows(whole.hidden, units, member.hidden, at, 1)
        add_rows(whole.direct, slice(None), member.direct, at, 1 / count)
        whole.top.weight[:, units] = member.top.weight / count
    whole.eval()
    return whole
