"""The link scorer: ranks document pairs from lexical features, so that encoders read only the plausible ones."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from hoptrail.methods.link_features import FEATURES, Floats, pair_features
from hoptrail.methods.sampling import NEEDS_DISTRACTORS, drop_titles, has_distractors
from hoptrail.methods.settings import LinkSettings
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Route, Trail
from hoptrail.records import Example


class Sample(NamedTuple):
    features: Floats
    right: list[int]


class LinkStage(Stage):
    metric, needs = "documents_em", NEEDS_DISTRACTORS

    def __init__(self, settings: LinkSettings) -> None:
        super().__init__()
        self.settings, width = settings, settings.width
        self.score = nn.Sequential(
            nn.Linear(FEATURES, width), nn.GELU(), nn.Linear(width, width), nn.GELU(), nn.Linear(width, 1, bias=False)
        )

    def learns_from(self, example: Example) -> bool:
        return has_distractors(example)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Sample]:
        samples = []
        for example in drop_titles(examples, self.settings, random):
            pairs, features = _candidates(example)
            if right := [at for at, pair in enumerate(pairs) if Route(pair).fits(example.gold_documents)]:
                samples.append(Sample(features, right))
        return samples

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        scores = self._scores(np.concatenate([sample.features for sample in samples]))
        groups = scores.split([len(sample.features) for sample in samples])
        right = [group.log_softmax(0)[sample.right] for group, sample in zip(groups, samples, strict=True)]
        return -torch.stack([pairs.logsumexp(0) for pairs in right]).mean()

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        extended = []
        for trail in trails:
            links = tuple(self.rank(trail.example))
            plausible = tuple(link for link in links if math.exp(link.score - links[0].score) >= self.settings.cut)
            extended.append(replace(trail, routes=plausible[: self.settings.most_pairs], links=links))
        return extended

    @torch.no_grad()
    def rank(self, example: Example) -> list[Route]:
        """Pairs with their log-probabilities, best first."""
        if len(example.readable) <= 2:
            return [Route(tuple(example.readable))]
        pairs, features = _candidates(example)
        return sorted(map(Route, pairs, self._scores(features).log_softmax(0).tolist()), key=lambda route: -route.score)

    def _scores(self, features: Floats) -> Tensor:  # [pairs, 2 directions, FEATURES] to [pairs]
        inputs = torch.from_numpy(features).to(self.device, next(self.parameters()).dtype)
        return self.score(inputs)[..., 0].float().logsumexp(-1)


def _candidates(example: Example) -> tuple[list[tuple[int, ...]], Floats]:
    readable = example.readable
    kept, features = pair_features(example.question, [example.documents[index] for index in readable])
    left, right = np.triu_indices(len(kept), 1)
    return list(combinations((readable[i] for i in kept), 2)), np.stack(
        [features[left, right], features[right, left]], 1
    )
