"""Relational graph layers. Equation numbers are those of Li et al. 2024."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from hoptrail.nn.pooling import pool


class RelationalConvolution(nn.Module):
    """torch-geometric's `RGCNConv` for the edges of one relation, without the seconds that importing it takes."""

    def __init__(self, width: int, relations: int) -> None:
        super().__init__()
        bound = (3 / width) ** 0.5  # Glorot's.
        self.weight = nn.Parameter(torch.empty(relations, width, width).uniform_(-bound, bound))
        self.root = nn.Parameter(torch.empty(width, width).uniform_(-bound, bound))
        self.bias = nn.Parameter(torch.zeros(width))

    def forward(self, nodes: Tensor, pairs: Tensor, relation: int) -> Tensor:
        neighbours = pool(nodes[pairs[0]], pairs[1], len(nodes), "mean")
        return neighbours @ self.weight[relation] + nodes @ self.root + self.bias


class GatedRGCN(nn.Module):
    """One round of messages along each relation, gated per feature and averaged over the relations (eq. 12-15)."""

    def __init__(self, width: int, relations: int) -> None:
        super().__init__()
        self.convolution = RelationalConvolution(width, relations)
        self.gate = nn.Linear(2 * width, width)

    def forward(self, nodes: Tensor, edges: Sequence[Tensor]) -> Tensor:  # [nodes, width], [2, edges] per relation
        updates = []
        for relation, pairs in enumerate(edges):
            messages = self.convolution(nodes, pairs, relation).to(nodes.dtype)
            keep = self.gate(torch.cat([messages, nodes], dim=-1)).sigmoid()
            updates.append(torch.lerp(nodes, messages.tanh(), keep))
        return torch.stack(updates).mean(0)


class MultiLevelRGCN(nn.Module):
    """A round on the whole graph, a round among the supporting sentences, and attention over the two (eq. 18-21)."""

    def __init__(self, width: int, relations: int) -> None:
        super().__init__()
        self.whole = GatedRGCN(width, relations)
        self.support = GatedRGCN(width, 1)
        self.score = nn.Linear(width, 1, bias=False)

    def forward(self, nodes: Tensor, edges: Sequence[Tensor], support_edges: Tensor, supporting: Tensor) -> Tensor:
        whole = self.whole(nodes, edges)
        levels = torch.stack([whole, self.support(whole, [support_edges])])  # [2, nodes, width]
        fused = (self.score(levels).softmax(0) * levels).sum(0)
        return torch.where(supporting[:, None], fused, whole)
