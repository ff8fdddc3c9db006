"""Trains the judge of mined rules, which packages/profile/src/extract/judge.ts runs."""

import base64
import json
import sys
from collections.abc import Collection

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from . import node, rule_examples, table
from .data import ROOT, Json
from .rule_examples import LABELS, Example

PATH = ROOT / "packages" / "profile" / "src" / "extract" / "judge.generated.ts"
MOST_TOKENS = 40
PAIR_FILTERS = 64
TOPIC_FILTERS = 48
EPOCHS = 18
# The share of the unlabelled passages that each epoch sees.
UNLABELLED_SHARE = 0.4
# The integer inputs are divided by these, to be of about unit size.
TOKEN_SCALE, TOPIC_SCALE = 6, 512
SENTENCE_LENGTH = 4096


class Judge(nn.Module):
    """Filters over pairs of tokens see how a passage is put, and filters over its vector what it is about."""

    def __init__(self) -> None:
        super().__init__()
        directions, weights = (torch.tensor(each) for each in table.read())
        self.inputs = functional.pad(torch.cat([directions, weights[:, None] // 8], 1) / TOKEN_SCALE, (0, 0, 1, 0))
        self.weights = functional.pad(weights, (1, 0))
        self.own = nn.Linear(table.DIMENSIONS + 1, PAIR_FILTERS)
        self.before = nn.Linear(table.DIMENSIONS + 1, PAIR_FILTERS, bias=False)
        self.opening = nn.Parameter(torch.zeros(PAIR_FILTERS))
        self.topic = nn.Linear(table.DIMENSIONS, TOPIC_FILTERS)
        self.output = nn.Linear(2 * PAIR_FILTERS + TOPIC_FILTERS + 1, 3)

    def forward(self, tokens: Tensor) -> Tensor:
        """`tokens` are counted from 1, and padded with 0."""
        present = tokens > 0
        length = present.sum(1, keepdim=True)
        distinct, places = torch.unique(tokens, return_inverse=True)
        inputs = functional.dropout(self.inputs[distinct], 0.25, self.training)
        if self.training:
            inputs = inputs + 0.3 * torch.randn_like(inputs)
        before = functional.embedding(places[:, :-1], self.before(inputs))
        context = torch.cat([self.opening.expand(len(tokens), 1, -1), before], 1)
        pairs = (functional.embedding(places, self.own(inputs)) + context).relu() * present[..., None]
        summed = functional.embedding_bag(places, inputs[:, :-1] * self.weights[distinct, None], mode="sum")
        topics = self.topic(functional.normalize(summed) * SENTENCE_LENGTH / TOPIC_SCALE).relu()
        features = functional.dropout(torch.cat([pairs.amax(1), pairs.sum(1) / length, topics], 1), 0.15, self.training)
        logits: Tensor = self.output(torch.cat([features, length.sqrt() - 3], 1))
        return logits


def fit(examples: list[Example]) -> Judge:
    torch.manual_seed(1)
    chance = np.random.default_rng(1)
    rows = [torch.tensor(ids[:MOST_TOKENS] or [0]) + 1 for ids in node.tokenize([each.text for each in examples])]
    tokens = nn.utils.rnn.pad_sequence(rows, batch_first=True)
    lengths = np.array([len(row) for row in rows])
    targets = torch.tensor([LABELS[each.label][0] for each in examples]).float()
    weights = torch.tensor([[each.weight * part for part in LABELS[each.label][1]] for each in examples])
    labelled = np.array([each.label != "unlabelled" for each in examples])

    judge = Judge()
    optimiser = torch.optim.AdamW(judge.parameters(), 4e-3, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.03, EPOCHS)
    for _ in range(EPOCHS):
        seen = np.flatnonzero(labelled | (chance.random(len(examples)) < UNLABELLED_SHARE))
        # Batches of like length have little padding.
        batches = np.array_split(seen[np.argsort(lengths[seen] + 4 * chance.random(len(seen)))], len(seen) // 128)
        for index in chance.permutation(len(batches)):
            batch = torch.tensor(batches[index])
            logits = judge(tokens[batch, : lengths[batches[index]].max()])
            optimiser.zero_grad()
            loss = functional.binary_cross_entropy_with_logits(logits, targets[batch], weights[batch])
            torch.autograd.backward(loss)
            optimiser.step()
        schedule.step()
    return judge


def integers(values: Tensor) -> list[int]:
    return [round(value) for value in values.flatten().tolist()]


def in_bytes(filters: Tensor, input_scale: int) -> tuple[str, float]:
    """Filters as signed bytes, and what one unit of their response to the integer inputs is worth."""
    step = filters.abs().max().item() / 127
    return base64.b64encode(np.array(integers(filters / step), np.int8).tobytes()).decode(), step / input_scale


def as_integers(judge: Judge) -> Json:
    pairs, pair_unit = in_bytes(torch.cat([judge.own.weight, judge.before.weight]), TOKEN_SCALE)
    topics, topic_unit = in_bytes(judge.topic.weight, TOPIC_SCALE)
    units = torch.tensor([pair_unit] * 2 * PAIR_FILTERS + [topic_unit] * TOPIC_FILTERS + [1])
    outputs = judge.output.weight * units
    biases = judge.output.bias - 3 * outputs[:, -1]
    return {
        "pairs": {
            "filters": pairs,
            "bias": integers(judge.own.bias / pair_unit),
            "opening": integers(judge.opening / pair_unit),
        },
        "topics": {"filters": topics, "bias": integers(judge.topic.bias / topic_unit)},
        "outputs": [
            {"weights": integers(row.double() * 2**32), "bias": round(bias * 2**32)}
            for row, bias in zip(outputs, biases.tolist(), strict=True)
        ],
    }


def train(left_out: Collection[str] = ()) -> Json:
    examples = [*rule_examples.real(), *rule_examples.model_written()]
    kept = [each for each in examples if each.project not in left_out]
    return as_integers(fit([*kept, *rule_examples.recombined(kept)]))


def main(left_out: Collection[str] = ()) -> None:
    PATH.write_text(
        "// Written by training/trainers/rules.py.\n"
        'import type { JudgeWeights } from "./judge-weights.ts";\n\n'
        f"export const JUDGE: JudgeWeights = {json.dumps(train(left_out), separators=(',', ':'))};\n"
    )


if __name__ == "__main__":
    main(sys.argv[1:])
