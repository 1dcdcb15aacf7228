"""Stage 2: reads two documents together and says whether none, one or both are relevant."""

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
from hoptrail.methods.multistage.sampling import NEEDS_PAIR, drop_titles, has_gold_pair, ranked_pairs, shuffled
from hoptrail.methods.multistage.sentences import SupportHead, choose_support, sentence_scores, support_loss
from hoptrail.methods.multistage.settings import PairSettings
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Route, Trail
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoder
from hoptrail.records import Example, Fact
from hoptrail.text.windows import Reading

NONE, ONE, BOTH = range(3)
_NONE_SHARE = 0.3  # Pairs without a relevant document are easy, and few reach this stage.


class Sample(NamedTuple):
    """The gold pair first, then wrong ones."""

    readings: list[Reading]
    classes: list[int]
    priors: list[float]


class PairStage(Stage):
    needs = NEEDS_PAIR

    def __init__(self, settings: PairSettings, stored: Path | None) -> None:
        super().__init__()
        self.settings = settings
        self.metric = "support_f1" if settings.support else "documents_em"
        self.encoder = Encoder(settings.encoder, stored)
        self.head = RelevanceHead(self.encoder.hidden, 3)
        self.support = SupportHead(self.encoder.hidden, settings.support) if settings.support else None

    def start_training(self, device: torch.device) -> None:
        self.head.warm(self.encoder)
        super().start_training(device)

    def learns_from(self, example: Example) -> bool:
        return has_gold_pair(example)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Sample]:
        samples = []
        for example in drop_titles(examples, self.settings, random):
            by_class: list[list[Route]] = [[], [], []]
            for route in ranked_pairs(example, earlier, random):
                by_class[len(set(route.documents).intersection(example.gold_documents))].append(route)
            tempting = by_class[ONE][: 2 * self.settings.negatives]
            drawn = {
                BOTH: by_class[BOTH],
                ONE: tempting[:1] + random.sample(tempting[1:], min(self.settings.negatives, len(tempting) or 1) - 1),
                NONE: by_class[NONE][: random.random() < _NONE_SHARE],
            }
            if drawn[BOTH]:
                routes = [route for routes in drawn.values() for route in routes]
                readings = self.encoder.layout.read(example, [shuffled(route.documents, random) for route in routes])
                classes = [label for label, routes in drawn.items() for _ in routes]
                samples.append(Sample(readings, classes, [route.score for route in routes]))
        return samples

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        batch = Batch([reading for sample in samples for reading in sample.readings], self.device)
        encoded = self.encoder(batch)
        scores = self.head(encoded, batch)
        loss = balanced_cross_entropy(scores, torch.tensor([c for s in samples for c in s.classes], device=self.device))
        # The gold pair must also win under the rule that `extend` applies.
        priors = torch.tensor([prior for sample in samples for prior in sample.priors], device=self.device)
        contests = (log_odds_of_both(scores) + priors).split([len(sample.classes) for sample in samples])
        loss = loss - torch.stack([contest.log_softmax(0)[0] for contest in contests]).mean()
        if self.support:
            loss = loss + 2 * support_loss(self.support(encoded.tokens, batch), batch)
        return loss

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        readings = [
            reading
            for trail in trails
            for reading in self.encoder.layout.read(trail.example, [route.documents for route in trail.routes])
        ]
        results = iter(map_by_length(lambda batch, _: self._read(batch), readings, self.device))
        return [self._choose(trail, list(islice(results, len(trail.routes)))) for trail in trails]

    def _read(self, batch: Batch) -> list[tuple[float, dict[Fact, float]]]:
        encoded = self.encoder(batch)
        sentences = sentence_scores(self.support(encoded.tokens, batch), batch) if self.support else [{}] * len(batch)
        return list(zip(log_odds_of_both(self.head(encoded, batch)).tolist(), sentences, strict=True))

    def _choose(self, trail: Trail, results: list[tuple[float, dict[Fact, float]]]) -> Trail:
        totals = torch.tensor([route.score + both for route, (both, _) in zip(trail.routes, results, strict=True)])
        scores, order = (values.tolist() for values in totals.log_softmax(0).sort(descending=True, stable=True))
        both, sentences = results[order[0]]
        return replace(
            trail,
            routes=tuple(
                Route(trail.routes[index].documents, score) for index, score in zip(order, scores, strict=True)
            ),
            sentences=sentences,
            support=choose_support(sentences, self.support.threshold) if self.support else (),
            signals={
                **trail.signals,
                "pair_margin": scores[0],
                "pair_relevant": float(F.logsigmoid(torch.tensor(both))),
            },
        )


def log_odds_of_both(scores: Tensor) -> Tensor:
    return scores[:, BOTH] - scores[:, :BOTH].logsumexp(-1)


def balanced_cross_entropy(scores: Tensor, classes: Tensor) -> Tensor:
    """The mean over the classes present of each one's mean loss."""
    return F.cross_entropy(scores, classes, weight=1 / classes.bincount(minlength=scores.shape[1]).clamp(min=1))
