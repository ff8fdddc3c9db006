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
    "en": [" and ", ", ", ", and ", ". ", ". ", ". ", "; ", ". Also, ", ". And "],
    "zh": ["，", "。", "。", "，另外", "，还有，", "；"],
}
LAST_JOINS = {
    "en": {"for": [" and ", " and ", ", "], "against": [" or ", " and "]},
    "zh": {"for": ["和", "、"], "against": ["和", "或", "、"]},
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
        self.code_of = {
            phrase.lower(): code
            for code, phrases in self.phrases["thing"].items()
            for phrase in phrases
            if phrase[0] not in "+!"
        }
        edge = r"\b" if self.space else ""
        names = "|".join(map(re.escape, sorted(self.code_of, key=len, reverse=True)))
        self.thing = re.compile(f"{edge}(?:{names}){edge}", re.IGNORECASE)

    def pick(self, name: str) -> str:
        return self.chance.choice(self.lists.get(name, [""]))

    def pick_early(self, entries: list[str]) -> str:
        """Lists start with the wording that people use most."""
        return entries[int(len(entries) * self.chance.random() ** 1.5)]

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
            frame = self.pick_early(self.lists.get("frame none" if kind == "none" else f"frame {stance} {kind}", [""]))
            if not frame:
                return self.fill("for", kind)
            slot = frame[frame.index("{") + 1 : frame.index("}")]
            (code,) = self.chance.choices(
                list(self.phrases[slot]), [len(some) + 8 for some in self.phrases[slot].values()]
            )
            phrase = self.pick_early(self.phrases[slot][code])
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

    def transplant(self, example: Example) -> Example | None:
        """The example about another thing, if it names just one: its way of liking or disliking serves for them all."""
        things = self.phrases["thing"]
        named = list(self.thing.finditer(example.text))
        if len(named) != 1 or len(example.codes) > 1:
            return None
        (match,) = named
        was, code = self.code_of[match[0].lower()], self.chance.choice([code for code in things if code != "REPLY"])
        phrase = self.chance.choice(things[code])
        text = example.text[: match.start()] + phrase.lstrip("+!") + example.text[match.end() :]
        if not example.codes:
            return replace(example, text=text)
        is_against = example.codes[0] != was
        asked = opposite(code) if is_against else code
        if example.codes[0] not in (was, opposite(was)) or not asked or phrase[0] == ("+" if is_against else "!"):
            return None
        return replace(example, text=text, codes=(asked,), is_against=None if REJECTING.search(phrase) else is_against)

    def listing(self) -> Example:
        """A wish for, or against, two or three things of different families."""
        stance, kind = self.chance.choice(["for", "against"]), self.chance.choice(["standing", "standing", "plain"])
        frame = self.chance.choice([each for each in self.lists[f"frame {stance} {kind}"] if "{do}" not in each])
        slot = "thing" if "{thing}" in frame else "quality"
        phrases: dict[str, tuple[str, str]] = {}
        for code in self.chance.sample([code for code in self.phrases[slot] if code != "REPLY"], 3):
            phrase = self.pick_early(self.phrases[slot][code])
            asked = code if stance == "for" else opposite(code)
            if asked and phrase[0] != ("!" if stance == "for" else "+"):
                phrases[code.partition(".")[0]] = (phrase.lstrip("+!"), asked)
        if len(phrases) < 2:
            return self.listing()
        texts, codes = zip(*list(phrases.values())[: self.chance.choice([2, 2, 3])], strict=True)
        last = self.chance.choice(LAST_JOINS[self.language][stance])
        text = frame.replace(f"{{{slot}}}", (", " if self.space else "、").join(texts[:-1]) + last + texts[-1])
        return Example(text, kind, codes, self.language, stance == "against")

    def contrast(self) -> Example:
        """One thing is preferred to another, which says nothing for the other."""
        things = self.phrases["thing"]
        liked, other = self.chance.sample([code for code in things if code != "REPLY"], 2)
        other = opposite(liked) or other if self.chance.random() < 0.5 else other
        phrases = [
            self.chance.choice([each.lstrip("+") for each in things[liked] if each[0] != "!"]),
            self.chance.choice(things.get(other, self.lists["unrelated thing"])).lstrip("+!"),
        ]
        text = self.pick("contrast").format(liked=phrases[0], other=phrases[1])
        return Example(text, "standing", (liked,), self.language)

    def unrelated(self, real: str) -> Example:
        """A wish for something that the catalogue has no code for, such as a few words of a real task."""
        (kind,) = self.chance.choices(["standing", "plain", "once"], [3, 1, 1])
        frame = self.pick_early(self.lists[f"frame {self.chance.choice(['for', 'against'])} {kind}"])
        slot = frame[frame.index("{") + 1 : frame.index("}")]
        words = real.split() if self.space else list(real)
        start = self.chance.randrange(len(words))
        words = words[start : start + self.chance.randint(1, 3) * (1 if self.space else 2)]
        phrase = self.pick(f"unrelated {slot}") if self.chance.random() < 0.6 else self.space.join(words).strip(".,?!")
        return Example(frame.replace(f"{{{slot}}}", phrase), "none", (), self.language)

    def rule(self, real: str) -> Example:
        """A lasting rule about the work itself, which is what most real ones are."""
        text = re.sub(r"\{(verb|noun)\}", lambda slot: self.pick(f"rule {slot[1]}"), self.pick("rule"))
        return Example(text.replace("{task}", real), "none", (), self.language)

    def question(self) -> Example:
        """A topic with no manner. Without these, "Explain DNS" would pass for "Explain DNS simply"."""
        return Example(self.pick("question").format(topic=self.pick("topic")), "none", (), self.language)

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
        before, after = self.chance.sample([first.text, second.text], 2)
        text = before.rstrip(".。") + self.chance.choice(JOINS[self.language]) + after
        return Example(text, first.kind, first.codes + second.codes, self.language)

    def dress(self, example: Example, real: str) -> Example:
        """The example as it may come in a message: after a task or a greeting, before thanks, or carelessly typed."""
        text, kind, draw = example.text, example.kind, self.chance.random()
        if draw < (0.25 if kind == "plain" else 0.1):
            task = self.pick("task") if self.chance.random() < 0.6 else real
            text = self.space.join([task, text] if self.chance.random() < 0.75 else [text, task])
            if self.chance.random() < 0.15:
                text = self.space.join([text, self.pick("task")])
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
