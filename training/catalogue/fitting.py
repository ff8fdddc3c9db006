"""Fits the network to examples."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from trainers.table import Floats

from .network import KINDS, Batch, Network, Output
from .written import Example, opposite

Features = dict[str, list[int]]

BATCH = 128
PASSES = 3
RATE, DECAY = 1e-2, 0.08
OWN_TOKENS = 2400
# How far each kind of request (none, once, plain, standing) counts as right. Real text may ask for something for now.
ALLOWED = {
    "none": [1, 0, 0, 0],
    "once": [0, 1, 0, 0],
    "plain": [0, 0, 1, 0.1],
    "standing": [0, 0, 0.1, 1],
    "task": [1, 0.2, 0, 0],
    # A turn that is labelled as a preference seldom states one of the catalogue's, but it may.
    "rule": [1, 0.6, 0.1, 0.1],
    "brief": [1, 1, 0.1, 0],
}


@dataclass
class Fitted:
    network: Network
    own_tokens: list[int]


def loss_of(output: Output, targets: list[Tensor], opposites: list[int]) -> Tensor:
    """The whole text and its tokens each learn the codes by themselves, so that their errors differ."""
    allowed, asked, stances, is_unrelated = targets
    kinds, codes = output.whole.split([KINDS, asked.shape[1]], 1)
    kind_loss = -((kinds.softmax(1) * allowed).sum(1) + 1e-6).log()
    shares = asked / asked.sum(1, keepdim=True).clamp(min=1)
    whole_loss = -(codes.log_softmax(1) * shares).sum(1)

    # Some token names a code or its opposite. All families share the stance, so negation is learned once.
    odds = output.named.clamp(-30, 30).exp()
    total = 1 + odds.sum((1, 2))
    against = output.against.sigmoid()
    votes = (odds * (1 - against)).sum(1) * stances[:, :1] + (odds * against).sum(1)[:, opposites] * stances[:, 1:]
    token_loss = -((votes / total[:, None] + 1e-9).log() * shares).sum(1) + 0.15 * total.log() * is_unrelated
    return (kind_loss + 0.7 * whole_loss + token_loss).mean() + 0.15 * output.activity


def fit(
    examples: list[Example], features: list[Features], codes: list[str], breaks: list[int], table: tuple[Floats, Floats]
) -> Fitted:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    chance = np.random.default_rng(0)
    allowed = torch.tensor([ALLOWED[example.kind] for example in examples])
    stances = torch.tensor([[each.is_against is not True, each.is_against is not False] for each in examples])
    is_unrelated = torch.tensor([example.kind == "task" for example in examples])
    opposites = [codes.index(opposite(code) or code) for code in codes]
    asked = torch.zeros(len(examples), len(codes))
    asked[
        tuple(zip(*[(at, codes.index(code)) for at, each in enumerate(examples) for code in each.codes], strict=True))
    ] = 1

    uses = Counter(
        token for example, each in zip(examples, features, strict=True) if example.codes for token in each["tokens"]
    )
    own_tokens = [token for token, _ in uses.most_common(OWN_TOKENS)]
    directions, weights = (torch.from_numpy(part) for part in table)
    own_rows = torch.zeros(len(weights), dtype=torch.long)
    own_rows[own_tokens] = torch.arange(1, len(own_tokens) + 1)

    break_tokens = torch.tensor(breaks)

    def batch_of(rows: np.ndarray) -> Batch:
        some = [features[row] for row in rows]
        width = max(1, *(len(each["tokens"]) for each in some))
        tokens = torch.from_numpy(np.array([each["tokens"] + [-1] * (width - len(each["tokens"])) for each in some]))
        sizes = torch.tensor([len(each["grams"]) for each in some])
        grams = torch.from_numpy(np.array([gram for each in some for gram in each["grams"]], np.int64))
        gram_weights = sizes.float().rsqrt().repeat_interleave(sizes)
        token_weights = torch.where(tokens < 0, -1, weights[tokens])
        clauses = torch.isin(tokens, break_tokens).cumsum(1)
        return Batch(
            directions[tokens], token_weights, own_rows[tokens], clauses, grams, sizes.cumsum(0) - sizes, gram_weights
        )

    # A batch holds texts of about one length, so that little of it is padding.
    lengths = np.array([len(each["tokens"]) for each in features])
    batches = []
    for _ in range(PASSES):
        parts = np.array_split(np.argsort(lengths * chance.uniform(0.85, 1.15, len(lengths))), len(lengths) // BATCH)
        batches += [parts[at] for at in chance.permutation(len(parts))]

    network = Network(len(own_tokens), len(codes))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, len(batches), pct_start=0.1, cycle_momentum=False)
    for rows in batches:
        targets = [allowed[rows], asked[rows], stances[rows], is_unrelated[rows]]
        optimiser.zero_grad()
        torch.autograd.backward(loss_of(network(batch_of(rows)), targets, opposites))
        optimiser.step()
        schedule.step()
    return Fitted(network, own_tokens)
