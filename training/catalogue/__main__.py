"""Trains the screen and the network, and writes their weights into @pcse/profile."""

import argparse
import base64
import json
import random
import zlib

import numpy as np

from trainers import data, node, table

from . import fitting, real, screen
from .written import Example, Frames, read_examples

PATH = data.ROOT / "packages" / "profile" / "src" / "preferences" / "model" / "weights.generated.ts"
FRAMED = {"en": 29000, "zh": 14500, **dict.fromkeys(["es", "fr", "de", "pt", "ru", "ja", "ko"], 800)}
COPIES = 4
HARD_REAL, HARD_REPLIES, BRIEFS = 3000, 3000, 1500
# With --trial, these projects and an eighth of the examples are left out, so that a change can be judged on them.
TRIAL_PROJECTS = frozenset(["b", "e", "chat-en", "r02", "r04", "r06", "r14", "r27", "r33", "r34", "m"])


def is_for_trial(example: Example) -> bool:
    return zlib.crc32(example.text.encode()) % 8 == 0


def write_messages(examples: list[Example], turns: list[Example], terms: dict[str, list[str]]) -> list[Example]:
    chance = random.Random(0)
    frames = {language: Frames(language, chance) for language in FRAMED}
    for code, names in terms.items():
        for name in names if "REPLY" not in code else []:
            frames["en" if name.isascii() else "zh"].phrases["thing"].setdefault(code, []).append(f"+{name}")
    tasks = {
        name: [
            turn.text for turn in turns if (turn.language, turn.kind) == (name, "task") and 20 < len(turn.text) < 140
        ]
        for name in ("en", "zh")
    }

    messages = [frames[language].sample() for language, count in FRAMED.items() for _ in range(count)]
    messages += examples * COPIES + read_examples("taught") * 2
    # Nine languages share these.
    messages += [example for example in examples if example.codes == ("REPLY",)] * COPIES
    for name, some in tasks.items():
        messages += [frames[name].unrelated(chance.choice(some)) for _ in range(FRAMED[name] // 7)]
        messages += [frames[name].rule(chance.choice(some)) for _ in range(FRAMED[name] // 7)]
        messages += [frames[name].question() for _ in range(FRAMED[name] // 24)]
        messages += [frames[name].complaint_and_request() for _ in range(FRAMED[name] // 14)]
        messages += [frames[name].contrast() for _ in range(FRAMED[name] // 16)]
        messages += [frames[name].listing() for _ in range(FRAMED[name] // 12)]
        some_examples = [example for example in examples if example.language == name] * COPIES
        messages += filter(None, map(frames[name].transplant, some_examples))
    dressed = []
    for message in messages:
        language = frames.get(message.language, frames["en"])
        example = language.name_language(message)
        if example.kind in ("plain", "standing") and chance.random() < 0.08:
            kind = chance.choice(["plain", example.kind])
            example = language.join(example, language.fill(chance.choice(["for", "against"]), kind))
        if example.kind == "standing" and example.language in tasks and chance.random() < 0.03:
            example = language.join(example, language.unrelated(chance.choice(tasks[example.language])))
        dressed.append(language.dress(example, chance.choice(tasks.get(message.language, tasks["en"]))))
    return dressed


def features_of(examples: list[Example]) -> list[fitting.Features]:
    texts = list(dict.fromkeys(example.text for example in examples))
    found = dict(zip(texts, node.run("catalogue-features.ts", {"texts": texts})["texts"], strict=True))
    return [found[example.text] for example in examples]


def encode(values: np.ndarray) -> str:
    return base64.b64encode(values.tobytes()).decode()


def pack(matrix: table.Floats) -> dict[str, object]:
    """Signed bytes, with the whole number of 4,096ths that a unit is worth. The rare outlier is clipped."""
    step = int(np.ceil(np.quantile(np.abs(matrix), 0.9999) * 4096 / 127))
    values = np.clip(np.round(matrix * 4096 / step), -127, 127).astype(np.int8)
    return {"width": matrix.shape[1], "step": step, "bytes": encode(values)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trial", action="store_true", help="leave some projects and examples out")
    is_trial = parser.parse_args().trial

    catalogue = node.run("catalogue-features.ts", {})
    codes = [code.partition(".")[2] for code in catalogue["codes"]]
    terms = {code.partition(".")[2]: names for code, names in catalogue["terms"].items()}
    left_out = TRIAL_PROJECTS if is_trial else frozenset()
    turns = real.read_turns(left_out)
    examples = [example for example in read_examples("examples") if not (is_trial and is_for_trial(example))]
    written = write_messages(examples, turns, terms)
    chance = random.Random(1)
    briefs = chance.sample(real.read_briefs(), BRIEFS)
    features = features_of(written + briefs + turns)
    of_turns = features[-len(turns) :]
    encoder = table.read()

    requests = [each for example, each in zip(written, features, strict=False) if example.codes][::3]
    fitted_screen = screen.fit(requests + of_turns, len(requests), encoder[0])
    # The network meets only what passes the screen, so it learns most from the real sentences that come nearest.
    ranked = np.argsort(-fitted_screen.scores).tolist()
    chosen = ranked + ranked[:HARD_REAL] * 2 + ranked[: HARD_REAL // 2] * 2
    replies = chance.sample(real.read_replies(left_out), 4 * HARD_REPLIES)
    scored = zip(replies, features_of(replies), strict=True)
    nearest = sorted(scored, key=lambda pair: -fitted_screen.score(pair[1]))[:HARD_REPLIES]
    fitted = fitting.fit(
        written + briefs + [reply for reply, _ in nearest] + [turns[at] for at in chosen],
        features[: -len(turns)] + [each for _, each in nearest] + [of_turns[at] for at in chosen],
        codes,
        encoder,
    )

    weights = {
        "codes": catalogue["codes"],
        "screen": {
            "tokens": pack(fitted_screen.tokens[None]),
            "pairs": pack(fitted_screen.pairs[None]),
            "threshold": round(fitted_screen.threshold * 4096),
        },
        "tokens": encode(np.array(fitted.own_tokens, "<i4")),
        "layers": {name: pack(layer.detach().numpy()) for name, layer in fitted.network.layers().items()},
    }
    PATH.write_text(
        '// Written by training/catalogue.\nimport type { Weights } from "./weights.ts";\n\n'
        f"export const WEIGHTS: Weights = {json.dumps(weights, separators=(',', ':'))};\n",
    )
    print(f"{len(examples)} examples, {len(written)} messages, {len(turns)} real texts; {PATH.stat().st_size} bytes")


if __name__ == "__main__":
    main()
