"""Stage 2: reads two documents together and says whether none, one or both are relevant.

With `most_documents` above two it also says whether they are enough, and adds a document at a time until they are.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from hoptrail.methods.multistage.relevance import RelevanceHead
from hoptrail.methods.multistage.sentences import SupportHead, choose_support, sentence_scores, support_loss
from hoptrail.methods.multistage.settings import PairSettings
from hoptrail.methods.sampling import (
    NEEDS_DISTRACTORS,
    documents_of,
    drop_titles,
    has_distractors,
    ranked_pairs,
    shuffled,
    tempting_route,
)
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Route, Trail, as_signal
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoded, Encoder
from hoptrail.records import Example, Fact
from hoptrail.text.windows import Reading

NONE, ONE, BOTH = range(3)
"""For a route of another length: none, some and all."""
_NONE_SHARE = 0.3  # Pairs without a relevant document are easy, and few reach this stage.
_OTHER_LENGTH_SHARE = 0.25
_NEXT_CANDIDATES = 3
_NOT_ENOUGH = -3.0
"""Log-odds. Below zero, since half of the routes in training fall short and few do in use."""
_WORTH_ADDING = -1.1
"""The log-odds of support that a further document's best sentence must reach. Below it, nearly all are distractors."""


class Sample(NamedTuple):
    """The right pair, then wrong pairs, then routes of other lengths."""

    readings: list[Reading]
    classes: list[int]
    complete: list[float]
    priors: list[float]
    """For the pairs. A question without an answer has none, and one reading."""


class Verdict(NamedTuple):
    """Log-odds for one route."""

    relevant: float
    both: float
    complete: float
    sentences: dict[Fact, float]


