"""An LSTM pointer network over sentence vectors, and its beam search.

Place 0 of a question's row is the start symbol as an input and the stop symbol as an output. Its sentences follow.
"""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hoptrail.nn.spans import CLOSED

STOP = 0
State = tuple[Tensor, Tensor]
"""The LSTM's, each [questions, paths, width]."""


class Candidates(NamedTuple):
    questions: Tensor  # [questions, width]
    vectors: Tensor  # [questions, places, width]
    real: Tensor  # [questions, places] bool
    features: Tensor | None = None  # [questions, from, to, features]


class Path(NamedTuple):
    places: tuple[int, ...]
    log_probability: float


class Pointer(nn.Module):
    def __init__(self, width: int, features: int) -> None:
        super().__init__()
        self.symbol = nn.Parameter(torch.zeros(width))
        self.cell = nn.LSTMCell(width, width)
        self.candidate = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.Linear(width, 1, bias=False))
        self.product = nn.Linear(width, width)
        self.link = (
            nn.Sequential(nn.Linear(features, 64), nn.GELU(), nn.Linear(64, 1, bias=False)) if features else None
        )

    def _begin(self, given: Candidates, paths: int) -> tuple[Tensor, Tensor, State]:
        """The vectors with the symbol in place, the part of each step's score that no state changes, and a state."""
        count, places, _ = given.vectors.shape
        vectors = torch.cat([self.symbol.expand(count, 1, -1), given.vectors[:, 1:]], 1)
        fixed = (self.candidate(vectors)[..., 0].float() + ~given.real * CLOSED)[:, None].expand(-1, places, -1)
        if self.link:
            fixed = fixed + self.link(given.features)[..., 0]
        hidden = given.questions[:, None].expand(-1, paths, -1)
        return vectors, fixed, (hidden, torch.zeros_like(hidden))

    def _step(self, vectors: Tensor, fixed: Tensor, state: State, last: Tensor) -> tuple[Tensor, State]:
        """[questions, paths, places] scores for what follows the places `last`, [questions, paths]."""
        rows = torch.arange(len(last), device=last.device)[:, None]
        stepped = self.cell(vectors[rows, last].flatten(0, 1), (state[0].flatten(0, 1), state[1].flatten(0, 1)))
        hidden, cell = (part.unflatten(0, last.shape) for part in stepped)
        matches = self.product(hidden) @ vectors.mT / vectors.shape[-1] ** 0.5  # W[h; s; h ⊙ s], with W[s] in `fixed`
        return fixed[rows, last] + matches, (hidden, cell)

    def forward(self, given: Candidates, chains: Tensor, ordered: bool) -> Tensor:
        """The loss on these chains, or if not `ordered` on each sentence's being in them."""
        if ordered:
            return -self.log_probability(given, chains).mean()
        labels = torch.zeros_like(given.real, dtype=torch.float32).scatter(1, chains, 1.0)
        losses = F.binary_cross_entropy_with_logits(self.alone(given), labels, reduction="none")
        return (losses * given.real)[:, 1:].sum(1).mean()

    def alone(self, given: Candidates) -> Tensor:
        """[questions, places] each sentence's score with nothing before it."""
        last = torch.zeros(len(given.real), 1, dtype=torch.long, device=given.real.device)
        return self._step(*self._begin(given, 1), last)[0][:, 0]

    def log_probability(self, given: Candidates, chains: Tensor) -> Tensor:
        """With teacher forcing. `chains` is [questions, longest], filled up with STOP; a full one needs no stop."""
        vectors, fixed, state = self._begin(given, 1)
        last, total = torch.zeros_like(chains[:, :1]), torch.zeros_like(chains[:, :1], dtype=torch.float32)
        for step in range(chains.shape[1]):
            scores, state = self._step(vectors, fixed, state, last)
            last = chains[:, step, None]
            total = total + _allowed(scores, chains[:, None, :step]).gather(2, last[..., None])[..., 0]
        return total[:, 0]

    def search(self, given: Candidates, beam: int, longest: int) -> list[list[Path]]:
        """Each question's `beam` best chains, best first. A stopped chain stays in the beam with its score."""
        vectors, fixed, state = self._begin(given, 1)
        count, places = given.real.shape
        rows = torch.arange(count, device=vectors.device)[:, None]
        last, totals = torch.zeros_like(rows), torch.zeros_like(rows, dtype=torch.float32)
        chains = last[..., None][..., :0]  # [questions, paths, steps]
        for _ in range(longest):
            scores, state = self._step(vectors, fixed, state, last)
            options = (totals[..., None] + _allowed(scores, chains)).flatten(1)
            totals, best = options.topk(min(beam, options.shape[1]))
            parents, last = best // places, best % places
            chains = torch.cat([chains[rows, parents], last[..., None]], 2)
            state = (state[0][rows, parents], state[1][rows, parents])
        return [
            [Path(tuple(filter(None, chain)), total) for chain, total in zip(*own, strict=True) if total > CLOSED / 2]
            for own in zip(chains.tolist(), totals.tolist(), strict=True)
        ]


def _allowed(scores: Tensor, before: Tensor) -> Tensor:
    """Log-probabilities without repeats or an empty chain. After a stop there is only the stop."""
    taken = torch.zeros_like(scores, dtype=torch.bool).scatter(2, before, True)
    stopped = taken[..., :1]
    closed = F.pad(taken[..., 1:] | stopped, (1, 0), value=not before.shape[2])
    return (scores + closed * CLOSED).log_softmax(-1)
