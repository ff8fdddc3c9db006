"""Distils the pretrained model into one vector a word, such that a sentence's vector is the sum of its words'."""

import pickle
import random
from itertools import accumulate

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from . import node, table, transformer, written
from .data import WORK
from .vocabulary import Entry

STEPS = 900
SENTENCES_A_STEP = 256
WORDS_A_STEP = 512
# How far the directions are evened out: 0 keeps the pretrained model's proportions, and 0.5 makes all alike.
WHITENING = 0.25
# How much of a rare word's vector is its own mark. The pretrained model takes the names of two tools for near kin.
IDENTITY = 0.5


class Words(nn.Module):
    """One function serves every word, so what English sentences teach carries over to the other languages."""

    def __init__(self, entries: list[Entry], vectors: torch.Tensor, axes: torch.Tensor) -> None:
        super().__init__()
        rarity = torch.tensor([[-np.log10(entry.frequency) - 4] for entry in entries], dtype=torch.float32)
        is_sign = torch.tensor([[float(not entry.folded.isalnum())] for entry in entries])
        self.inputs = torch.cat([functional.normalize(vectors) * 8, rarity, is_sign], 1)
        self.plain = functional.normalize(vectors @ axes)
        self.share = (IDENTITY * (rarity + 1) / 2).clamp(0, IDENTITY)
        self.marks = functional.normalize(torch.randn(len(entries) + table.UNKNOWN, table.DIMENSIONS))
        self.hidden = nn.Sequential(nn.Linear(transformer.WIDTH + 2, 128), nn.ReLU())
        self.turn = nn.Linear(128, table.DIMENSIONS)
        self.size = nn.Linear(128, 1)
        self.own = nn.Embedding(len(entries), table.DIMENSIONS + 1, sparse=True)
        for weight in (self.turn.weight, self.turn.bias, self.own.weight):
            nn.init.zeros_(weight)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        known = ids.clamp(max=len(self.plain) - 1)
        inputs, own = self.inputs[known], self.own(known)
        hidden = self.hidden(inputs)
        direction = functional.normalize(self.plain[known] + 0.2 * self.turn(hidden) + own[:, 1:])
        size = 2 * torch.sigmoid(0.7 * inputs[:, -2:-1] + 0.5 + self.size(hidden) + 4 * own[:, :1])
        vectors = size * functional.normalize(direction + self.share[known] * self.marks[known])
        return torch.where((ids > known)[:, None], self.marks[ids], vectors)

    def sentences(self, rows: list[list[int]]) -> torch.Tensor:
        distinct, places = torch.tensor([each for row in rows for each in row]).unique(return_inverse=True)
        offsets = torch.tensor([0, *accumulate(map(len, rows[:-1]))])
        return functional.normalize(functional.embedding_bag(places, self(distinct), offsets, mode="sum"))


def main_axes(centred: torch.Tensor) -> torch.Tensor:
    variances, axes = torch.linalg.eigh(centred.T @ centred)
    scaled = axes[:, -table.DIMENSIONS :] / variances[-table.DIMENSIONS :] ** WHITENING
    # A rotation spreads the variance over all components, so that four bits serve each of them.
    rotation, _ = torch.linalg.qr(torch.randn(table.DIMENSIONS, table.DIMENSIONS))
    return torch.as_tensor(scaled @ rotation)


def fit(words: Words, rows: list[list[int]], targets: torch.Tensor, groups: list[list[list[int]]]) -> None:
    chance = random.Random(1)
    shared = torch.optim.Adam([weight for name, weight in words.named_parameters() if name != "own.weight"])
    own = torch.optim.SGD(words.own.parameters())
    for step in range(STEPS):
        left = 1 - step / STEPS
        shared.param_groups[0]["lr"], own.param_groups[0]["lr"] = 3e-3 * left, 6 * left
        some = chance.sample(range(len(rows)), SENTENCES_A_STEP)
        loss = 1 - (words.sentences([rows[at] for at in some]) * targets[some]).sum(1).mean()
        anchors = torch.randint(len(words.plain), (WORDS_A_STEP,))
        loss += 0.3 * (1 - functional.cosine_similarity(words(anchors), words.plain[anchors]).mean())
        if step % 3 == 0:
            pairs = words.sentences([row for group in groups for row in chance.sample(group, 2)])
            alike = pairs[0::2] @ pairs[1::2].T
            loss += 0.05 * functional.cross_entropy(10 * alike, torch.arange(len(groups)))
            loss += 0.1 * (1 - alike.diagonal().mean())
        torch.autograd.backward(loss)
        for optimiser in (shared, own):
            optimiser.step()
            optimiser.zero_grad()


def main() -> None:
    torch.manual_seed(1)
    entries, word_vectors = pickle.loads((WORK / "words.pickle").read_bytes())
    texts, text_vectors = pickle.loads((WORK / "sentences.pickle").read_bytes())
    # Of two words with one hash, the commoner keeps it.
    by_key = {table.key_of(entries[at].folded): at for at in reversed(range(len(entries)))}
    keys = sorted(by_key)
    order = [by_key[key] for key in keys]
    # The tokeniser needs only the keys.
    table.write(keys, np.ones((len(keys) + table.UNKNOWN, table.DIMENSIONS), np.float32))

    targets = torch.tensor(text_vectors).float()
    targets -= targets.mean(0)
    axes = main_axes(functional.normalize(targets))
    vectors = torch.tensor(word_vectors[order]).float()
    words = Words([entries[at] for at in order], vectors - vectors.mean(0), axes)
    groups = written.paraphrases()
    rows = node.tokenize(texts + [text for group in groups for text in group])
    written_rows = iter(rows[len(texts) :])
    group_rows = [[next(written_rows) for _ in group] for group in groups]
    fit(words, rows[: len(texts)], functional.normalize(targets @ axes), group_rows)
    with torch.no_grad():
        table.write(keys, words(torch.arange(len(keys) + table.UNKNOWN)).numpy())
