"""Runs the TypeScript that reads text, so that training sees exactly what the product will."""

import json
import subprocess
from typing import Any

from .data import ROOT


def run(script: str, value: object) -> Any:
    command = ["node", "--import=tsx", "--conditions=pcse-source", f"training/{script}"]
    done = subprocess.run(command, cwd=ROOT, input=json.dumps(value).encode(), stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


def tokenize(texts: list[str]) -> list[list[int]]:
    return list(run("tokenize.ts", texts))
