"""What each network is trained on: its inputs, as the product reads them, with their labels."""

import pickle
from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from . import node, written
from .data import HELD_OUT, WORK, Json, Turn, sessions, turns_of

CAUSES = ["too_much", "too_little", "ignored", "wrong_claim", "misunderstood", "other_way"]
FEWEST_HINTS = 12
ONE = 256


@dataclass
class Lesson:
    project: str
    # Rows of token ids, marks and passage numbers. An id of -1 opens each passage.
    tokens: NDArray[np.int32]
    scalars: NDArray[np.float32]
    slots: NDArray[np.int32]
    shares: NDArray[np.float32]
    # The classes that the label allows. Class 0 is that of no code.
    allowed: list[bool]
    # Answers to further questions of yes or no. The first few are shipped, and the others only guide the training.
    extras: list[int] = field(default_factory=list)
    hints: list[int] = field(default_factory=list)
    cause: int = -1
    importance: float = 1.0
    # Its place among the turns, by which the teacher's chances are found.
    place: int = -1
    is_newer: bool = False


def to_lesson(project: str, read: Json, allowed: list[bool]) -> Lesson:
    columns = [
        np.array([[-1, *ids], [0, *marks], [number] * (len(ids) + 1)], np.int32)
        for number, (ids, marks) in enumerate(read["passages"])
    ]
    sizes = np.array([len(bag) for bag in read["bags"]])
    return Lesson(
        project,
        np.concatenate(columns, 1),
        (np.array(read["scalars"]) / ONE).astype(np.float32),
        np.array([slot for bag in read["bags"] for slot in bag], np.int32),
        np.repeat((sizes + 4.0) ** -0.5, sizes).astype(np.float32),
        allowed,
        hints=read["hints"],
    )


def turn_lesson(turn: Turn, read: Json) -> Lesson:
    misread, failure = "misread" in turn.labels, "failure" in turn.labels
    is_clean = not misread and not failure
    explores = is_clean and "explores" in turn.labels
    is_told_apart = turn.has_all_codes or turn.session.get("language", "en") not in ("en", "zh")
    is_unknown = is_clean and not is_told_apart and turn.session.get("section") not in ("way", "answer")
    lesson = to_lesson(turn.project, read, [is_clean and not explores, misread, failure, explores or is_unknown])
    if turn.session.get("section") == "phrase":
        lesson.allowed = [True] * 4 if "unknown" in turn.labels else lesson.allowed
        lesson.importance = 0.4
    elif turn.project == "written" and is_clean:
        # Half of the written turns are friction, and one real turn in six. Terse turns would be flagged too often.
        lesson.importance = 2.5
    lesson.extras = [int("user_clarifies" in turn.labels), *read["phrases"]]
    if "cause" in turn.exchange:
        lesson.cause = CAUSES.index(turn.exchange["cause"])
    return lesson


def reply_lesson(turn: Turn, read: Json) -> Lesson:
    waits = "assistant_clarifies" in turn.labels
    offers = "offer" in turn.labels and not waits
    lesson = to_lesson(turn.project, read, [not waits and not offers, waits, offers])
    lesson.importance = 0.6 if turn.project == "written" else 1
    return lesson


def number_hints(lessons: list[Lesson]) -> None:
    counts = Counter(hint for lesson in lessons for hint in set(lesson.hints))
    numbers = {hint: at for at, (hint, count) in enumerate(counts.most_common()) if count >= FEWEST_HINTS}
    for lesson in lessons:
        lesson.hints = [numbers[hint] for hint in lesson.hints if hint in numbers]


def main() -> None:
    every = sessions() + written.sessions() + written.phrase_sessions()
    turns = turns_of(every)
    read = node.run("read.ts", every)
    by_session = {id(session): rows for session, rows in zip(every, read["sessions"], strict=True)}
    lessons: dict[str, list[Lesson]] = {"turn": [], "reply": []}
    for place, turn in enumerate(turns):
        section = turn.session.get("section")
        for side, make in [("turn", turn_lesson), ("reply", reply_lesson)]:
            if section is None or (section == "reply") == (side == "reply"):
                lesson = make(turn, by_session[id(turn.session)][turn.index][side])
                lesson.place, lesson.is_newer = place, turn.has_all_codes
                # The phrase lists know two languages, and their silence on the others means nothing.
                if turn.session.get("language", "en") not in ("en", "zh"):
                    lesson.hints = []
                lessons[side].append(lesson)
    for name, some in lessons.items():
        number_hints(some)
        (WORK / f"{name}-lessons.pickle").write_bytes(pickle.dumps(some))
    prints = list(zip((session["project"] for session in every), read["fingerprints"], strict=True))
    (WORK / "fingerprints.pickle").write_bytes(pickle.dumps(prints))


def load(name: str) -> list[Lesson]:
    return list(pickle.loads((WORK / f"{name}-lessons.pickle").read_bytes()))


def of_development(name: str) -> list[Lesson]:
    return [lesson for lesson in load(name) if lesson.project not in HELD_OUT]
