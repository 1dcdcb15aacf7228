"""Stage 4 above its encoder: start and end scores for every token (eq. 18-24)."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hoptrail.methods.multistage.graph import RELATIONS
from hoptrail.methods.multistage.sentences import SentenceNodes, SupportScorer, batch_edges, two_layers
from hoptrail.methods.multistage.settings import AnswerSettings
from hoptrail.nn.attention import GroupAttention
from hoptrail.nn.batch import Batch
from hoptrail.nn.graph import GatedRGCN, MultiLevelRGCN
from hoptrail.nn.spans import CLOSED
from hoptrail.records import Fact
from hoptrail.text.windows import NOWHERE


class Support(NamedTuple):
    """Stage 3's result in a batch's nodes."""

    log_odds: Tensor  # [nodes]
    chosen: Tensor  # [nodes] bool
    edges: Tensor  # [2, edges] between every two chosen sentences of a reading

    @classmethod
    def of(cls, batch: Batch, scores: Sequence[Mapping[Fact, float]], chosen: Sequence[Sequence[Fact]]) -> "Support":
        log_odds, flags, edges = [], [], []
        for reading, first, known, facts in zip(batch.readings, batch.first_nodes, scores, chosen, strict=False):
            # A sentence is unknown if stage 3's tokenizer found no token in it.
            log_odds.append(np.array([0.0, *(known.get(fact, -10.0) for fact in reading.facts)], np.float32))
            flags.append(np.array([False, *(fact in facts for fact in reading.facts)]))
            edges.append(np.array(list(permutations(first + np.flatnonzero(flags[-1]), 2)), np.int64).reshape(-1, 2))
        return cls(batch.join(log_odds), batch.join(flags), batch.join(edges).T)


class GraphReader(nn.Module):
    """What the sentence graph adds to each token's start and end scores (eq. 18-22). It starts at nothing."""

    def __init__(self, hidden: int, settings: AnswerSettings) -> None:
        super().__init__()
        width, self.multi_level = settings.width, settings.multi_level
        layer = MultiLevelRGCN if settings.multi_level else GatedRGCN
        self.layers = nn.ModuleList(layer(width, len(RELATIONS)) for _ in range(settings.graph_layers))
        self.projection = nn.Linear(hidden, width)
        self.attention = GroupAttention(width, width, width, settings.heads)
        self.span = two_layers(width, width, 2, bias=False)
        self.weight = nn.Parameter(torch.zeros(1))

    def forward(self, tokens: Tensor, nodes: Tensor, edges: Sequence[Tensor], support: Support, batch: Batch) -> Tensor:
        for layer in self.layers:
            nodes = layer(nodes, edges, support.edges, support.chosen) if self.multi_level else layer(nodes, edges)
        # A token asks from within its own sentence; "yes" and "no" ask on their own.
        queries = self.projection(tokens) + nodes[batch.token_nodes] * (batch.token_nodes != NOWHERE)[:, None]
        attended = queries + self.attention(queries, batch.token_readings, nodes, batch.node_readings, len(batch))
        return self.weight * self.span(attended)


class SupportMask(nn.Module):
    """What being outside the supporting sentences costs a token (eq. 23-24). "yes" and "no" are always open."""

    def __init__(self, soft: bool) -> None:
        super().__init__()
        self.strength = nn.Parameter(torch.zeros(1)) if soft else None

    def forward(self, support: Support, batch: Batch) -> Tensor:  # to [tokens]
        cost = ~support.chosen * CLOSED if self.strength is None else self.strength * F.logsigmoid(support.log_odds)
        return cost[batch.token_nodes] * batch.in_sentence


class Reader(nn.Module):
    def __init__(self, hidden: int, settings: AnswerSettings) -> None:
        super().__init__()
        self.nodes = SentenceNodes(hidden, settings)
        self.span = nn.Linear(hidden, 2, bias=False)
        self.graph = GraphReader(hidden, settings) if settings.graph_layers else None
        self.mask = None if settings.mask == "none" else SupportMask(soft=settings.mask == "soft")
        self.rescorer = (
            SupportScorer(settings.width, min(settings.graph_layers, 1)) if settings.rescore_support else None
        )
        if not (self.graph or self.rescorer):  # Nothing reads the nodes.
            self.nodes.pooling.requires_grad_(False)
            self.nodes.projection.requires_grad_(False)

    def forward(self, tokens: Tensor, support: Support, batch: Batch) -> tuple[Tensor, Tensor | None]:
        """[tokens, 2] span scores, and [nodes] the reader's own support scores, which do not depend on stage 3's."""
        tokens, nodes = self.nodes(tokens, batch)
        edges = batch_edges(batch)
        scores = self.span(tokens).float()
        if self.graph:
            scores = scores + self.graph(tokens, nodes, edges, support, batch)
        if self.mask:
            scores = scores + self.mask(support, batch)[:, None]
        return scores, self.rescorer(nodes, edges) if self.rescorer else None
