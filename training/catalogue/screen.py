"""The linear model that picks the sentences worth the network's time."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from trainers.table import Floats

PAIR_BUCKETS = 1 << 15
# The encoder's components run to 15. Scaled by this, they are held back about as much as the buckets are.
MEANING_SCALE = 1 / 40
SHARE_PASSED = 0.15


@dataclass
class Screen:
    #: The worth of each of the encoder's tokens, and of each bucket of pairs of them.
    tokens: Floats
    pairs: Floats
    threshold: float
    #: For each negative, from a model that did not see it.
    scores: Floats

    def score(self, features: dict[str, list[int]]) -> float:
        total = self.tokens[features["tokens"]].sum() + self.pairs[features["pairs"]].sum()
        return float(total / max(1, len(features["tokens"])) ** 0.5)


def counts(rows: list[list[int]], width: int, lengths: Floats) -> sparse.csr_matrix:
    sizes = [len(row) for row in rows]
    values = np.repeat(1 / np.sqrt(np.maximum(lengths, 1)), sizes)
    return sparse.csr_matrix(
        (values, np.concatenate(rows).astype(np.int32), np.cumsum([0, *sizes])), (len(rows), width)
    )


def fit(features: list[dict[str, list[int]]], positives: int, directions: Floats) -> Screen:
    """The first `positives` texts ask for something. The threshold passes a set share of unseen real sentences."""
    lengths = np.array([len(each["tokens"]) for each in features], np.float32)
    tokens = counts([each["tokens"] for each in features], len(directions), lengths)
    pairs = counts([each["pairs"] for each in features], PAIR_BUCKETS, lengths)
    inputs = sparse.hstack([tokens, pairs, sparse.csr_matrix(tokens @ directions * MEANING_SCALE)], "csr")
    places = np.arange(len(features))
    labels = places < positives

    def weights_from(rows: np.ndarray) -> Floats:
        model = LogisticRegression(C=2, tol=1e-4, max_iter=300)
        weights: Floats = model.fit(inputs[rows], labels[rows]).coef_[0]
        return weights

    # Negatives come person by person, so long runs of them keep a person on one side.
    is_odd = np.where(labels, places, places // 2000) % 2 == 1
    odd, even = weights_from(is_odd), weights_from(~is_odd)
    scores = np.where(is_odd, inputs @ even, inputs @ odd)[positives:]
    of_tokens, of_pairs, of_meaning = np.split((odd + even) / 2, np.cumsum([len(directions), PAIR_BUCKETS]))
    worths = of_tokens + directions @ of_meaning.astype(np.float32) * MEANING_SCALE
    return Screen(worths, of_pairs, float(np.quantile(scores, 1 - SHARE_PASSED)), scores)
