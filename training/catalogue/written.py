"""The written examples, and the messages that frames make of phrases."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

HERE = Path(__file__).parent
LANGUAGES = ["ENGLISH", "CHINESE", "SPANISH", "FRENCH", "GERMAN", "PORTUGUESE", "RUSSIAN", "JAPANESE", "KOREAN"]
UNSPACED = ("zh", "ja")
REJECTING = re.compile(
    r"\b(?:no|not|never|without|skip|cut|spare|leave|less|fewer|avoid|free|instead|rather|over|trim|forget|hold|skimp|"
    r"gloss|sin|sans|ohne|keine|sem|não|pas|без|не)\b|[不别无免省少略漏跳避没]|ないで|ずに|말",
)
JOINS = {
    "en": [" and ", ", ", ", and ", ". ", "; ", ". Also, ", ". And "],
    "zh": ["，", "。", "，另外", "，还有，", "；"],
}


@dataclass(frozen=True)
class Example:
    text: str
    #: "none", "once", "plain" or "standing"; or, for real text, "task", "rule" or "brief", which are less sure.
    kind: str
    #: Without their first part, as in CONCISE.HIGH.
    codes: tuple[str, ...] = ()
    language: str = "en"
    #: Whether it rejects what it names, where a frame tells.
    is_against: bool | None = None


def sections(path: Path) -> Iterator[tuple[list[str], str]]:
    """Each line of a file, with the words of the heading that it stands under."""
    heading: list[str] = []
    for line in path.read_text(encoding="utf8").splitlines():
        if line.startswith("= "):
            heading = line.split()[1:]
        elif line and not line.startswith("#"):
            yield heading, line


def read_examples(folder: str) -> list[Example]:
    examples = []
    for path in sorted((HERE / folder).glob("*.txt")):
        for heading, line in sections(path):
            codes = tuple(word for word in heading if word.isupper())
            kind = heading[-1] if heading[-1].islower() else "standing" if codes else "none"
            examples.append(Example(line, kind, codes, path.stem.split("-")[0]))
    return examples


def opposite(code: str) -> str | None:
    family, _, level = code.partition(".")
    if family == "CONCLUSION_FIRST" or level not in ("HIGH", "LOW"):
        return None
    return f"{family}.{'LOW' if level == 'HIGH' else 'HIGH'}"


class Frames:
    """One language's file under frames/."""

    def __init__(self, language: str, chance: random.Random) -> None:
        self.language, self.chance = language, chance
        self.space = "" if language in UNSPACED else " "
        self.lists: dict[str, list[str]] = {}
        self.phrases: dict[str, dict[str, list[str]]] = {"thing": {}, "do": {}, "quality": {}}
        for heading, line in sections(HERE / "frames" / f"{language}.txt"):
            if heading[0] in self.phrases:
                self.phrases[heading[0]].setdefault(heading[1], []).extend(line.split(" | "))
            else:
                self.lists.setdefault(" ".join(heading), []).extend(line.split(" | "))

    def pick(self, name: str) -> str:
        return self.chance.choice(self.lists.get(name, [""]))

    def name_language(self, example: Example) -> Example:
        if "REPLY" not in example.codes:
            return example
        index = self.chance.randrange(len(LANGUAGES))
        name = self.chance.choice(self.lists["language"][index].split(", "))
        text = example.text.replace("{language}", name)
        return replace(example, text=text, codes=(f"REPLY.{LANGUAGES[index]}",))

    def fill(self, stance: str, kind: str) -> Example:
        """A message that is "for" or "against" some phrase, or, with the kind "none", only mentions one."""
        while True:
            frame = self.pick("frame none" if kind == "none" else f"frame {stance} {kind}")
            if not frame:
                return self.fill("for", kind)
            slot = frame[frame.index("{") + 1 : frame.index("}")]
            (code,) = self.chance.choices(
                list(self.phrases[slot]), [len(some) + 8 for some in self.phrases[slot].values()]
            )
            phrase = self.chance.choice(self.phrases[slot][code])
            asked = code if stance == "for" else opposite(code)
            # "Run the tests" is a task, and teaches nothing without a mark that it lasts.
            is_task = code.startswith("TESTING") and kind == "plain"
            if asked is None or is_task or phrase[0] == ("!" if stance == "for" else "+"):
                continue
            text = frame.replace(f"{{{slot}}}", phrase.lstrip("+!"))
            # A phrase may hold a rejection of its own, as "cut the fluff" does. Then training finds the stance.
            is_against = None if REJECTING.search(phrase) else stance == "against"
            named = self.name_language(Example(text, kind, (asked,), self.language, is_against))
            return Example(named.text, kind, (), self.language) if kind == "none" else named

    def sample(self) -> Example:
        (kind,) = self.chance.choices(["standing", "plain", "once", "none"], [52, 16, 8, 24])
        return self.fill("for" if self.chance.random() < 0.55 else "against", kind)

    def unrelated(self, real: str) -> Example:
        """A wish for something that the catalogue has no code for, such as a few words of a real task."""
        frame = self.pick(
            f"frame {self.chance.choice(['for', 'against'])} {self.chance.choice(['standing'] * 3 + ['plain'])}"
        )
        slot = frame[frame.index("{") + 1 : frame.index("}")]
        words = real.split() if self.space else list(real)
        start = self.chance.randrange(len(words))
        words = words[start : start + self.chance.randint(1, 3) * (1 if self.space else 2)]
        phrase = self.pick(f"unrelated {slot}") if self.chance.random() < 0.6 else self.space.join(words).strip(".,?!")
        return Example(frame.replace(f"{{{slot}}}", phrase), "none", (), self.language)

    def complaint_and_request(self) -> Example:
        """Two clauses that ask for one code from opposite sides, as "You ramble, keep it short"."""
        first = self.fill("against", self.chance.choice(["standing", "standing", "plain"]))
        while (second := self.fill("for", self.chance.choice(["plain", "plain", "standing"]))).codes != first.codes:
            pass
        texts = self.chance.sample([first.text, second.text], 2)
        kind = "standing" if "standing" in (first.kind, second.kind) else "plain"
        comma = ", " if self.space else "，"
        return Example(texts[0].rstrip(".。?？") + comma + texts[1], kind, first.codes, self.language)

    def join(self, first: Example, second: Example) -> Example:
        """Two requests in one message, if they are of different families."""
        families = [code.split(".")[0] for code in first.codes + second.codes]
        if len(set(families)) < len(families) or self.language not in JOINS:
            return first
        text = first.text.rstrip(".。") + self.chance.choice(JOINS[self.language]) + second.text
        return Example(text, first.kind, first.codes + second.codes, self.language)

    def dress(self, example: Example, real: str) -> Example:
        """The example as it may come in a message: after a task or a greeting, before thanks, or carelessly typed."""
        text, kind, draw = example.text, example.kind, self.chance.random()
        if draw < (0.25 if kind == "plain" else 0.1):
            task = self.pick("task") if self.chance.random() < 0.6 else real
            text = self.space.join([task, text] if self.chance.random() < 0.75 else [text, task])
            kind = "once" if kind == "plain" else kind
        elif draw < 0.2:
            text = self.pick("lead") + self.space + text
        elif draw < 0.24:
            text = text + self.space + self.pick("tail")
        elif draw < 0.5:
            text = text.rstrip(".。!！")
        elif draw < 0.56:
            text = re.sub("[,.']", "", text).replace("，", " ")
        return replace(example, text=text, kind=kind)
