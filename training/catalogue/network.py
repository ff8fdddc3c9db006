"""The network. packages/profile/src/preferences/model/network.ts runs the same one."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

TOKEN, WINDOW, CARRIED, CONTEXT, WORDING, HIDDEN = 64, 128, 12, 80, 16, 80
GRAM_BUCKETS = 1 << 14
KINDS = 4
HIDE_WORD, HIDE_OWN, DROPOUT = 0.04, 0.2, 0.1
# The encoder's components are odd numbers up to 15, with about this spread.
SPREAD = 6


@dataclass
class Batch:
    #: The tokens' directions and weights in the encoder, and their rows in `own`. Padding has the weight -1.
    directions: Tensor
    weights: Tensor
    own_rows: Tensor
    #: The number of each token's clause.
    clauses: Tensor
    grams: Tensor
    gram_starts: Tensor
    gram_weights: Tensor


@dataclass
class Output:
    #: The kinds of request and then the codes, from the text as a whole.
    whole: Tensor
    #: For each token, the codes that it names, and whether the text is against them there.
    named: Tensor
    against: Tensor
    #: The mean of the windows' channels. The product skips those that are 0.
    activity: Tensor


def strongest_so_far(signs: Tensor, clauses: Tensor) -> Tensor:
    """The running maximum, which starts again in each clause."""
    return (signs + 100 * clauses).cummax(1).values - 100 * clauses


class Network(nn.Module):
    def __init__(self, own_tokens: int, codes: int) -> None:
        super().__init__()
        self.project = nn.Linear(128, TOKEN, bias=False)
        self.own = nn.Embedding(own_tokens + 1, TOKEN, padding_idx=0)
        self.window = nn.Linear(3 * TOKEN, WINDOW)
        self.named = nn.Linear(WINDOW, codes)
        self.context = nn.Linear(WINDOW + 4 * CARRIED, CONTEXT)
        self.against = nn.Linear(CONTEXT, 1)
        self.grams = nn.EmbeddingBag(GRAM_BUCKETS, WORDING, mode="sum")
        self.hidden = nn.Linear(CONTEXT + 128 + WORDING, HIDDEN)
        self.output = nn.Linear(CONTEXT + 128 + WORDING + HIDDEN, KINDS + codes)
        nn.init.zeros_(self.own.weight)
        nn.init.zeros_(self.grams.weight)
        nn.init.constant_(self.named.bias, -4)

    def forward(self, batch: Batch) -> Output:
        """Some words, own rows and n-grams are hidden, so that it learns to lean on the encoder."""
        is_token = (batch.weights >= 0).float()[..., None]
        is_kept = torch.rand_like(is_token) >= HIDE_WORD
        own_rows = batch.own_rows * (torch.rand(batch.own_rows.shape) >= HIDE_OWN)
        vectors = (self.project(batch.directions) / SPREAD + self.own(own_rows)) * (is_kept * is_token)
        padded = functional.pad(vectors, (0, 0, 1, 1))
        windows = self.window(torch.cat([padded[:, :-2], vectors, padded[:, 2:]], 2)).relu() * is_token

        # Four groups of channels carry signs: on and back within a clause, and on and back through the whole text.
        groups = windows[..., : 4 * CARRIED].split(CARRIED, 2)
        clauses = batch.clauses[..., None]
        carried = [
            strongest_so_far(groups[0], clauses),
            strongest_so_far(groups[1].flip(1), -clauses.flip(1)).flip(1),
            groups[2].cummax(1).values,
            groups[3].flip(1).cummax(1).values.flip(1),
        ]
        contexts = self.context(torch.cat([windows, *carried], 2)).relu() * is_token

        total = torch.bmm((batch.weights.clamp(min=0) * is_kept[..., 0])[:, None], batch.directions)[:, 0]
        wording = self.grams(batch.grams, batch.gram_starts, functional.dropout(batch.gram_weights, 0.4))
        inputs = torch.cat([contexts.max(1).values, 4 * functional.normalize(total), wording], 1)
        inputs = functional.dropout(inputs, DROPOUT)
        whole = self.output(torch.cat([inputs, self.hidden(inputs).relu()], 1))
        return Output(whole, self.named(windows) - 100 * (1 - is_token), self.against(contexts), windows.mean())

    def layers(self) -> dict[str, Tensor]:
        """Each as the product holds it, with a row for each input."""
        window = self.window.weight.reshape(WINDOW, 3, TOKEN).permute(2, 1, 0).reshape(TOKEN, 3 * WINDOW)
        layers = {"project": self.project.weight.T / SPREAD, "own": self.own.weight[1:], "grams": self.grams.weight}
        for name in ("window", "named", "context", "against", "hidden", "output"):
            layer = getattr(self, name)
            layers |= {name: layer.weight.T, f"{name}_bias": layer.bias[None]}
        return layers | {"window": window}
