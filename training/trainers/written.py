"""Sessions put together from the model-written examples in training/examples."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache

from . import node
from .data import ROOT, Json

Sections = dict[str, list[str]]

# For each section of turns: its labels, and the sections that the reply's opening is drawn from.
TURNS = {
    "misread": (["misread"], ["concedes", "concedes", "proceeds"]),
    "failure": (["failure"], ["diagnoses", "diagnoses", "proceeds"]),
    "resumed failure": (["failure"], ["diagnoses"]),
    "ordinary": ([], ["proceeds"]),
    "opener": ([], ["proceeds"]),
    "answer": ([], ["proceeds"]),
    "puzzled": (["user_clarifies"], ["explains"]),
    "not puzzled": (["explores"], ["explains"]),
    "explores": (["explores"], ["explains"]),
    "way": (["preference"], ["proceeds"]),
}
PHRASE_LABELS = {"correction": ["misread"], "failure": ["failure"]}
REACTIONS = ["concession", "repair", "compliance"]
UNASKED_COPIES = 2


@cache
def languages() -> dict[str, Sections]:
    found: dict[str, Sections] = {}
    for path in sorted((ROOT / "training" / "examples").glob("??.txt")):
        sections: Sections = defaultdict(list)
        for name, body in re.findall(r"^# (.+)\n((?:[^#\n].*\n)+)", path.read_text("utf8"), re.MULTILINE):
            sections[name] += [each.strip().replace(" // ", "\n") for each in re.split(r"\||\n", body.strip())]
        found[path.stem] = sections
    return found


def first_word(text: str) -> str:
    return re.split(r"\W", text.lower())[0]


def turn_sessions(sections: Sections, chance: random.Random) -> Iterator[tuple[str, list[Json]]]:
    def before(reply: str) -> list[Json]:
        return [{"user": chance.choice(sections["ordinary"]).split(" => ")[0], "assistant": reply}]

    questions = [offer for offer in sections["offers"] if offer.endswith(("?", "？"))]
    for name, (labels, openings) in TURNS.items():
        for example in sections[name]:
            user, _, reply = example.partition(" => ")
            reply = reply or chance.choice(sections[chance.choice(openings)])
            exchange = {"user": user, "assistant": reply if chance.random() < 0.85 else "", "labels": labels}
            earlier = chance.choice(sections["reports"])
            if name == "answer" or chance.random() < 0.25:
                earlier += "\n\n" + chance.choice(questions if name == "answer" else sections["offers"])
            yield name, [*([] if name in ("opener", "resumed failure") else before(earlier)), exchange]
    for example in sections["answered"]:
        question, _, answers = example.partition(" => ")
        for user in answers.split(" / "):
            reply = chance.choice(sections["proceeds"])
            yield "answer", [*before(question), {"user": user, "assistant": reply, "labels": []}]
    # Where nothing was asked, a turn that opens as an answer does is told by its words, whatever the reply admits.
    answer_openings = dict(Counter(map(first_word, sections["answer"])).most_common(3))
    for name in ("misread", "ordinary"):
        for example in sections[name]:
            user = example.partition(" => ")[0]
            for _ in range(UNASKED_COPIES if first_word(user) in answer_openings else 0):
                earlier = chance.choice(sections[chance.choice(["reports", "proceeds"])])
                reply = chance.choice([*sections["proceeds"], ""])
                yield name, [*before(earlier), {"user": user, "assistant": reply, "labels": TURNS[name][0]}]
    # A request that is much like the last one is not always a repeat of it.
    for example in sections["series"]:
        first, second = (
            {"user": user, "assistant": chance.choice(sections["proceeds"])} for user in example.split(" => ")
        )
        yield "ordinary", [first, {**second, "labels": []}]


def reply_sessions(sections: Sections, chance: random.Random) -> Iterator[tuple[str, list[Json]]]:
    kinds: list[tuple[str, list[str], list[str | None]]] = [
        ("asks", ["assistant_clarifies"], [None, "findings"]),
        ("offers", ["offer"], ["reports", "findings"]),
        ("finished", ["offer"], [None]),
    ]
    for name, labels, bodies in kinds:
        for closing in sections[name]:
            for body in bodies:
                reply = f"{chance.choice(sections[body])}\n\n{closing}" if body else closing
                user = chance.choice(sections["ordinary"]).split(" => ")[0]
                earlier = [{"user": user, "assistant": chance.choice(sections["reports"])}] * chance.randint(0, 1)
                yield "reply", [*earlier, {"user": user, "assistant": reply, "labels": labels}]
    for name, label in [("stops to ask", "assistant_clarifies"), ("answered in full", "offer")]:
        for example in sections[name]:
            user, reply = example.split(" => ")
            yield "reply", [{"user": user, "assistant": reply, "labels": [label]}]


@cache
def sessions() -> list[Json]:
    chance = random.Random(1)
    return [
        {"project": "written", "language": language, "section": section, "exchanges": exchanges}
        for language, sections in languages().items()
        for make in (turn_sessions, reply_sessions)
        for section, exchanges in make(sections, chance)
    ]


def paraphrases() -> list[list[str]]:
    """Groups of instructions that mean the same."""
    lines = (ROOT / "training" / "examples" / "paraphrases.txt").read_text("utf8").splitlines()
    return [line.split(" | ") for line in lines]


def phrase_sessions() -> list[Json]:
    """Turns and replies made of the first model format's phrases. Most have no class, and only teach the phrase."""
    chance = random.Random(1)
    found = []
    for family, phrases in node.run("phrases.ts", None).items():
        for phrase in phrases:
            sections = languages()["en" if phrase.isascii() else "zh"]
            task = chance.choice(sections["ordinary"]).split(" => ")[0]
            exchange = {
                "user": chance.choice([phrase, f"{phrase}, {task}"]),
                "assistant": chance.choice([*sections["proceeds"], ""]),
                "labels": PHRASE_LABELS.get(family, ["unknown"]),
            }
            if family in REACTIONS:
                exchange |= {"user": task, "assistant": f"{phrase}. {exchange['assistant']}"}
            before = {
                "user": chance.choice(sections["opener"]),
                "assistant": chance.choice(sections["reports"]),
            }
            found.append({"project": "written", "section": "phrase", "exchanges": [before, exchange]})
    return found
