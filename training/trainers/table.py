"""The layout of encoder.bin, which packages/encoder/src/table.ts reads."""

import numpy as np
from numpy.typing import NDArray

from .data import ROOT
from .vocabulary import characters

PATH = ROOT / "packages" / "encoder" / "weights" / "encoder.bin"
DIMENSIONS = 128
UNKNOWN = 2048
# The step, in standard deviations, at which sixteen even levels lose least of a normal distribution.
STEP = 0.335

Floats = NDArray[np.float32]


def key_of(folded: str) -> int:
    state = 0x811C9DC5
    for character in folded:
        state = ((state ^ ord(character)) * 0x01000193) & 0xFFFFFFFF
    return ((state ^ (state >> 15)) * 0x85EBCA6B) & 0xFFFFFFFF


def write(keys: list[int], vectors: Floats) -> None:
    """`keys` are sorted. `vectors` has a row for each of them, and then UNKNOWN more."""
    spread = np.sqrt((vectors**2).mean(1)) + 1e-9
    levels = np.clip(np.floor(vectors / spread[:, None] / STEP) + 8, 0, 15).astype(np.uint8)
    weights = np.clip(np.round(255 * spread / np.quantile(spread, 0.999)), 0, 255)
    hashes = np.array(keys, np.int64)
    folded, kinds = characters()
    parts = [
        np.array([len(keys), UNKNOWN], "<u4"),
        np.searchsorted(hashes >> 16, np.arange(0x10001)).astype("<u4"),
        levels[:, 0::2] | (levels[:, 1::2] << 4),
        np.array(folded, "<u2"),
        (hashes & 0xFFFF).astype("<u2"),
        np.array(kinds, np.uint8),
        weights.astype(np.uint8),
    ]
    PATH.write_bytes(b"".join(part.tobytes() for part in parts))


def read() -> tuple[Floats, Floats]:
    """Each token's direction and weight, as the integers that the product computes with."""
    data = np.fromfile(PATH, np.uint8)
    count = int(data[:8].view("<u4").sum())
    start = 8 + 4 * 0x10001
    packed = data[start : start + count * DIMENSIONS // 2].reshape(count, -1)
    levels = np.stack([packed & 15, packed >> 4], 2).reshape(count, DIMENSIONS)
    return (2 * levels.astype(np.float32) - 15), data[-count:].astype(np.float32)