class PairStage(Stage):
    needs = NEEDS_DISTRACTORS

    def __init__(self, settings: PairSettings, stored: Path | None) -> None:
        super().__init__()
        self.settings = settings
        self.metric = "support_f1" if settings.support else "documents_em"
        self.encoder = Encoder(settings.encoder, stored)
        self.head = RelevanceHead(self.encoder.hidden, 3)
        self.enough = RelevanceHead(self.encoder.hidden, 1) if settings.most_documents > 2 else None
        self.support = SupportHead(self.encoder.hidden, settings.support) if settings.support else None

    def start_training(self, device: torch.device) -> None:
        for head in filter(None, (self.head, self.enough)):
            head.warm(self.encoder)
        super().start_training(device)

    def learns_from(self, example: Example) -> bool:
        return has_distractors(example) or (example.unanswerable and bool(example.readable))

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Sample]:
        samples = []
        for example in drop_titles(examples, self.settings, random):
            if example.unanswerable:
                documents = shuffled(tempting_route(example, earlier, random).documents, random)
                samples.append(Sample(self.encoder.layout.read(example, [documents]), [NONE], [0.0], []))
                continue
            gold, ranked = set(example.gold_documents), ranked_pairs(example, earlier, random)
            if pairs := self._draw_pairs(gold, ranked, random):
                routes = [pair.documents for pair in pairs]
                if self.enough:
                    routes += self._draw_other_lengths(example, pairs, ranked, random)
                readings = self.encoder.layout.read(example, [shuffled(route, random) for route in routes])
                classes = [NONE if gold.isdisjoint(r) else BOTH if gold.issuperset(r) else ONE for r in routes]
                complete = [float(gold.issubset(route)) for route in routes]
                samples.append(Sample(readings, classes, complete, [pair.score for pair in pairs]))
        return samples

    def _draw_pairs(self, gold: set[int], ranked: Sequence[Route], random: Random) -> list[Route]:
        most = min(2, len(gold))
        by_misses: list[list[Route]] = [[], [], []]
        for route in ranked:
            by_misses[most - len(gold.intersection(route.documents))].append(route)
        right, tempting, far = by_misses[0][:3], by_misses[1][: 2 * self.settings.negatives], by_misses[2]
        if not (right and tempting):
            return []
        others = random.sample(tempting[1:], min(self.settings.negatives, len(tempting)) - 1)
        return [random.choice(right), tempting[0], *others, *far[: random.random() < _NONE_SHARE]]

    def _draw_other_lengths(
        self, example: Example, pairs: Sequence[Route], ranked: Sequence[Route], random: Random
    ) -> Iterator[tuple[int, ...]]:
        """Lone documents, and the routes that `_grow` will have to judge."""
        gold = example.gold_documents
        if len(gold) <= 2 and random.random() > _OTHER_LENGTH_SHARE:
            return
        if len(gold) == 1:
            yield from (gold, tuple(documents_of(ranked, gold)[:1]))
            return
        route = pairs[len(gold) == 2].documents  # Two hops need a third document only after a wrong pair.
        for missing in [index for index in gold if index not in route][: self.settings.most_documents - 2]:
            yield from ((*route, wrong) for wrong in _next_documents(route, ranked, gold)[:1])
            yield (route := (*route, missing))

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        batch = Batch([reading for sample in samples for reading in sample.readings], self.device)
        encoded = self.encoder(batch)
        scores, complete = self._scores(encoded, batch)
        loss = balanced_cross_entropy(scores, torch.tensor([c for s in samples for c in s.classes], device=self.device))
        # The right pair must also win under the rule that `extend` applies. That must not teach that it is enough.
        contests = (log_odds_of_both(scores) + complete.detach()).split([len(sample.classes) for sample in samples])
        for contest, sample in zip(contests, samples, strict=True):
            priors = torch.tensor(sample.priors, device=self.device)
            loss = loss - (contest[: len(priors)] + priors).log_softmax(0)[:1].sum() / len(samples)
        if self.enough:
            labels = torch.tensor([label for sample in samples for label in sample.complete], device=self.device)
            loss = loss + F.binary_cross_entropy_with_logits(complete, labels)
        if self.support:
            loss = loss + 2 * support_loss(self.support(encoded.tokens, batch), batch)
        return loss

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        verdicts = self._judge(trails, [[route.documents for route in trail.routes] for trail in trails])
        chosen = list(map(self._choose, trails, verdicts))
        for _ in range(self.settings.most_documents - 2):
            chosen = self._grow(chosen)
        return [self._conclude(trail, verdict) for trail, verdict in chosen]

    def _scores(self, encoded: Encoded, batch: Batch) -> tuple[Tensor, Tensor]:  # to [readings, 3], [readings]
        scores = self.head(encoded, batch)
        return scores, self.enough(encoded, batch)[:, 0] if self.enough else torch.zeros_like(scores[:, 0])

    def _judge(self, trails: Sequence[Trail], routes: Sequence[Sequence[Sequence[int]]]) -> list[list[Verdict]]:
        def read(batch: Batch, _: list[int]) -> list[Verdict]:
            encoded = self.encoder(batch)
            scores, complete = self._scores(encoded, batch)
            columns = (scores[:, ONE:].logsumexp(-1) - scores[:, NONE], log_odds_of_both(scores), complete)
            found = sentence_scores(self.support(encoded.tokens, batch), batch) if self.support else [{}] * len(batch)
            return list(map(Verdict._make, zip(*(column.tolist() for column in columns), found, strict=True)))

        asked = [(trail.example, own) for trail, own in zip(trails, routes, strict=True) if own]
        readings = [reading for example, own in asked for reading in self.encoder.layout.read(example, own)]
        verdicts = iter(map_by_length(read, readings, self.device))
        return [list(islice(verdicts, len(own))) for own in routes]

    def _choose(self, trail: Trail, verdicts: list[Verdict]) -> tuple[Trail, Verdict]:
        totals = torch.tensor([r.score + v.both + v.complete for r, v in zip(trail.routes, verdicts, strict=True)])
        scores, order = (values.tolist() for values in totals.log_softmax(0).sort(descending=True, stable=True))
        routes = tuple(Route(trail.routes[at].documents, score) for at, score in zip(order, scores, strict=True))
        return replace(trail, routes=routes), verdicts[order[0]]

    def _grow(self, chosen: list[tuple[Trail, Verdict]]) -> list[tuple[Trail, Verdict]]:
        """Adds the most supporting document to each route that is on the right track and not yet enough."""
        longer = [
            [(*trail.routes[0].documents, index) for index in _next_documents(trail.routes[0].documents, trail.links)]
            if verdict.relevant > 0
            and verdict.complete < _NOT_ENOUGH
            and len(trail.routes[0].documents) < self.settings.most_documents
            else []
            for trail, verdict in chosen
        ]
        grown = []
        for (trail, before), routes, verdicts in zip(
            chosen, longer, self._judge([trail for trail, _ in chosen], longer), strict=True
        ):
            options = [
                (support + min(verdict.complete, 0), route, verdict)
                for route, verdict in zip(routes, verdicts, strict=True)
                if (support := _best_sentence(verdict, route[-1])) > _WORTH_ADDING
            ]
            if options:
                _, route, verdict = max(options, key=lambda option: option[0])
                grown.append((replace(trail, routes=(Route(route, trail.routes[0].score), *trail.routes)), verdict))
            else:
                grown.append((replace(trail, links=()), before))
        return grown

    def _conclude(self, trail: Trail, verdict: Verdict) -> Trail:
        signals = {"pair_relevant": as_signal(verdict.relevant), "pair_complete": as_signal(verdict.complete)}
        signals["pair_probability"] = math.exp(trail.routes[0].score)
        support = choose_support(verdict.sentences, self.support.threshold) if self.support else ()
        return replace(trail, sentences=verdict.sentences, support=support, signals={**trail.signals, **signals})


def _next_documents(route: Sequence[int], links: Sequence[Route], without: Sequence[int] = ()) -> list[int]:
    """The documents best linked to one of the route's."""
    onward = (link for link in links if not set(route).isdisjoint(link.documents))
    return documents_of(onward, [*route, *without])[:_NEXT_CANDIDATES]


def _best_sentence(verdict: Verdict, document: int) -> float:
    return max((score for (index, _), score in verdict.sentences.items() if index == document), default=-torch.inf)


def log_odds_of_both(scores: Tensor) -> Tensor:
    return scores[:, BOTH] - scores[:, :BOTH].logsumexp(-1)


def balanced_cross_entropy(scores: Tensor, classes: Tensor) -> Tensor:
    """The mean over the classes present of each one's mean loss."""
    return F.cross_entropy(scores, classes, weight=1 / classes.bincount(minlength=scores.shape[1]).clamp(min=1))
