"""The passages that the judge of mined rules learns from: real ones with model-made labels, and model-written ones."""

import hashlib
import random
import re
from collections import Counter
from dataclasses import dataclass

from . import node, written
from .data import DATA, ROOT, read_lines, rough_sentences, sessions, turns_of

FOLDER = ROOT / "training" / "rules"
LONGEST = 240
REPLY_SENTENCES = 6000
NO_THEME, IN_DOUBT = "", "?"

REMARK = re.compile(r"(?:I|The|This|That|It|All|There|Here|Now|Your|\w+(?:ed|ing))\b")

# The sections of the classifier's examples that are read too, since they reach other languages.
SHARED_SECTIONS = {"way": "rule", "ordinary": "unlabelled", "failure": "other", "opener": "other", "explores": "other"}

Triple = tuple[float, float, float]

# For each label, the targets for `practice`, `standsAlone` and `routine`, and how much each of them counts.
LABELS: dict[str, tuple[Triple, Triple]] = {
    "rule": ((1, 1, 0), (1, 1, 1)),
    "routine": ((1, 1, 1), (1, 1, 1)),
    "partial": ((0.85, 0, 0), (1, 1, 0)),
    "hint": ((0.35, 0, 1), (0.4, 1, 0.3)),
    "other": ((0, 0, 0), (1, 0.7, 0)),
    "fragment": ((0, 0, 0), (0.3, 1, 0)),
    # The passages that no earlier model took for a rule were not labelled, and nearly all are none.
    "unlabelled": ((0, 0, 0), (1.1, 1, 0)),
}


@dataclass(frozen=True)
class Example:
    text: str
    label: str
    weight: float
    project: str
    theme: str = NO_THEME


def key_of(text: str) -> str:
    """The name of a passage in labels.txt, which holds none of the text."""
    return hashlib.sha256(re.sub(r"\d+", "", text.lower())[:60].encode(errors="replace")).hexdigest()[:8]


def rows(name: str, separator: str) -> list[list[str]]:
    lines = (FOLDER / name).read_text("utf8").splitlines()
    return [line.split(separator) for line in lines if line and not line.startswith("#")]


def keyed(name: str) -> dict[str, str]:
    return {key: label for label, *keys in rows(name, " ") for key in keys}


def real() -> list[Example]:
    labels, themes = keyed("labels.txt"), keyed("themes.txt")
    turns = turns_of(sessions())
    projects = {turn.session.get("person"): turn.project for turn in turns}
    rules = [rule for rule in read_lines(DATA / "people" / "rules.jsonl") if rule["person"] in projects]
    cited = {(rule["person"], exchange) for rule in rules for exchange in rule["evidence"]}
    passages = node.run("passages.ts", [turn.exchange["user"] for turn in turns])
    times = Counter(text.lower() for texts in passages for text in texts)

    examples = [
        Example(rule["rule"], "rule", 0.35, projects[rule["person"]], themes.get(key_of(rule["rule"]), NO_THEME))
        for rule in rules
        if rule["kind"] != "term"
    ]
    for turn, texts in zip(turns, passages, strict=True):
        may_hold_rule = "preference" in turn.labels or (turn.session.get("person"), turn.exchange.get("id")) in cited
        for text in (text for text in texts if len(text) <= LONGEST):
            label = labels.get(key_of(text), "unlabelled")
            doubt = 0.5 if label == "unlabelled" and may_hold_rule else 1
            theme = themes.get(key_of(text), NO_THEME)
            examples.append(Example(text, label, doubt / times[text.lower()] ** 0.8, turn.project, theme))
    # An assistant's sentences use the same words, and instruct nobody.
    replies = sorted({(text, turn.project) for turn in turns for text in rough_sentences(turn.exchange["assistant"])})
    remarks = [(text.rstrip(".:"), project) for text, project in replies if REMARK.match(text)]
    sample = random.Random(1).sample(remarks, REPLY_SENTENCES)
    return examples + [Example(text, "unlabelled", 0.5, project) for text, project in sample]


def model_written() -> list[Example]:
    """Those of this folder, and from the classifier's examples those that reach other languages."""
    examples = [Example(text, "rule", 0.6, "written", IN_DOUBT) for group in written.paraphrases() for text in group]
    examples += [
        Example(example.partition(" => ")[0], label, 0.6, "written", IN_DOUBT if label == "rule" else NO_THEME)
        for sections in written.languages().values()
        for section, label in SHARED_SECTIONS.items()
        for example in sections[section]
    ]
    for label, weight in [("rule", 1), ("routine", 1), ("hint", 1), ("other", 3)]:
        for first, *rest in rows(f"examples/{label}s.txt", " | "):
            theme, _, first = first[1:].partition("] ") if first.startswith("[") else (NO_THEME, "", first)
            examples += [Example(text, label, weight, "written", theme) for text in [first, *rest]]
    return examples


def recombined(examples: list[Example]) -> list[Example]:
    """Pieces of passages, which do not stand alone, and instructions that trail a task, which still say how to work."""
    chance = random.Random(1)
    tasks = [
        each for each in examples if each.label == "unlabelled" and 15 < len(each.text) < 70 and "?" not in each.text
    ]
    whole = [each for each in examples if each.label in ("rule", "routine") and each.text.isascii()]
    made = []
    for example in [*chance.sample(whole, len(whole) // 2), *chance.sample(tasks, len(whole) // 2)]:
        words = example.text.split()
        if len(words) >= 5:
            start = chance.randrange(1, len(words) - 1)
            piece = " ".join(words[start : start + chance.randint(1, 3)])
            made.append(Example(piece, "fragment", 0.6, example.project, IN_DOUBT))
    for example in whole:
        text = chance.choice(tasks).text + chance.choice([" and ", ", ", ", then "]) + example.text.lower()
        made.append(Example(text, "partial", 0.3 * example.weight, example.project, example.theme))
    # People name their own things in what they ask, and that changes no theme.
    for example in (each for each in examples if each.project == "written" and each.theme.strip(IN_DOUBT)):
        words = chance.choice(tasks).text.split()[-chance.randint(1, 4) :]
        text = example.text.rstrip("?") + chance.choice([" for ", " in ", ", ", " "]) + " ".join(words)
        made.append(Example(text, "hint", 0.5, example.project, example.theme))
    return made
