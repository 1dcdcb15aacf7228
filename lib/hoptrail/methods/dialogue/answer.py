"""One encoder for the answer and for the links between utterances."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import torch
import torch.nn.functional as F
from cachetools import LRUCache
from torch import Tensor, nn

from hoptrail.errors import HoptrailError
from hoptrail.methods.answers import answer_spans, facts_under
from hoptrail.methods.calibration import log_odds
from hoptrail.methods.dialogue.discourse import DiscourseParser, separators, utterance_of
from hoptrail.methods.dialogue.settings import AnswerSettings
from hoptrail.methods.reader import ReaderStage, Sample
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Trail
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoded
from hoptrail.nn.graph import GatedRGCN
from hoptrail.nn.spans import NO_ANSWER, Answer, per_reading, span_losses
from hoptrail.records import Document, Example, Link
from hoptrail.text.windows import Reading

_NO_QUESTION = "?"
_REMEMBERED_CHARACTERS = 20_000_000


class LinkGraph(nn.Module):
    """What an utterance's parents and replies add to its tokens' span scores. It starts at nothing."""

    def __init__(self, hidden: int, width: int, layers: int) -> None:
        super().__init__()
        self.node, self.token = nn.Linear(hidden, width), nn.Linear(hidden, width)
        self.layers = nn.ModuleList(GatedRGCN(width, 2) for _ in range(layers))
        self.span = nn.Linear(width, 2, bias=False)
        nn.init.zeros_(self.span.weight)

    def forward(self, tokens: Tensor, edges: Tensor, batch: Batch) -> Tensor:
        nodes = self.node(separators(tokens, batch))
        for layer in self.layers:
            nodes = layer(nodes, [edges, edges.flip(0)])
        return self.span(F.gelu(self.token(tokens) + nodes[utterance_of(batch)])) * batch.in_sentence[:, None]


class AnswerStage(ReaderStage):
    needs = "an answer, no answer or links"

    def __init__(self, settings: AnswerSettings, stored: Path | None) -> None:
        super().__init__(settings, stored, abstains=True, separated=True)
        hidden = self.encoder.hidden
        self.parser = DiscourseParser(hidden, settings) if settings.losses.link else None
        self.graph = LinkGraph(hidden, settings.width, settings.graph_layers) if settings.graph_layers else None
        self.parses = LRUCache[Document, tuple[int, tuple[Link, ...]]](_REMEMBERED_CHARACTERS, lambda parse: parse[0])
        if not settings.losses.answer:
            self.metric = "link_f1"
            self.span.requires_grad_(False)

    def learns_from(self, example: Example) -> bool:
        return super().learns_from(example) if self.settings.losses.answer else bool(example.links)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Sample]:
        settings, samples = self.settings, []
        for example in examples:
            types = {link.relation for link in example.links if link.relation}
            if settings.losses.relation and len(types) > 2 and types.isdisjoint(settings.relations):
                raise HoptrailError(f"{example.source}: has relations such as {min(types)}; list them in `relations`")
            if settings.losses.answer:
                reading = self.reading(Trail(example))
                if example.unanswerable:
                    samples.append(Sample.unanswerable(reading))
                elif spans := answer_spans(reading):
                    samples.append(Sample(reading, spans))
            if (
                self.parser
                and example.links
                and (random.random() < settings.without_question or not settings.losses.answer)
            ):
                samples.append(Sample(self.reading(Trail(replace(example, question=_NO_QUESTION))), []))
        return [sample for sample in samples if sample.reading.facts]

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        batch = Batch([sample.reading for sample in samples], self.device)
        encoded, loss, links = self.encoder(batch), torch.zeros((), device=self.device), None
        if self.parser:
            parse = self.parser(encoded.tokens, batch)
            loss, links = loss + self.parser.loss(parse, batch), parse.parents.argmax(-1)
        if self.settings.losses.answer:
            scores = per_reading(self._scores(encoded, batch, links), batch, True)
            # Eq. 2 halves it. A sample without a question adds a zero, so that every step reaches every weight.
            losses = span_losses(scores, [sample.spans or [(NO_ANSWER, NO_ANSWER)] for sample in samples]) / 2
            asked = batch.join([np.array([bool(sample.spans) for sample in samples])])
            loss = loss + self.settings.losses.answer * (losses * asked).mean()
        return loss

    def reading(self, trail: Trail) -> Reading:
        return self.encoder.layout.read(trail.example, [trail.example.readable])[0]

    def token_scores(self, batch: Batch) -> Tensor:
        backs = batch.join([self._steps_back(reading) for reading in batch.readings]) if self.graph else None
        return self._scores(self.encoder(batch), batch, backs)

    def _scores(self, encoded: Encoded, batch: Batch, backs: Tensor | None) -> Tensor:
        """`backs` is how many utterances before each its parent stands, or 0."""
        scores = self.span_scores(encoded, batch)
        if self.graph and backs is not None and len(backs):
            children = backs.nonzero()[:, 0]
            edges = torch.stack([children - backs[children], children])
            scores = scores + self.graph(encoded.tokens, edges, batch)
        return scores

    def _steps_back(self, reading: Reading) -> np.ndarray:
        places, backs = {fact: at for at, fact in enumerate(reading.facts)}, np.zeros(len(reading.facts), np.int64)
        for index, links in enumerate(self._parse(reading.example.documents)):
            for parent, child, _ in links:
                backs[places[index, child]] = places[index, child] - places[index, parent]
        return backs

    def _parse(self, documents: Sequence[Document]) -> list[tuple[Link, ...]]:
        """Without the question, so that a dialogue has one parse, which is made once."""
        if not (parser := self.parser):
            return [()] * len(documents)

        def parse(batch: Batch, _: list[int]) -> list[tuple[Link, ...]]:
            return parser.links(parser(self.encoder(batch).tokens, batch), batch)

        known = {document: self.parses[document][1] for document in documents if document in self.parses}
        new = [document for document in dict.fromkeys(documents) if document not in known]
        readings = [self.encoder.layout.read(Example(_NO_QUESTION, (document,)), [[0]])[0] for document in new]
        for document, links in zip(new, map_by_length(parse, readings, self.device), strict=True):
            known[document], self.parses[document] = links, (len(document.text) + 100, links)
        return [known[document] for document in documents]

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        parses = iter(self._parse([document for trail in trails for document in trail.example.documents]))
        parsed = [replace(trail, discourse=tuple(next(parses) for _ in trail.example.documents)) for trail in trails]
        return super().extend(parsed) if self.settings.losses.answer else parsed

    def with_evidence(self, trail: Trail, reading: Reading, answer: Answer) -> Trail:
        """The answer's utterance, after the one that it replies to."""
        holding = facts_under(answer, reading)
        parents = [(d, link.parent) for d, at in holding for link in trail.discourse[d] if link.child == at]
        sentences = dict.fromkeys([*parents, *holding], log_odds(trail.signals["answer_probability"]))
        return replace(trail, answer=answer, support=tuple(sentences), sentences=sentences)
