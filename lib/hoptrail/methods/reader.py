"""A last stage that reads one text for each question and picks its answer."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from hoptrail.methods.answers import answer_signals, best_answer, best_mention, facts_under
from hoptrail.methods.calibration import log_odds
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Trail
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoded, Encoder
from hoptrail.nn.pooling import pool
from hoptrail.nn.spans import NO_ANSWER, Answer, Spans, per_reading, span_losses
from hoptrail.records import Example
from hoptrail.text.windows import Reading


class Sample(NamedTuple):
    reading: Reading
    spans: Spans

    @classmethod
    def unanswerable(cls, reading: Reading) -> "Sample":
        return cls(reading, [(NO_ANSWER, NO_ANSWER)])


class ReaderStage(Stage):
    metric, echo_cost = "answer_f1", 0.0

    def __init__(
        self, settings: Any, stored: Path | None, abstains: bool, choices: Sequence[str] = (), separated: bool = False
    ) -> None:
        super().__init__()
        self.settings, self.abstains = settings, abstains
        self.encoder = Encoder(settings.encoder, stored, choices, separated)
        self.span = nn.Linear(self.encoder.hidden, 2, bias=False)

    @abstractmethod
    def reading(self, trail: Trail) -> Reading: ...

    def start_training(self, device: torch.device) -> None:
        self.encoder.warm(self.span, "qa_outputs")
        super().start_training(device)

    def learns_from(self, example: Example) -> bool:
        return bool((example.answers or (example.unanswerable and self.abstains)) and example.readable)

    def token_scores(self, batch: Batch) -> Tensor:  # to [tokens, 2]
        return self.span_scores(self.encoder(batch), batch)

    def span_scores(self, encoded: Encoded, batch: Batch) -> Tensor:
        """A text lacks the answer only if all of its windows do, so the lowest of their null scores counts."""
        nulls = pool(self.span(encoded.summaries), batch.window_readings, len(batch), "amin")
        return self.span(encoded.tokens).index_copy(0, batch.join([batch.first_tokens[:-1] + NO_ANSWER]), nulls)

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        batch = Batch([sample.reading for sample in samples], self.device)
        scores = per_reading(self.token_scores(batch), batch, self.abstains)
        return span_losses(scores, [sample.spans for sample in samples]).mean()

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        def read(batch: Batch, indices: list[int]) -> list[Trail]:
            scores = per_reading(self.token_scores(batch), batch, self.abstains)
            return list(map(self.conclude, [trails[at] for at in indices], batch.readings, scores))

        return map_by_length(read, list(map(self.reading, trails)), self.device)

    def conclude(self, trail: Trail, reading: Reading, scores: Tensor) -> Trail:
        if not (answer := best_answer(scores, reading, self.settings.longest_answer, self.echo_cost)):
            return trail
        trail = replace(trail, signals={**trail.signals, **answer_signals(answer, scores)})
        return self.with_evidence(trail, reading, answer)

    def with_evidence(self, trail: Trail, reading: Reading, answer: Answer) -> Trail:
        """The sentences that hold the answer, or else the first under the title that does."""
        answer = best_mention(answer, reading, dict.fromkeys(reading.facts, 0.0))
        support = facts_under(answer, reading) or [f for f in reading.facts if f[0] == answer.segment.document][:1]
        sentences = dict.fromkeys(support, log_odds(trail.signals["answer_probability"]))
        return replace(trail, answer=answer, support=tuple(support), sentences=sentences)
