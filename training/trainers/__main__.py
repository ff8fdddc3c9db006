"""npm run train -- [STEP...]"""

import sys

import torch

from . import encoder, folds, lessons, measure, rules, ship, targets, teacher
from .data import DATA, WORK

STEPS = {
    "targets": targets.main,
    "encoder": encoder.main,
    "teacher": teacher.main,
    "lessons": lessons.main,
    "folds": folds.main,
    "held-out": ship.on_development,
    "measure": measure.main,
    "ship": ship.on_everyone,
    "rules": rules.main,
}

# The teacher takes hours and no weights depend on it, so it runs only when it is named.
chosen = sys.argv[1:] or [name for name in STEPS if name != "teacher"]
if unknown := [name for name in chosen if name not in STEPS]:
    sys.exit(f"There is no step {unknown[0]}. The steps are {', '.join(STEPS)}.")
if not (DATA / "people" / "sessions").is_dir():
    sys.exit(f"{DATA} holds no people/sessions. Set PCSE_TRAINING_DATA to the folder of labelled sessions.")
WORK.mkdir(parents=True, exist_ok=True)
# The sums of several threads come in no fixed order, and so would give other weights each time.
torch.set_num_threads(1)
for name in chosen:
    print(f"== {name}", flush=True)
    STEPS[name]()
