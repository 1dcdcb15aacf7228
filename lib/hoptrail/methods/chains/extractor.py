"""Encodes each paragraph with the question, and points at sentences one after another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from hoptrail.methods.calibration import log_odds
from hoptrail.methods.chains.pointer import STOP, Candidates, Pointer
from hoptrail.methods.chains.settings import ExtractorSettings
from hoptrail.methods.chains.step_features import FEATURES, step_features
from hoptrail.methods.link_features import Floats
from hoptrail.methods.sampling import documents_of, drop_titles, ranked_pairs
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Route, Trail, as_signal
from hoptrail.nn.attention import NodePooling
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoder
from hoptrail.nn.pooling import pool
from hoptrail.records import Example, Fact
from hoptrail.text.batching import fill
from hoptrail.text.windows import Reading

_STEPS_AT_ONCE = 1 << 16


class Paragraphs(NamedTuple):
    readings: list[Reading]
    facts: list[Fact]
    features: Floats | None
    chain: Sequence[int] = ()
    """The oracle's, as places of the pointer."""


class ExtractorStage(Stage):
    metric, needs = "answer_found", "an answer that a chain of sentences reaches from the question"

    def __init__(self, settings: ExtractorSettings, stored: Path | None) -> None:
        super().__init__()
        self.settings, width = settings, settings.width
        self.encoder = Encoder(settings.encoder, stored)
        self.pooling = NodePooling(self.encoder.hidden, width)
        self.sentence = nn.Sequential(nn.Linear(2 * self.encoder.hidden, width), nn.LayerNorm(width))
        self.question = nn.Linear(self.encoder.hidden, width)
        self.pointer = Pointer(width, FEATURES * settings.link_features)

    def learns_from(self, example: Example) -> bool:
        return self.settings.trains_on(example)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Paragraphs]:
        samples = []
        for example in drop_titles(examples, self.settings, random):
            documents, links = example.readable, list[Route]()
            if self.settings.documents:
                links, gold = ranked_pairs(example, earlier, random), example.gold_documents
                documents = [*gold, *documents_of(links, gold)][: max(len(gold), self.settings.documents)]
            sample = self._paragraphs(example, documents, links)
            if chain := [sample.facts.index(fact) + 1 for fact in example.supporting_facts if fact in sample.facts]:
                samples.append(sample._replace(chain=chain))
        return samples

    def forward(self, samples: Sequence[Paragraphs]) -> Tensor:
        vectors = self._encode(Batch([reading for sample in samples for reading in sample.readings], self.device))
        given, longest = self._candidates(samples, vectors), self.settings.longest_chain
        chains = torch.tensor([[*s.chain, *[STOP] * longest][:longest] for s in samples], device=self.device)
        return self.pointer(given, chains, self.settings.ordered)

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        read = [self._paragraphs(trail.example, self._shortlist(trail), trail.links) for trail in trails]
        readings = [reading for paragraphs in read for reading in paragraphs.readings]
        encoded = iter(map_by_length(lambda batch, _: self._encode(batch), readings, self.device))
        extended: list[Trail] = []
        for group in fill([(len(paragraphs.facts) + 1) ** 2 for paragraphs in read], _STEPS_AT_ONCE):
            vectors = list(islice(encoded, sum(len(paragraphs.readings) for paragraphs in read[group])))
            found = self._chains(self._candidates(read[group], vectors))
            extended += map(_with_chains, trails[group], read[group], found)
        return extended

    def _shortlist(self, trail: Trail) -> list[int]:
        if not (count := self.settings.documents):
            return documents_of(trail.routes) or trail.example.readable
        return list(dict.fromkeys(documents_of(trail.routes)[: 2 * count] + documents_of(trail.links)[:count]))

    def _paragraphs(self, example: Example, documents: Sequence[int], links: Sequence[Route]) -> Paragraphs:
        readings = self.encoder.layout.read(example, [(index,) for index in sorted(documents)])
        facts = [fact for reading in readings for fact in reading.facts]
        return Paragraphs(
            readings, facts, step_features(example, facts, links) if self.settings.link_features else None
        )

    def _encode(self, batch: Batch) -> Sequence[Tensor]:
        """For each reading [nodes, width]: its max-pooled question, then its sentences."""
        tokens, summaries = self.encoder(batch)
        paragraphs = pool(summaries, batch.window_readings, len(batch), "mean")
        nodes = self.sentence(torch.cat([self.pooling(tokens, batch), paragraphs[batch.node_readings]], -1))
        asked = pool(tokens[batch.in_question], batch.token_readings[batch.in_question], len(batch), "amax")
        firsts = batch.join([batch.first_nodes[:-1]])
        return nodes.index_copy(0, firsts, self.question(asked).tanh()).split(batch.node_counts)

    def _candidates(self, read: Sequence[Paragraphs], vectors: Sequence[Tensor]) -> Candidates:
        rows = []
        for paragraphs, stop in zip(read, accumulate(len(own.readings) for own in read), strict=True):
            own = vectors[stop - len(paragraphs.readings) : stop]
            rows.append(torch.cat([torch.stack([nodes[:1] for nodes in own]).amax(0), *(nodes[1:] for nodes in own)]))
        padded = pad_sequence(rows, batch_first=True)
        real = pad_sequence([row.new_ones(len(row), dtype=torch.bool) for row in rows], batch_first=True)
        features = None
        if self.settings.link_features:
            table = np.zeros((len(rows), padded.shape[1], padded.shape[1], FEATURES), np.float32)
            for own_table, paragraphs, row in zip(table, read, rows, strict=True):
                own_table[: len(row), : len(row)] = paragraphs.features
            features = torch.from_numpy(table).to(padded)
        return Candidates(padded[:, 0], padded, real, features)

    def _chains(self, given: Candidates) -> list[Sequence[tuple[tuple[int, ...], float]]]:
        settings = self.settings
        if settings.ordered:
            beam = max(settings.beam, settings.chains)
            return [paths[: settings.chains] for paths in self.pointer.search(given, beam, settings.longest_chain)]
        found: list[Sequence[tuple[tuple[int, ...], float]]] = []
        for scores, real in zip(F.logsigmoid(self.pointer.alone(given)), given.real, strict=True):
            values, order = scores[real][1:].sort(descending=True)
            sizes = sorted({min(size + 2, len(order)) for size in range(settings.chains)} - {0})
            found.append([(tuple((order[:size] + 1).tolist()), float(values[:size].sum())) for size in sizes])
        return found


def _with_chains(trail: Trail, read: Paragraphs, found: Sequence[tuple[tuple[int, ...], float]]) -> Trail:
    if not read.facts:
        return trail
    chains = tuple(tuple(read.facts[place - 1] for place in places) for places, _ in found)
    shares = torch.tensor([score for _, score in found]).softmax(0).tolist()
    sentences = dict.fromkeys((fact for chain in chains for fact in chain), 0.0)
    for chain, share in zip(chains, shares, strict=True):
        sentences |= {fact: sentences[fact] + share for fact in chain}
    sentences = {fact: log_odds(share) for fact, share in sentences.items()}
    signals = {"chain": as_signal(found[0][1]), "chain_documents": len({index for index, _ in sentences}) / 4}
    return replace(trail, chains=chains, support=chains[0], sentences=sentences, signals={**trail.signals, **signals})
