"""The linear model of words, word pairs and the sentence's vector, whose log-odds are averaged with the network's."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
import torch
from scipy import sparse
from torch import Tensor

from . import table

SLOTS = 0x8000
# Wording that one passage alone holds teaches nothing, and could identify its author.
FEWEST_USES = 2
MOST_WEIGHTS = 50_000
STEPS = 60
# The vector counts for this much beside the wording.
VECTOR_SHARE = 0.7
EDGE, ALONE = -1, -2

# From log-odds to the loss, which is a sum over the examples.
Loss = Callable[[Tensor], Tensor]


def slot_of(first: int, second: int) -> int:
    """As in packages/classifier/src/sentence/wording.ts."""
    return ((((first + 3) * 0x9E3779B1 ^ (second + 3)) * 0x85EBCA6B) & 0xFFFFFFFF) >> 17


def slots_of(tokens: list[int]) -> list[int]:
    return [*(slot_of(token, ALONE) for token in tokens), *(slot_of(*pair) for pair in pairwise([EDGE, *tokens, EDGE]))]


def fit(rows: list[list[int]], decays: Tensor, loss_of: Loss) -> tuple[Tensor, Tensor, Tensor]:
    """The weights of the slots, those of the unit vector, and the biases. Each has a column for each decay."""
    slots = [slots_of(row) for row in rows]
    shares = np.concatenate([np.full(len(each), len(each) ** -0.5, np.float32) for each in slots])
    bags = sparse.csr_matrix((shares, np.concatenate(slots), np.cumsum([0, *map(len, slots)])), (len(rows), SLOTS))
    bags.sum_duplicates()
    uses = np.bincount(bags.indices, minlength=SLOTS)
    rarity = ((uses >= FEWEST_USES) * (1 + np.log(len(rows) / (1 + uses))) / 7).astype(np.float32)
    bags = bags @ sparse.diags(rarity)
    by_slot = bags.T.tocsr()
    directions, sizes = table.read()
    vectors = torch.tensor(np.stack([sizes[row] @ directions[row] for row in rows]))
    vectors = VECTOR_SHARE * torch.nn.functional.normalize(vectors)

    wording, meaning, bias = (torch.zeros(size, len(decays)) for size in (SLOTS, table.DIMENSIONS, 1))
    optimiser = torch.optim.Adam([wording, meaning, bias], 0.4)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.1, STEPS)
    for _ in range(STEPS):
        logits = (torch.from_numpy(bags @ wording.numpy()) + vectors @ meaning + bias).requires_grad_()
        (slope,) = torch.autograd.grad(loss_of(logits), logits)
        wording.grad = torch.from_numpy(by_slot @ slope.numpy()) + decays * wording
        meaning.grad = vectors.T @ slope + decays * meaning
        bias.grad = slope.sum(0, keepdim=True)
        optimiser.step()
        schedule.step()

    wording *= torch.from_numpy(rarity)[:, None]
    worth = wording.abs() * torch.from_numpy(uses)[:, None] ** 0.25
    return wording * (worth > worth.flatten().topk(MOST_WEIGHTS).values[-1]), VECTOR_SHARE * meaning, bias[0]
