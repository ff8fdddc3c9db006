"""The network. packages/profile/src/preferences/model/network.ts runs the same one."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

TOKEN, STATE, WINDOW, WORDING, HIDDEN = 64, 64, 96, 20, 80
GRAM_BUCKETS = 3 << 13
KINDS = 4
HIDE_WORD, HIDE_OWN, HIDE_GRAM, DROPOUT = 0.03, 0.15, 0.4, 0.1
# The encoder's components are odd numbers up to 15, with about this spread.
SPREAD = 6
# The say of the three readers: of the whole text, of its words one by one, and of its n-grams.
# The product takes the square root of the words' votes, so their share must stay a half.
SHARES = (0.4, 0.5, 0.4)
# No stance is surer than this, so that the other readers can outvote it.
DOUBT = 0.01


@dataclass
class Batch:
    #: The tokens' directions and weights in the encoder, and their rows in `own`. Padding has the weight -1.
    directions: Tensor
    weights: Tensor
    own_rows: Tensor
    grams: Tensor
    gram_starts: Tensor
    gram_weights: Tensor


@dataclass
class Output:
    #: Each reader's logits, for the kinds of request and then the codes.
    readings: tuple[Tensor, Tensor, Tensor]
    #: For each code, the logarithms of the votes from words that name it, and from words that reject its opposite.
    votes: Tensor

    def joint(self) -> Tensor:
        return torch.stack([share * each for share, each in zip(SHARES, self.readings, strict=True)]).sum(0)


class Network(nn.Module):
    def __init__(self, own_tokens: int, opposites: list[int]) -> None:
        """`opposites` has the number of each code's opposite, or its own if it has none."""
        super().__init__()
        self.opposites = opposites
        outputs = KINDS + len(opposites)
        self.project = nn.Linear(128, TOKEN, bias=False)
        self.own = nn.Embedding(own_tokens + 1, TOKEN, padding_idx=0)
        self.onward = nn.LSTM(TOKEN, STATE, batch_first=True)
        self.backward = nn.LSTM(TOKEN, STATE, batch_first=True)
        self.hidden = nn.Linear(2 * STATE + 128, HIDDEN)
        self.whole = nn.Linear(2 * STATE + 128 + HIDDEN, outputs)
        self.window = nn.Linear(3 * TOKEN, WINDOW)
        self.attitude = nn.Linear(2 * STATE, 2)
        self.named = nn.Linear(WINDOW, len(opposites))
        self.grams = nn.EmbeddingBag(GRAM_BUCKETS, WORDING, mode="sum")
        self.wording = nn.Linear(128 + WORDING, outputs)
        nn.init.zeros_(self.own.weight)
        nn.init.zeros_(self.grams.weight)
        for lstm in (self.onward, self.backward):
            nn.init.ones_(lstm.get_parameter("bias_hh_l0")[STATE : 2 * STATE])

    def states_of(self, vectors: Tensor, is_token: Tensor) -> Tensor:
        """Each text is reversed within its own length, so that padding comes last in both directions."""
        lengths, places = is_token.sum(1).long(), torch.arange(vectors.shape[1])[None]
        mirror = torch.arange(len(vectors))[:, None], torch.where(places < lengths, lengths - 1 - places, places)
        return torch.cat([self.onward(vectors)[0], self.backward(vectors[mirror])[0][mirror]], 2)

    def votes_of(self, vectors: Tensor, states: Tensor, is_token: Tensor) -> Tensor:
        """A word names a code, and its context says for or against. All families share that, so it is learned once."""
        padded = functional.pad(vectors, (0, 0, 1, 1))
        windows = self.window(torch.cat([padded[:, :-2], vectors, padded[:, 2:]], 2)).relu()
        against, heed = self.attitude(states).split(1, 2)
        against = DOUBT + (1 - 2 * DOUBT) * against.sigmoid()
        logits = self.named(windows) + heed - 100 * (1 - is_token)
        top = logits.detach().amax((1, 2), keepdim=True)
        sums = torch.bmm(torch.cat([1 - against, against], 2).transpose(1, 2), (logits - top).clamp(min=-40).exp())
        return torch.stack([sums[:, 0], sums[:, 1, self.opposites]], 1).log() + top

    def forward(self, batch: Batch) -> Output:
        """Some words, own rows and n-grams are hidden, so that it learns to lean on the encoder."""
        is_token = (batch.weights >= 0).float()[..., None]
        is_kept = (torch.rand_like(is_token) >= HIDE_WORD) * is_token
        own_rows = batch.own_rows * (torch.rand(batch.own_rows.shape) >= HIDE_OWN)
        vectors = (self.project(batch.directions) / SPREAD + self.own(own_rows)) * is_kept
        total = torch.bmm((batch.weights * is_kept[..., 0])[:, None], batch.directions)[:, 0]
        meaning = 4 * functional.normalize(total)
        states = self.states_of(vectors, is_token)

        strongest = (states - 2 * (1 - is_token)).max(1).values
        inputs = functional.dropout(torch.cat([strongest, meaning], 1), DROPOUT)
        whole = self.whole(torch.cat([inputs, self.hidden(inputs).relu()], 1))

        votes = self.votes_of(vectors, states, is_token)
        words = functional.pad(votes.logsumexp(1), (KINDS, 0))

        grams = self.grams(batch.grams, batch.gram_starts, functional.dropout(batch.gram_weights, HIDE_GRAM))
        return Output((whole, words, self.wording(torch.cat([meaning, grams], 1))), votes)

    def layers(self) -> dict[str, Tensor]:
        """Each as the product holds it: a row for each input, and one for the constant 1 if it has a bias."""

        def rows(layer: nn.Linear) -> Tensor:
            return torch.cat([layer.weight.T, layer.bias[None]])

        def gates(lstm: nn.LSTM) -> Tensor:
            own = dict(lstm.named_parameters())
            return torch.cat([own["weight_ih_l0"].T, (own["bias_ih_l0"] + own["bias_hh_l0"])[None]])

        before, itself, after = self.window.weight.T.split(TOKEN)
        no_bias = (0, 0, 0, 1)
        window = [
            functional.pad(before, no_bias),
            torch.cat([itself, self.window.bias[None]]),
            functional.pad(after, no_bias),
        ]
        return {
            "project": self.project.weight.T / SPREAD,
            "own": self.own.weight[1:],
            "terms": torch.cat([gates(self.onward), gates(self.backward), *window], 1),
            "onward": self.onward.get_parameter("weight_hh_l0").T,
            "backward": self.backward.get_parameter("weight_hh_l0").T,
            "attitude": rows(self.attitude),
            "hidden": rows(self.hidden),
            "whole": SHARES[0] * rows(self.whole),
            "named": rows(self.named),
            "grams": self.grams.weight,
            "wording": SHARES[2] * rows(self.wording),
        }
