"""The layers between the encoder and the span head (eq. 7-18). They start by adding nothing to its scores."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch_geometric.nn import GATConv
from torch_geometric.utils import to_undirected

from hoptrail.methods.frames.settings import ReasoningSettings
from hoptrail.nn.batch import Batch
from hoptrail.nn.pooling import pad_by_owner, pool
from hoptrail.nn.spans import CLOSED
from hoptrail.records import Graph


class Entities(NamedTuple):
    """The part of each graph that its reading covers. A reading's first token is one too, so that none has none."""

    members: Tensor  # [2, pairs] an entity and one of its tokens: the paper's matrix M
    readings: Tensor  # [entities]
    edges: Tensor  # [2, edges]
    weights: Tensor  # [edges]

    @classmethod
    def of(cls, batch: Batch, settings: ReasoningSettings) -> "Entities":
        kinds = np.array(list(settings.edges.model_dump().values()), np.float32)
        members, owners, edges, weights, count = [], [], [], [], 0
        for number, (reading, first) in enumerate(zip(batch.readings, batch.first_tokens, strict=False)):
            graph, tokens = reading.example.graph or Graph([], [], []), reading.tokens
            document, start, end = np.array(graph.nodes, np.int64).reshape(-1, 3, 1).transpose(1, 0, 2)
            texts = np.array([-1 if s.is_title or s.document is None else s.document for s in reading.segments] + [-1])
            inside = (texts[tokens["segment"]] == document) & (tokens["end"] > start) & (tokens["start"] < end)
            read = inside.any(1)
            places = count + read.cumsum()
            nodes, covered = inside.nonzero()
            members += [np.array([[count], [first]]), np.stack([places[nodes], first + covered])]
            sources, targets, relations = np.array(graph[:3], np.int64)
            kept = read[sources] & read[targets] & (kinds[relations] > 0)
            edges.append(np.stack([places[sources[kept]], places[targets[kept]]]))
            weights.append(kinds[relations[kept]])
            owners.append(np.full(1 + read.sum(), number))
            count += len(owners[-1])
        pairs, summed = to_undirected(batch.join(edges, 1), batch.join(weights), count, reduce="add")
        return cls(batch.join(members, 1), batch.join(owners), pairs, summed if settings.weighted else summed.sign())


class Padded(NamedTuple):
    vectors: Tensor  # [readings, items, width]
    real: Tensor  # [readings, items]


class BiAttention(nn.Module):
    """One sequence's view of another, as in BiDAF (Seo et al. 2017)."""

    def __init__(self, size: int, width: int) -> None:
        super().__init__()
        self.own, self.other = nn.Linear(size, 1, bias=False), nn.Linear(size, 1, bias=False)
        self.scale = nn.Parameter(torch.full((size,), size**-0.5))
        self.output = nn.Sequential(nn.Linear(4 * size, width), nn.LayerNorm(width))

    def forward(self, own: Padded, other: Padded) -> Padded:
        x, y = own.vectors, other.vectors
        scores = self.own(x) + self.other(y).mT + (x * self.scale) @ y.mT + ~other.real[:, None] * CLOSED
        attended = scores.softmax(-1).to(y.dtype) @ y
        salient = (scores.amax(-1) + ~own.real * CLOSED).softmax(-1).to(x.dtype)[:, None] @ x
        return Padded(self.output(torch.cat([x, attended, x * attended, x * salient], -1)), own.real)


class Round(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.gate = nn.Linear(2 * width, width, bias=False)
        self.attention = GATConv(2 * width, width, edge_dim=1, fill_value=1.0)
        self.fusion = nn.LSTM(2 * width, width, batch_first=True)

    def forward(self, question: Padded, text: Padded, entities: Entities) -> tuple[Tensor, Padded]:
        """The entities and the text after one step of reasoning."""
        tokens, (nodes, places), count = text.vectors[text.real], entities.members, len(entities.readings)
        pooled = torch.cat([pool(tokens[places], nodes, count, how) for how in ("mean", "amax")], -1)  # eq. 8
        asked = (question.vectors * question.real[..., None]).sum(1) / question.real.sum(1, keepdim=True)  # eq. 9
        relevance = (asked[entities.readings] * self.gate(pooled)).sum(-1, keepdim=True) / asked.shape[-1] ** 0.5
        weights = entities.weights[:, None].to(pooled.dtype)
        updated = self.attention(relevance.sigmoid() * pooled, entities.edges, weights).relu()  # eq. 10-16
        received = pool(updated[nodes], places, len(tokens), "sum")
        spread = torch.zeros_like(text.vectors).index_put((text.real,), received)
        return updated, Padded(self.fusion(torch.cat([text.vectors, spread], -1))[0], text.real)  # eq. 18


class GraphReasoning(nn.Module):
    def __init__(self, hidden: int, settings: ReasoningSettings) -> None:
        super().__init__()
        self.settings, width = settings, settings.width
        self.projection = nn.Linear(hidden, width)
        self.read_question, self.read_text = BiAttention(width, width), BiAttention(width, width)
        self.rounds = nn.ModuleList(Round(width) for _ in range(settings.rounds))
        # The last round's question would be read by nothing.
        self.updates = nn.ModuleList(BiAttention(width, width) for _ in range(settings.rounds - 1))
        self.lstm = nn.LSTM(width, width, batch_first=True)
        self.span = nn.Linear(width, 2, bias=False)
        nn.init.zeros_(self.span.weight)

    def forward(self, tokens: Tensor, batch: Batch) -> Tensor:  # [tokens, hidden] to [tokens, 2]
        def padded(vectors: Tensor, readings: Tensor) -> Padded:
            return Padded(*pad_by_owner(vectors, readings, len(batch)))

        tokens, entities = self.projection(tokens), Entities.of(batch, self.settings)
        text = padded(tokens, batch.token_readings)
        question = padded(tokens[batch.in_question], batch.token_readings[batch.in_question])
        question, text = self.read_question(question, text), self.read_text(text, question)  # eq. 7
        for step, update in zip(self.rounds, [*self.updates, None], strict=True):
            nodes, text = step(question, text, entities)
            if update:
                question = update(question, padded(nodes, entities.readings))  # eq. 17
        return self.span(self.lstm(text.vectors)[0][text.real])
