"""Real text in which the model should find no lasting preference."""

import re

from trainers import data, node

from .written import Example

LONGEST = 240


def read_turns(left_out: frozenset[str]) -> list[Example]:
    """The development people's turns, whole and sentence by sentence, each text once."""
    turns = [turn for turn in data.development_turns() if turn.project not in left_out]
    cut = node.run("catalogue-features.ts", {"turns": [turn.exchange["user"] for turn in turns]})["turns"]
    kinds: dict[str, str] = {}
    for turn, sentences in zip(turns, cut, strict=True):
        kinds |= dict.fromkeys([*sentences, " ".join(sentences)], "rule" if "preference" in turn.labels else "task")
    return [
        Example(text, kind, (), "zh" if re.search("[一-鿿]", text) else "en")
        for text, kind in kinds.items()
        if 0 < len(text) <= LONGEST
    ]


def read_replies(left_out: frozenset[str]) -> list[Example]:
    """The assistants' sentences, which speak of tests, steps, tables and details, and ask for none of them."""
    replies = [turn.exchange["assistant"] for turn in data.development_turns() if turn.project not in left_out]
    texts = dict.fromkeys(text for reply in replies for text in data.rough_sentences(reply) if len(text) <= 100)
    return [Example(text, "task") for text in texts]


def read_briefs() -> list[Example]:
    """Requests for the style of one piece of writing."""
    files = ("style-constraints.jsonl", "style-constraints-zh.jsonl")
    lines = [line for name in files for line in data.read_lines(data.DATA / "corpus" / "extra" / name)]
    return [Example(line["text"], "brief") for line in lines if len(line["text"]) <= LONGEST]
