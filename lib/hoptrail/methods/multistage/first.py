"""Stage 1: a cross-encoder scores each document against the question, and the best few may come first."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from hoptrail.methods.multistage.relevance import RelevanceHead
from hoptrail.methods.multistage.settings import FirstSettings
from hoptrail.methods.sampling import documents_of, drop_titles, ranked_pairs
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Route, Trail
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoder
from hoptrail.records import Example
from hoptrail.text.windows import Reading


class Sample(NamedTuple):
    readings: list[Reading]
    relevant: list[float]


class FirstStage(Stage):
    metric, needs = "documents_kept", "supporting facts, beside documents that have none"

    def __init__(self, settings: FirstSettings, stored: Path | None) -> None:
        super().__init__()
        self.settings = settings
        self.encoder = Encoder(settings.encoder, stored)
        self.head = RelevanceHead(self.encoder.hidden, 1)

    def start_training(self, device: torch.device) -> None:
        self.head.warm(self.encoder)
        super().start_training(device)

    def learns_from(self, example: Example) -> bool:
        return 0 < len(example.gold_documents) < len(example.readable)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Sample]:
        samples = []
        for example in drop_titles(examples, self.settings, random):
            gold = example.gold_documents
            documents = [*gold, *documents_of(ranked_pairs(example, earlier, random), gold)[: self.settings.negatives]]
            readings = self.encoder.layout.read(example, [(index,) for index in documents])
            samples.append(Sample(readings, [float(index in gold) for index in documents]))
        return samples

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        scores = self._scores(Batch([reading for sample in samples for reading in sample.readings], self.device))
        labels = torch.tensor([label for sample in samples for label in sample.relevant], device=self.device)
        return F.binary_cross_entropy_with_logits(scores, labels)

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        candidates = [self._undecided(trail) for trail in trails]
        readings = [
            reading
            for trail, documents in zip(trails, candidates, strict=True)
            if documents
            for reading in self.encoder.layout.read(trail.example, [(index,) for index in documents])
        ]
        scores = iter(map_by_length(lambda batch, _: F.logsigmoid(self._scores(batch)).tolist(), readings, self.device))
        return [
            replace(
                trail,
                routes=self._beam(trail.routes, dict(zip(documents, islice(scores, len(documents)), strict=True))),
            )
            if documents
            else replace(trail, routes=trail.routes or (Route(tuple(trail.example.readable)),))
            for trail, documents in zip(trails, candidates, strict=True)
        ]

    def _scores(self, batch: Batch) -> Tensor:
        return self.head(self.encoder(batch), batch)[:, 0]

    def _undecided(self, trail: Trail) -> list[int]:
        """The documents to score; none when the pairs are already few enough."""
        if trail.routes:
            return documents_of(trail.routes) if len(trail.routes) > (self.settings.most_pairs or 1) else []
        return trail.example.readable if len(trail.example.readable) > 1 else []

    def _beam(self, proposed: Sequence[Route], relevance: dict[int, float]) -> tuple[Route, ...]:
        ranked = sorted(relevance, key=lambda index: -relevance[index])
        firsts = ranked[: self.settings.beam]
        routes = [
            Route(tuple(sorted(route.documents, key=lambda index: -relevance[index])), route.score)
            for route in proposed
            or (Route((first, other)) for i, first in enumerate(firsts) for other in ranked[i + 1 :])
            if not set(firsts).isdisjoint(route.documents)
        ]
        routes.sort(key=lambda route: -route.score - sum(relevance[index] for index in route.documents))
        return tuple(routes[: self.settings.most_pairs])
