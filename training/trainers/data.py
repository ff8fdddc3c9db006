"""The labelled sessions, and which projects are held out."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("PCSE_TRAINING_DATA", ROOT.parent / "shared"))
WORK = Path(os.environ.get("PCSE_TRAINING_WORK", ROOT / "training" / "work"))

# Nothing is chosen by the figures of the held-out projects. In the first few, people write in other languages.
OTHER_LANGUAGES = ["p", "r12", "r15", "r25", "r31", "r32", "r40"]
HELD_OUT = frozenset([*OTHER_LANGUAGES, "r01", "r03", "r05", "r07", "r09", "r10", "r11", "r13", "r16", "r18"])

Json = dict[str, Any]


@dataclass(frozen=True)
class Turn:
    """An exchange in its session."""

    session: Json
    index: int

    @property
    def exchange(self) -> Json:
        exchange: Json = self.session["exchanges"][self.index]
        return exchange

    @property
    def previous(self) -> Json | None:
        return self.session["exchanges"][self.index - 1] if self.index else None

    @property
    def labels(self) -> list[str]:
        return list(self.exchange.get("labels", []))

    @property
    def project(self) -> str:
        return str(self.session["project"])

    @property
    def is_typed(self) -> bool:
        exchange = self.exchange
        return "labels" in exchange and exchange.get("via") != "machine" and "scripted" not in self.labels

    @property
    def has_all_codes(self) -> bool:
        """Only the sessions under people/ were labelled with `explores`, causes and spans."""
        return bool(self.session.get("folder") == "people")


def read_lines(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text(encoding="utf8").split("\n") if line]


@cache
def sessions() -> list[Json]:
    return [
        {**session, "folder": folder}
        for folder in ("corpus", "people")
        for path in sorted((DATA / folder / "sessions").glob("*.jsonl"))
        for session in read_lines(path)
    ]


def turns_of(some: list[Json]) -> list[Turn]:
    every = (Turn(session, index) for session in some for index in range(len(session["exchanges"])))
    return [turn for turn in every if turn.is_typed]


def development_turns() -> list[Turn]:
    return [turn for turn in turns_of(sessions()) if turn.project not in HELD_OUT]


def rough_sentences(text: str) -> Iterator[str]:
    """Pieces of prose of about a sentence, which is all that distillation needs."""
    prose = re.sub(r"```.*?(?:```|$)", "\n", text, flags=re.DOTALL)
    for piece in re.split(r"(?<=[.!?])\s+|(?<=[。！？])|\n| \[…\] ", prose):
        sentence = piece.replace("**", "").strip(" -*#>\t")
        if 4 <= len(sentence) <= 200 and sum(map(str.isalpha, sentence)) > 0.65 * len(sentence):
            yield sentence
