"""Reads the union of the best chains, and picks a span, "yes", "no" or one of the given choices."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor, nn

from hoptrail.methods.absence import unanswerable
from hoptrail.methods.answers import (
    Spans,
    answer_loss,
    answer_signals,
    answer_spans,
    best_answer,
    best_mention,
    facts_under,
)
from hoptrail.methods.chains.settings import AnswerSettings
from hoptrail.methods.labels import YES_NO
from hoptrail.methods.sampling import drop_titles, has_distractors
from hoptrail.methods.stage import Stage, follow
from hoptrail.methods.trail import Trail, as_signal
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoder
from hoptrail.nn.spans import NO_ANSWER, per_reading
from hoptrail.records import Example
from hoptrail.text.windows import Reading


class Sample(NamedTuple):
    reading: Reading
    spans: Spans


class AnswerStage(Stage):
    metric, needs = "answer_f1", "an answer in their documents, beyond those that the extractor trained on"

    def __init__(self, settings: AnswerSettings, stored: Path | None) -> None:
        super().__init__()
        self.settings = settings
        self.encoder = Encoder(settings.encoder, stored, YES_NO)
        self.span = nn.Linear(self.encoder.hidden, 2, bias=False)

    def start_training(self, device: torch.device) -> None:
        self.encoder.warm(self.span, "qa_outputs")
        super().start_training(device)

    def learns_from(self, example: Example) -> bool:
        return bool(example.answers and example.readable)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Sample]:
        extractor = earlier[-1].settings
        unseen = [e for e in examples if not (extractor.held_out and extractor.trains_on(e))]
        unseen = drop_titles(unseen, self.settings, random)
        # Without its chain's documents, any question is new to the extractor.
        absent = [
            unanswerable(e) for e in examples if has_distractors(e) and random.random() < self.settings.unanswerable
        ]
        samples = []
        for trail in follow(earlier, list(map(Trail, unseen + absent))):
            if trail.chains:
                reading = self._reading(trail)
                if spans := answer_spans(reading) if trail.example.answers else [(NO_ANSWER, NO_ANSWER)]:
                    samples.append(Sample(reading, spans))
        return samples

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        scores = self._scores(Batch([sample.reading for sample in samples], self.device))
        return answer_loss(scores, [sample.spans for sample in samples])

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        def read(batch: Batch, indices: list[int]) -> list[Trail]:
            return list(map(self._conclude, [trails[at] for at in indices], batch.readings, self._scores(batch)))

        return map_by_length(read, list(map(self._reading, trails)), self.device)

    def _reading(self, trail: Trail) -> Reading:
        documents = list(dict.fromkeys(index for index, _ in trail.sentences))
        return self.encoder.layout.read(trail.example, [documents], only=trail.sentences)[0]

    def _scores(self, batch: Batch) -> Sequence[Tensor]:
        return per_reading(self.span(self.encoder(batch).tokens), batch, self.settings.unanswerable > 0)

    def _conclude(self, trail: Trail, reading: Reading, scores: Tensor) -> Trail:
        if not (answer := best_answer(scores, reading, self.settings.longest_answer)):
            return trail
        answer = best_mention(answer, reading, trail.sentences)
        holding = facts_under(answer, reading)
        best = next((chain for chain in trail.chains if not set(holding).isdisjoint(chain)), trail.chains[0])
        signals = answer_signals(answer, scores) | {"support_best": as_signal(trail.sentences[best[-1]])}
        support = tuple(dict.fromkeys([*best, *holding]))
        return replace(trail, answer=answer, support=support, signals={**trail.signals, **signals})
