"""Measures how well a stated preference finds the other turns that support the same labelled rule."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import average_precision_score

from . import node, table
from .data import DATA, Turn, read_lines, rough_sentences

Encode = Callable[[list[str]], Any]


def unit(vectors: Any) -> Any:
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)


def by_encoder(texts: list[str]) -> Any:
    directions, weights = table.read()
    return unit(np.stack([weights[row] @ directions[row] for row in node.tokenize(texts)]))


def by_spelling(texts: list[str]) -> Any:
    return TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True).fit_transform(texts)


def mean_precision(turns: list[Turn], encode: Encode) -> dict[str, float]:
    """Mean average precision over rules, among a person's turns, each as near as its nearest sentence."""
    by_person: defaultdict[str, list[Turn]] = defaultdict(list)
    for turn in turns:
        by_person[turn.session["person"]].append(turn)
    rules = [rule for rule in read_lines(DATA / "people" / "rules.jsonl") if rule["person"] in by_person]
    pieces = {id(turn): list(rough_sentences(turn.exchange["user"]))[:6] or ["."] for turn in turns}
    spans = [turn.exchange["span"] for turn in turns if "span" in turn.exchange]
    texts = sorted({*(rule["rule"] for rule in rules), *spans, *(t for some in pieces.values() for t in some)})
    place = {text: at for at, text in enumerate(texts)}
    vectors = encode(texts)

    def precision(query: str, among: list[Turn], evidence: list[str]) -> float:
        near = vectors @ vectors[[place[query]]].T
        near = np.ravel(near if isinstance(near, np.ndarray) else near.toarray())
        scores = [max(near[place[text]] for text in pieces[id(turn)]) for turn in among]
        return float(average_precision_score([turn.exchange["id"] in evidence for turn in among], scores))

    from_rule, from_span = [], []
    for rule in rules:
        own, evidence = by_person[rule["person"]], rule["evidence"]
        cited = [turn for turn in own if turn.exchange["id"] in evidence]
        if len(cited) < 2:
            continue
        from_rule.append(precision(rule["rule"], own, evidence))
        stated = [turn for turn in cited if "span" in turn.exchange]
        each = [precision(one.exchange["span"], [t for t in own if t is not one], evidence) for one in stated]
        from_span += [float(np.mean(each))] if each else []
    return {"from the rule's wording": float(np.mean(from_rule)), "from a span": float(np.mean(from_span))}
