"""The pretrained model's vectors for each word of the vocabulary, and for sentences to distil on."""

import pickle
import random

from . import transformer, vocabulary
from .data import DATA, WORK, development_turns, read_lines, rough_sentences

REPLY_SENTENCES = 14000


def sentences() -> list[str]:
    typed: set[str] = set()
    replies: set[str] = set()
    for turn in development_turns():
        typed.update(list(rough_sentences(turn.exchange["user"]))[:6])
        replies.update(rough_sentences(turn.exchange["assistant"]))
    constraints = {line["text"] for line in read_lines(DATA / "corpus/extra/style-constraints.jsonl")}
    sample = random.Random(1).sample
    return sorted({*typed, *sample(sorted(replies), REPLY_SENTENCES), *sample(sorted(constraints), 4000)})


def main() -> None:
    entries = vocabulary.entries()
    words = transformer.embed([entry.spelling for entry in entries])
    (WORK / "words.pickle").write_bytes(pickle.dumps((entries, words)))
    print(len(entries), "words", flush=True)
    texts = sentences()
    (WORK / "sentences.pickle").write_bytes(pickle.dumps((texts, transformer.embed(texts))))
    print(len(texts), "sentences", flush=True)
