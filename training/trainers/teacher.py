"""Fine-tunes the pretrained transformer on the development projects, as a yardstick for the heads."""

import pickle
import random
import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import nn

from . import transformer, written
from .data import HELD_OUT, WORK, Turn, sessions, turns_of

EPOCHS = 2
RATE = 7e-5
BATCH_TOKENS = 1100
# The lower layers stay as they are, which saves a third of the time and keeps the languages aligned.
FROZEN_LAYERS = 4
# The share of the exchanges without a code that an epoch sees.
CLEAN_SHARE = 0.5
TURN_CODES = ["", "misread", "failure", "explores"]
REPLY_CODES = ["", "assistant_clarifies", "offer"]
START, SEPARATOR = 0, 2


@dataclass
class Example:
    turn: Turn
    side: str
    ids: list[int]
    code: int


def prose(text: str) -> str:
    return re.sub(r"```.*?```|\*\*|`|─+", " ", text, flags=re.DOTALL)


def to_example(tokenizer: Any, turn: Turn, side: str) -> Example:
    def ids(text: str) -> list[int]:
        return list(tokenizer(text, add_special_tokens=False)["input_ids"])

    user, reply = ids(turn.exchange["user"][:600]), prose(turn.exchange["assistant"])
    if side == "reply":
        parts = [user[:12], ids(reply[-700:])[-84:]]
    else:
        previous = turn.previous
        events = " ".join(event for event in (previous or {}).get("events", []) if event != "asked")
        context = ids(f"{prose(previous['assistant'])[-100:]} {events}")[-10:] if previous else ids("start")
        parts = [context, user[:52], ids(reply[:200])[:20]]
    codes = REPLY_CODES if side == "reply" else TURN_CODES
    code = next((at for at, name in enumerate(codes) if name in turn.labels), 0)
    return Example(turn, side, [START, *(each for part in parts for each in [*part, SEPARATOR])], code)


def sides_of(turn: Turn) -> list[str]:
    if turn.project == "written":
        return ["reply" if turn.session["section"] == "reply" else "turn"]
    # Nine clarifications in ten hold a question mark, and reading only those replies halves the cost.
    return ["turn", "reply"] if re.search("[?？]", turn.exchange["assistant"][-900:]) else ["turn"]


class Teacher(nn.Module):
    def __init__(self, body: Any) -> None:
        super().__init__()
        self.body = body
        self.heads = nn.ModuleDict({"turn": nn.Linear(transformer.WIDTH, 4), "reply": nn.Linear(transformer.WIDTH, 3)})
        for frozen in (body.embeddings, body.encoder.layer[:FROZEN_LAYERS]):
            frozen.requires_grad_(False).to(transformer.PRECISION)
        for module in body.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0
            if hasattr(module, "dropout_prob"):
                module.dropout_prob = 0.0

    def forward(self, batch: list[Example]) -> torch.Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=transformer.HAS_HALVES):
            state = transformer.mean_state(self.body, [example.ids for example in batch])
        chances: torch.Tensor = self.heads[batch[0].side](state).log_softmax(1)
        return chances


def batches_of(examples: list[Example]) -> list[list[Example]]:
    found: list[list[Example]] = []
    for side in ("turn", "reply"):
        some = [example for example in examples if example.side == side]
        rows = [example.ids for example in some]
        found += [[some[at] for at in batch] for batch in transformer.by_length(rows, BATCH_TOKENS)]
    return found


def is_plentiful(example: Example) -> bool:
    return example.code not in ((1,) if example.side == "reply" else (1, 2))


def loss_of(example: Example, chances: torch.Tensor) -> torch.Tensor:
    if example.side == "turn" and example.code == 0 and not example.turn.has_all_codes:
        return -torch.logaddexp(chances[0], chances[3])
    return -chances[example.code]


def fit(teacher: Teacher, examples: list[Example]) -> None:
    chance = random.Random(1)
    chance.shuffle(examples)
    batches: list[list[Example]] = []
    for epoch in range(EPOCHS):
        seen = [
            example
            for at, example in enumerate(examples)
            if (at + epoch) % round(1 / CLEAN_SHARE) == 0
            or not (is_plentiful(example) or example.turn.project == "written")
        ]
        some = batches_of(seen)
        batches += chance.sample(some, len(some))
    groups = [
        {"params": [weight for weight in teacher.body.parameters() if weight.requires_grad], "lr": RATE},
        {"params": list(teacher.heads.parameters()), "lr": 20 * RATE},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    rates = [RATE, 20 * RATE]
    checkpoint = WORK / "teacher.pt"
    done = 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        teacher.load_state_dict(weights, strict=False)
        optimiser.load_state_dict(moments)
    losses = []
    for step in range(done, len(batches)):
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * min((step + 1) / 40, 1 - step / len(batches))
        batch = batches[step]
        total = torch.stack([loss_of(*pair) for pair in zip(batch, teacher(batch), strict=True)]).sum()
        torch.autograd.backward(total / max(len(batch), 16))
        nn.utils.clip_grad_norm_(teacher.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(total.item() / len(batch))
        if (step + 1) % 50 == 0 or step + 1 == len(batches):
            tuned = {name: weight for name, weight in teacher.named_parameters() if weight.requires_grad}
            torch.save((step + 1, tuned, optimiser.state_dict()), checkpoint)
            print(f"teacher: step {step + 1} of {len(batches)}, loss {np.mean(losses[-50:]):.3f}", flush=True)


def main() -> None:
    torch.manual_seed(1)
    tokenizer, body = transformer.load()
    teacher = Teacher(body)
    turns = turns_of(sessions() + written.sessions())
    examples = {
        (at, side): to_example(tokenizer, turn, side) for at, turn in enumerate(turns) for side in sides_of(turn)
    }
    fit(teacher, [example for example in examples.values() if example.turn.project not in HELD_OUT])

    teacher.body.to(transformer.PRECISION)
    keys = {id(example): key for key, example in examples.items()}
    soft: dict[tuple[int, str], list[float]] = {}
    with torch.inference_mode():
        for batch in batches_of(list(examples.values())):
            for example, chances in zip(batch, teacher(batch), strict=True):
                soft[keys[id(example)]] = chances.exp().tolist()
    (WORK / "soft-labels.pickle").write_bytes(pickle.dumps(soft))
