"""Training and decoding of answer spans over a whole reading."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from hoptrail.text.windows import NOWHERE, Reading, Segment

CLOSED = -1e4
"""Added to a score to rule it out. Finite, so that a softmax over closed scores is still a number."""


class Answer(NamedTuple):
    segment: Segment
    start: int
    end: int
    log_probability: float

    @property
    def text(self) -> str:
        return self.segment.text[self.start : self.end]


def span_loss(scores: Tensor, spans: Sequence[tuple[int, int]]) -> Tensor:
    """Cross-entropy of start plus end (Li et al. 2024, eq. 25), summed in probability over the answer's mentions."""
    starts, ends = scores.float().log_softmax(0).unbind(-1)  # scores: [tokens, 2]
    return -(starts[[first for first, _ in spans]] + ends[[last for _, last in spans]]).logsumexp(0)


def decode_span(scores: Tensor, reading: Reading, longest: int) -> Answer | None:
    """The likeliest start and end together: whole words, in one segment, at most `longest` tokens."""
    segment, opens, closes = (
        torch.tensor(reading.tokens[name].copy()) for name in ("segment", "opens_word", "closes_word")
    )
    starts, ends = scores.float().cpu().log_softmax(0).unbind(-1)

    def ahead(values: Tensor, beyond: float) -> Tensor:  # [tokens] to [tokens, longest]
        return F.pad(values, (0, longest - 1), value=beyond).unfold(0, longest, 1)

    allowed = (
        (opens & (segment != NOWHERE))[:, None] & ahead(closes, False) & (ahead(segment, NOWHERE) == segment[:, None])
    )
    if not allowed.any():
        return None
    joint = (starts[:, None] + ahead(ends, 0.0)).masked_fill(~allowed, -torch.inf)
    first, extra = divmod(int(joint.argmax()), longest)
    source = reading.segments[int(segment[first])]
    start, end = _whole_characters(
        source.text, int(reading.tokens["start"][first]), int(reading.tokens["end"][first + extra])
    )
    return Answer(source, start, end, float(joint[first, extra]))


def _whole_characters(text: str, start: int, end: int) -> tuple[int, int]:
    """Drops leading space, and keeps a combining accent with its letter."""
    while text[start].isspace():
        start += 1
    while end < len(text) and unicodedata.category(text[end]).startswith("M"):
        end += 1
    return start, end
