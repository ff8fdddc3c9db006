"""Fits the network to examples."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from trainers.table import Floats

from .network import KINDS, Batch, Network, Output
from .written import Example, opposite

Features = dict[str, list[int]]

BATCH = 128
PASSES = 3
# A row of a table is seldom met, so it takes larger steps.
RATE, TABLE_RATE, DECAY = 6e-3, 1.5e-2, 0.06
OWN_TOKENS = 3500
# A logit of 0 gives a code odds of e to minus this.
RARITY = 3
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


def kind_loss(logits: Tensor, allowed: Tensor) -> Tensor:
    return -((logits[:, :KINDS].softmax(1) * allowed).sum(1) + 1e-6).log()


def code_loss(logits: Tensor, asked: Tensor, members: Tensor) -> Tensor:
    """Each family has one code or none, given that some family has one. So codes compete, and yet several can win."""
    codes = logits[:, KINDS:].double().clamp(-100, 100) - RARITY
    any_set = (codes.exp() @ members).log1p().sum(1)
    return (any_set + (-(-any_set).expm1()).log()) * asked.any(1) - (codes * asked).sum(1)


def loss_of(output: Output, allowed: Tensor, asked: Tensor, stances: Tensor, members: Tensor) -> Tensor:
    """Each reader also learns by itself, so that their errors differ."""
    (whole, words, wording), joint = output.readings, output.joint()
    losses = [kind_loss(each, allowed) for each in (whole, wording, joint)]
    losses += [code_loss(each, asked, members) for each in (whole, words, wording, joint)]
    # Where a frame tells the stance, the votes must come from that side.
    losses.append(-2 * (output.votes.log_softmax(1) * stances[..., None] * asked[:, None]).sum((1, 2)))
    return torch.stack(losses).sum(0).mean()


def fit(examples: list[Example], features: list[Features], codes: list[str], table: tuple[Floats, Floats]) -> Fitted:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    chance = np.random.default_rng(0)
    allowed = torch.tensor([ALLOWED[example.kind] for example in examples])
    stances = torch.tensor([[example.is_against is False, example.is_against is True] for example in examples])
    asked = torch.from_numpy(np.array([[code in example.codes for code in codes] for example in examples]))
    names = [code.partition(".")[0] for code in codes]
    families = [sorted(set(names)).index(name) for name in names]
    members = functional.one_hot(torch.tensor(families)).double()

    uses = Counter(
        token for example, each in zip(examples, features, strict=True) if example.codes for token in each["tokens"]
    )
    own_tokens = sorted(token for token, _ in uses.most_common(OWN_TOKENS))
    directions, weights = (torch.from_numpy(part) for part in table)
    own_rows = torch.zeros(len(weights), dtype=torch.long)
    own_rows[own_tokens] = torch.arange(1, len(own_tokens) + 1)

    def batch_of(rows: np.ndarray) -> Batch:
        some = [features[row] for row in rows]
        width = max(1, *(len(each["tokens"]) for each in some))
        tokens = torch.from_numpy(np.array([each["tokens"] + [-1] * (width - len(each["tokens"])) for each in some]))
        sizes = torch.tensor([len(each["grams"]) for each in some])
        grams = torch.from_numpy(np.array([gram for each in some for gram in each["grams"]], np.int64))
        gram_weights = sizes.float().rsqrt().repeat_interleave(sizes)
        token_weights = torch.where(tokens < 0, -1, weights[tokens])
        return Batch(directions[tokens], token_weights, own_rows[tokens], grams, sizes.cumsum(0) - sizes, gram_weights)

    # A batch holds texts of about one length, so that little of it is padding.
    lengths = np.array([len(each["tokens"]) for each in features])
    batches = []
    for _ in range(PASSES):
        parts = np.array_split(np.argsort(lengths * chance.uniform(0.85, 1.15, len(lengths))), len(lengths) // BATCH)
        batches += [parts[at] for at in chance.permutation(len(parts))]

    network = Network(len(own_tokens), [codes.index(opposite(code) or code) for code in codes])
    tables = {network.own.weight, network.grams.weight}
    layers = [each for each in network.parameters() if each not in tables]
    groups = [{"params": layers}, {"params": [network.own.weight, network.grams.weight]}]
    optimiser = torch.optim.AdamW(groups, weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [RATE, TABLE_RATE], len(batches), pct_start=0.1, cycle_momentum=False
    )
    for rows in batches:
        optimiser.zero_grad()
        torch.autograd.backward(loss_of(network(batch_of(rows)), allowed[rows], asked[rows], stances[rows], members))
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1, foreach=True)
        optimiser.step()
        schedule.step()
    return Fitted(network, own_tokens)
