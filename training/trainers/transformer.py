"""The pretrained model that the encoder is distilled from, and that the teacher starts as."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
WIDTH = 384
PADDING = 1
# Half precision is several times faster on a processor that has it, and far slower on any other.
HAS_HALVES = torch.cpu._is_avx512_bf16_supported()
PRECISION = torch.bfloat16 if HAS_HALVES else torch.float32


def load() -> tuple[Any, Any]:
    tokenizer = AutoTokenizer.from_pretrained(NAME, revision=REVISION)
    return tokenizer, AutoModel.from_pretrained(NAME, revision=REVISION, add_pooling_layer=False)


def by_length(rows: Sequence[Sequence[int]], tokens: int) -> Iterator[list[int]]:
    """Batches of about `tokens` tokens from rows of like length, so that little is padding."""
    batch: list[int] = []
    for index in sorted(range(len(rows)), key=lambda at: len(rows[at])):
        batch.append(index)
        if len(batch) * len(rows[index]) >= tokens:
            yield batch
            batch = []
    if batch:
        yield batch


def mean_state(model: Any, rows: Sequence[Sequence[int]]) -> torch.Tensor:
    longest = max(map(len, rows))
    ids = torch.tensor([[*row, *[PADDING] * (longest - len(row))] for row in rows])
    mask = ids != PADDING
    states: torch.Tensor = model(input_ids=ids, attention_mask=mask).last_hidden_state.float()
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def embed(texts: list[str]) -> NDArray[np.float16]:
    tokenizer, model = load()
    model = model.eval().to(PRECISION)
    rows = tokenizer(texts, truncation=True, max_length=40)["input_ids"]
    vectors = np.zeros((len(texts), WIDTH), np.float16)
    with torch.inference_mode():
        for batch in by_length(rows, 1024):
            vectors[batch] = mean_state(model, [rows[at] for at in batch]).numpy()
    return vectors
