"""Training and decoding of answer spans over a whole reading."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from hoptrail.nn.batch import Batch
from hoptrail.text.windows import NOWHERE, Reading, Segment

CLOSED = -1e4
"""Added to a score to rule it out. Finite, so that a softmax over closed scores is still a number."""
NO_ANSWER = 0
"""The token that stands for "not in this text": the first, as readers trained on SQuAD 2.0 have it."""
_CANDIDATES = 20
Spans = list[tuple[int, int]]
"""The first and last token of each."""


class Answer(NamedTuple):
    segment: Segment
    start: int
    end: int
    log_probability: float

    @property
    def text(self) -> str:
        return self.segment.text[self.start : self.end]


def per_reading(scores: Tensor, batch: Batch, abstains: bool) -> Sequence[Tensor]:
    """Splits [tokens, 2] start and end scores, with the tokens closed at which no answer can lie."""
    answerable = np.concatenate([reading.tokens["segment"] != NOWHERE for reading in batch.readings])
    answerable[batch.first_tokens[:-1] + NO_ANSWER] = abstains
    scores = scores.float() + batch.join([~answerable])[:, None] * CLOSED
    return (scores if scores.requires_grad else scores.cpu()).split(batch.token_counts)  # Decoding is a CPU's work.


def span_losses(scores: Sequence[Tensor], spans: Sequence[Spans]) -> Tensor:  # [tokens, 2] each, to [readings]
    """Cross-entropy of start plus end (Li et al. 2024, eq. 25), summed in probability over the answer's mentions."""
    logs = pad_sequence(list(scores), batch_first=True, padding_value=-torch.inf).mT.log_softmax(-1).mT
    places = pad_sequence(list(map(torch.tensor, spans)), batch_first=True, padding_value=NOWHERE)
    places = places.to(logs.device, non_blocking=True)  # [readings, mentions, 2]
    return -logs.gather(1, places.clamp(min=0)).sum(-1).masked_fill(places[..., 0] == NOWHERE, -torch.inf).logsumexp(1)


def decode_span(scores: Tensor, reading: Reading, longest: int, echo_cost: float = 0.0) -> Answer | None:
    """The likeliest start and end together: whole words, in one segment, at most `longest` tokens.

    Mentions of the same words add up, as they do in `span_losses`. A token that is in the question costs `echo_cost`.
    """
    segment, opens, closes = (
        torch.tensor(reading.tokens[name].copy()) for name in ("segment", "opens_word", "closes_word")
    )
    starts, ends = scores.log_softmax(0).unbind(-1)

    def ahead(values: Tensor, beyond: float) -> Tensor:  # [tokens] to [tokens, longest]
        return F.pad(values, (0, longest - 1), value=beyond).unfold(0, longest, 1)

    allowed = (
        (opens & (segment != NOWHERE))[:, None] & ahead(closes, False) & (ahead(segment, NOWHERE) == segment[:, None])
    )
    if not allowed.any():
        return None
    joint = (starts[:, None] + ahead(ends, 0.0)).masked_fill(~allowed, -torch.inf)
    if echo_cost:
        ids = reading.tokens["id"]
        joint -= echo_cost * ahead(torch.from_numpy(np.isin(ids, ids[reading.tokens["node"] == 0])), False).cumsum(1)
    values, places = joint.flatten().topk(min(_CANDIDATES, int(allowed.sum())))
    answers: dict[str, Answer] = {}
    for value, place in zip(values.tolist(), places.tolist(), strict=True):
        first, extra = divmod(place, longest)
        source, tokens = reading.segments[int(segment[first])], reading.tokens
        span = _whole_characters(source.text, int(tokens["start"][first]), int(tokens["end"][first + extra]))
        answer = Answer(source, *span, value)
        if known := answers.get(answer.text):
            answer = known._replace(log_probability=float(np.logaddexp(known.log_probability, value)))
        answers[answer.text] = answer
    return max(answers.values(), key=lambda answer: answer.log_probability)


def no_answer_log_odds(scores: Tensor) -> float:
    """Against any answer, averaged over start and end."""
    return float((scores[NO_ANSWER] - scores[NO_ANSWER + 1 :].logsumexp(0)).mean())


def _whole_characters(text: str, start: int, end: int) -> tuple[int, int]:
    """Drops leading space, and keeps a combining accent with its letter."""
    while text[start].isspace():
        start += 1
    while end < len(text) and unicodedata.category(text[end]).startswith("M"):
        end += 1
    return start, end
