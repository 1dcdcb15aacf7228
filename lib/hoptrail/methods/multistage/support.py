"""Stage 3 with an encoder of its own: which sentences of the chosen documents support the answer."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from torch import Tensor

from hoptrail.methods.multistage.sentences import SupportHead, choose_support, sentence_scores, support_loss
from hoptrail.methods.multistage.settings import SupportSettings
from hoptrail.methods.sampling import drop_titles, gold_route
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Trail
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoder
from hoptrail.records import Example
from hoptrail.text.windows import Reading


class SupportStage(Stage):
    metric, needs = "support_f1", "supporting facts"

    def __init__(self, settings: SupportSettings, stored: Path | None) -> None:
        super().__init__()
        self.settings = settings
        self.encoder = Encoder(settings.encoder, stored)
        self.head = SupportHead(self.encoder.hidden, settings)

    def learns_from(self, example: Example) -> bool:
        return bool(example.supporting_facts)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Reading]:
        return [
            self.encoder.layout.read(example, [gold_route(example, random).documents])[0]
            for example in drop_titles(examples, self.settings, random)
        ]

    def forward(self, samples: Sequence[Reading]) -> Tensor:
        batch = Batch(samples, self.device)
        return support_loss(self._scores(batch), batch)

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        readings = [self.encoder.layout.read(trail.example, [trail.routes[0].documents])[0] for trail in trails]
        scored = map_by_length(lambda batch, _: sentence_scores(self._scores(batch), batch), readings, self.device)
        return [
            replace(trail, sentences=scores, support=choose_support(scores, self.head.threshold))
            for trail, scores in zip(trails, scored, strict=True)
        ]

    def _scores(self, batch: Batch) -> Tensor:
        return self.head(self.encoder(batch).tokens, batch)
