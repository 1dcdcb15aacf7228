"""Sentence nodes and their scores, as stages 3 and 4 both use them (eq. 4-17)."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hoptrail.methods.multistage.graph import RELATIONS
from hoptrail.methods.multistage.settings import GraphSettings
from hoptrail.nn.attention import NodePooling, QuestionAttention
from hoptrail.nn.batch import Batch
from hoptrail.nn.graph import GatedRGCN
from hoptrail.records import Fact

MOST_SUPPORT = 12
"""Sentences in one trail. It also bounds the fully connected graph of supporting sentences."""
DOCUMENT_FLOOR = -1.5
"""A document stays in the trail if its best sentence has at least these log-odds."""


def two_layers(size: int, width: int, outputs: int, bias: bool = True) -> nn.Module:
    return nn.Sequential(nn.Linear(size, width), nn.GELU(), nn.Linear(width, outputs, bias=bias))


def batch_edges(batch: Batch) -> list[Tensor]:
    """[2, edges] for each relation: the part of each example's graph that its reading covers, in the batch's nodes."""
    parts = []
    for reading, first in zip(batch.readings, batch.first_nodes, strict=False):
        starts = list(accumulate((len(document.sentences) for document in reading.example.documents), initial=1))
        places = np.full(starts[-1], -1)
        covered = [0, *(starts[document] + sentence for document, sentence in reading.facts)]
        places[covered] = first + np.arange(len(covered))
        edges = np.array((reading.example.graph or ())[:3], np.int64)
        edges[:2] = places[edges[:2]]
        parts.append(edges[:, (edges[:2] >= 0).all(0)])
    joined = batch.join(parts, axis=1)
    return [joined[:2, joined[2] == relation] for relation in RELATIONS]


class SentenceNodes(nn.Module):
    """Tokens after cross-attention with the question (eq. 4-10), and the nodes pooled from them (eq. 11)."""

    def __init__(self, hidden: int, settings: GraphSettings) -> None:
        super().__init__()
        self.cross_attention = (
            QuestionAttention(hidden, settings.width, settings.heads) if settings.cross_attention else None
        )
        self.pooling = NodePooling(hidden, settings.width)
        self.projection = nn.Sequential(nn.Linear(hidden, settings.width), nn.LayerNorm(settings.width))

    def forward(self, tokens: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:  # to [tokens, hidden], [nodes, width]
        if self.cross_attention:
            tokens = self.cross_attention(tokens, batch)
        return tokens, self.projection(self.pooling(tokens, batch))


class SupportScorer(nn.Module):
    """Each node's log-odds of supporting the answer: from the node itself, plus from the graph (eq. 12-16)."""

    def __init__(self, width: int, graph_layers: int) -> None:
        super().__init__()
        self.direct = two_layers(width, width, 1)
        self.layers = nn.ModuleList(GatedRGCN(width, len(RELATIONS)) for _ in range(graph_layers))
        if graph_layers:
            self.from_graph = two_layers(width, width, 1)
            self.weight = nn.Parameter(torch.zeros(1))

    def forward(self, nodes: Tensor, edges: Sequence[Tensor]) -> Tensor:  # [nodes, width] to [nodes]
        scores = self.direct(nodes).float()
        for layer in self.layers:
            nodes = layer(nodes, edges)
        if self.layers:
            scores = scores + self.weight * self.from_graph(nodes)
        return scores[:, 0]


class SupportHead(nn.Module):
    """Stage 3 above its encoder."""

    def __init__(self, hidden: int, settings: GraphSettings) -> None:
        super().__init__()
        self.threshold = settings.threshold
        self.nodes = SentenceNodes(hidden, settings)
        self.scorer = SupportScorer(settings.width, settings.graph_layers)

    def forward(self, tokens: Tensor, batch: Batch) -> Tensor:  # [tokens, hidden] to [nodes]
        return self.scorer(self.nodes(tokens, batch)[1], batch_edges(batch))


def support_loss(scores: Tensor, batch: Batch) -> Tensor:
    """Binary cross-entropy (eq. 17), over the questions that have supporting facts or are known to have none."""
    labels, counted = [], []
    for reading in batch.readings:
        gold = set(reading.example.supporting_facts)
        labels.append(np.array([False, *(fact in gold for fact in reading.facts)], np.float32))
        counted.append(
            np.array([False] + [bool(gold) or reading.example.unanswerable] * len(reading.facts), np.float32)
        )
    weights = batch.join(counted)
    return F.binary_cross_entropy_with_logits(
        scores, batch.join(labels), weights, reduction="sum"
    ) / weights.sum().clamp(min=1)


def sentence_scores(scores: Tensor, batch: Batch) -> list[dict[Fact, float]]:
    pairs = zip(batch.readings, batch.per_sentence(scores), strict=True)
    return [dict(zip(reading.facts, values.tolist(), strict=True)) for reading, values in pairs]


def worth_reading(scores: Mapping[Fact, float], least: float) -> set[Fact]:
    """Each document's best sentence, and those at least so likely. The bar falls where even the best is unlikely."""
    bar = math.log(least / (1 - least)) + min(0.0, max(scores.values()))
    best = {fact[0]: fact for fact in sorted(scores, key=scores.__getitem__)}
    return {*best.values(), *(fact for fact, score in scores.items() if score >= bar)}


def choose_support(scores: Mapping[Fact, float], threshold: float, required: Sequence[Fact] = ()) -> tuple[Fact, ...]:
    """The sentences above the threshold, and the best of a plausible document that has none, in reading order."""
    ranked = sorted(scores, key=lambda fact: -scores[fact])
    chosen = {
        *required,
        *(fact for fact in ranked[:MOST_SUPPORT] if scores[fact] > math.log(threshold / (1 - threshold))),
    }
    documents = {document for document, _ in chosen}
    left = (fact for fact in reversed(ranked) if fact[0] not in documents and scores[fact] >= DOCUMENT_FLOOR)
    chosen.update({fact[0]: fact for fact in left}.values())
    return tuple(fact for fact in scores if fact in chosen) or tuple(ranked[:1])
