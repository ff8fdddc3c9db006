"""Trains the network that reads one sentence for mining, which packages/classifier/src/sentence runs."""

import base64
import json
import sys
from collections.abc import Collection

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from . import node, rule_examples, rule_wording, table
from .data import ROOT, Json
from .rule_examples import IN_DOUBT, LABELS, NO_THEME, Example

PATH = ROOT / "packages" / "classifier" / "src" / "weights" / "sentence.generated.ts"
MOST_TOKENS = 40
FILTERS = 64
TOPICS = 48
EPOCHS = 12
# The share of the unlabelled passages that each epoch sees.
UNLABELLED_SHARE = 0.3
NOISE = 0.45
DROPOUT = 0.15
# A theme has a hundredth as many examples as having none does.
THEME_WEIGHTS, THEMED_WEIGHT = {IN_DOUBT: 0, NO_THEME: 0.8}, 1.8
# These make the inputs of about unit size. The TypeScript has the same three, and the size of a weight of 1.
DIRECTION_SCALE, WEIGHT_SCALE, SENTENCE_LENGTH = 8, 64, 8
WEIGHT_ONE = 1024
# The weights of the wording are bytes, in these steps.
WORDING_ONE = 16


class Judge(nn.Module):
    """Filters over three tokens see how a sentence is put, and filters over its vector what it is about."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        directions, weights = (torch.tensor(each) for each in table.read())
        self.directions = functional.pad(directions / DIRECTION_SCALE, (0, 0, 1, 0))
        self.weights = functional.pad(weights / WEIGHT_SCALE, (1, 0))
        self.terms = nn.Linear(table.DIMENSIONS + 1, 3 * FILTERS)
        self.topics = nn.Linear(table.DIMENSIONS, TOPICS)
        self.outputs = nn.Linear(FILTERS + TOPICS + 1, outputs)

    def forward(self, tokens: Tensor) -> Tensor:
        """`tokens` are counted from 1, and padded with 0."""
        present = tokens > 0
        distinct, places = torch.unique(tokens, return_inverse=True)
        directions, weights = self.directions[distinct], self.weights[distinct, None]
        noisy = directions + NOISE * torch.randn_like(directions) if self.training else directions
        terms = functional.embedding(places, self.terms(torch.cat([noisy, weights], 1)) * (distinct > 0)[:, None])
        before, own, after = terms.chunk(3, 2)
        responses = functional.pad(before, (0, 0, 1, -1)) + own + functional.pad(after, (0, 0, -1, 1))
        filters = (responses * present[..., None]).max(1).values.relu()
        summed = functional.embedding_bag(places, noisy * weights, mode="sum")
        topics = self.topics(functional.normalize(summed) * SENTENCE_LENGTH).relu()
        features = functional.dropout(torch.cat([filters, topics], 1), DROPOUT, self.training)
        logits: Tensor = self.outputs(torch.cat([features, present.sum(1, keepdim=True).sqrt() - 3], 1))
        return logits


class Lessons:
    """The outputs are `practice`, `standsAlone` and `routine`, then having no theme, and then each theme."""

    def __init__(self, examples: list[Example], themes: list[str]) -> None:
        self.rows = [ids[:MOST_TOKENS] or [0] for ids in node.tokenize([each.text for each in examples])]
        self.outputs = 4 + len(themes)
        self.labelled = np.array([each.label != "unlabelled" for each in examples])
        self.targets = torch.tensor([LABELS[each.label][0] for each in examples]).float()
        self.weights = torch.tensor([[each.weight * part for part in LABELS[each.label][1]] for each in examples])
        self.themes = torch.tensor([[NO_THEME, *themes].index(each.theme.strip(IN_DOUBT)) for each in examples])
        self.theme_weights = torch.tensor(
            [each.weight * THEME_WEIGHTS.get(each.theme, THEMED_WEIGHT) for each in examples]
        )

    def losses(self, logits: Tensor, batch: Tensor | slice) -> Tensor:
        kinds = functional.binary_cross_entropy_with_logits(
            logits[:, :3], self.targets[batch], self.weights[batch], reduction="none"
        )
        themes = functional.cross_entropy(logits[:, 3:], self.themes[batch], reduction="none")
        return kinds.sum(1) + themes * self.theme_weights[batch]


def fit(lessons: Lessons) -> Judge:
    torch.manual_seed(1)
    chance = np.random.default_rng(1)
    tokens = nn.utils.rnn.pad_sequence([torch.tensor(row) + 1 for row in lessons.rows], batch_first=True)
    lengths = np.array([len(row) for row in lessons.rows])
    judge = Judge(lessons.outputs)
    optimiser = torch.optim.AdamW(judge.parameters(), 6e-3, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.08, EPOCHS - 1)
    for epoch in range(EPOCHS):
        # Noise raises the strongest responses, so the last epoch has none, and sets the outputs right.
        judge.train(epoch < EPOCHS - 1)
        seen = np.flatnonzero(lessons.labelled | (chance.random(len(lengths)) < UNLABELLED_SHARE))
        # Batches of like length have little padding.
        batches = np.array_split(seen[np.argsort(lengths[seen] + 4 * chance.random(len(seen)))], len(seen) // 128)
        for index in chance.permutation(len(batches)):
            batch = torch.tensor(batches[index])
            logits = judge(tokens[batch, : lengths[batches[index]].max()])
            optimiser.zero_grad()
            torch.autograd.backward(lessons.losses(logits, batch).mean())
            optimiser.step()
        schedule.step()
    return judge


def in_base64(values: Tensor, kind: str) -> str:
    limit = np.iinfo(kind)
    return base64.b64encode(values.detach().round().clip(limit.min, limit.max).numpy().astype(kind).tobytes()).decode()


def packed(*rows: Tensor) -> str:
    return in_base64(torch.vstack(rows) * WEIGHT_ONE, "<i2")


def train(examples: list[Example]) -> Json:
    """The network and the linear model are fitted apart, and their log-odds are averaged."""
    themes = sorted({each.theme for each in examples} - {NO_THEME, IN_DOUBT})
    lessons = Lessons([*examples, *rule_examples.recombined(examples)], themes)
    judge = fit(lessons)
    seen = torch.tensor(np.where(lessons.labelled, 1, UNLABELLED_SHARE), dtype=torch.float32)
    decays = torch.tensor([0.2] * 3 + [0.05] * (lessons.outputs - 3))
    wording, meaning, bias = rule_wording.fit(
        lessons.rows, decays, lambda logits: lessons.losses(logits, slice(None)) @ seen
    )
    steps = (wording / 2 * WORDING_ONE).round()
    return {
        "themes": themes,
        "terms": packed(judge.terms.weight.T, judge.terms.bias),
        "topics": packed(judge.topics.weight.T, judge.topics.bias),
        "outputs": packed(meaning / SENTENCE_LENGTH / 2, judge.outputs.weight.T / 2, (judge.outputs.bias + bias) / 2),
        "wording": {
            "counts": in_base64((steps != 0).sum(1).float(), "i1"),
            "outputs": in_base64(steps.nonzero()[:, 1].float(), "i1"),
            "weights": in_base64(steps[steps != 0], "i1"),
        },
    }


def source_of(weights: Json) -> str:
    return (
        "// Written by training/trainers/rules.py.\n"
        'import type { SentenceWeights } from "../sentence/weights.ts";\n\n'
        f"export const SENTENCE: SentenceWeights = {json.dumps(weights, separators=(',', ':'))};\n"
    )


def main(left_out: Collection[str] = ()) -> None:
    examples = [*rule_examples.real(), *rule_examples.model_written()]
    PATH.write_text(source_of(train([each for each in examples if each.project not in left_out])))


if __name__ == "__main__":
    torch.set_num_threads(1)
    main(sys.argv[1:])
