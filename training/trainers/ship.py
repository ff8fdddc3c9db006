"""Writes the heads' weights into packages/classifier."""

import base64
import json
import pickle

from . import folds, heads, lessons
from .data import HELD_OUT, ROOT, WORK
from .lessons import ONE

FOLDER = ROOT / "packages" / "classifier" / "src" / "weights"


def write_module(name: str, kind: str, value: object) -> None:
    (FOLDER / f"{name}.generated.ts").write_text(
        '// Written by "npm run train". training/README.md credits the data.\n'
        f"const shipped: {kind} = {json.dumps(value, separators=(',', ':'))};\n\nexport default shipped;\n"
    )


def ship_head(name: str, without: frozenset[str]) -> None:
    every = lessons.load(name)
    head = heads.fit(name, [lesson for lesson in every if lesson.project not in without], folds.RECIPES[name])
    thresholds = {key: round(ONE * value) for key, value in folds.thresholds(name).items()}
    weights = base64.b64encode(head.network.to_bytes(head.wording)).decode()
    kind = f"{{ thresholds: Record<{' | '.join(map(json.dumps, thresholds))}, number>; weights: string }}"
    write_module(name, kind, {"thresholds": thresholds, "weights": weights})
    if left_out := [lesson for lesson in every if lesson.project in without]:
        (WORK / f"{name}-held-out.pickle").write_bytes(pickle.dumps((left_out, head.scores(left_out))))


def ship(without: frozenset[str], names: list[str]) -> None:
    for name in names:
        ship_head(name, without)
    prints = pickle.loads((WORK / "fingerprints.pickle").read_bytes())
    trained_on = {each for project, each in prints if project not in without | {"written"}}
    write_module("trained-on", "number[]", sorted(trained_on))


def on_development() -> None:
    ship(HELD_OUT, list(folds.RECIPES))


def on_everyone() -> None:
    ship(frozenset(), list(folds.RECIPES))
