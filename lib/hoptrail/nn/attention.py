"""Attention layers over flat batches. Equation numbers are those of Li et al. 2024."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hoptrail.nn.batch import Batch
from hoptrail.nn.pooling import pad_by_owner, pool, softmax_by_owner
from hoptrail.text.windows import NOWHERE


class GroupAttention(nn.Module):
    """Multi-head attention in which a query sees only the keys of its own group (eq. 4-9)."""

    def __init__(self, query_size: int, key_size: int, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.query = nn.Linear(query_size, width, bias=False)
        self.key = nn.Linear(key_size, width, bias=False)
        self.value = nn.Linear(key_size, width, bias=False)
        self.output = nn.Linear(width, query_size, bias=False)

    def forward(self, queries: Tensor, query_groups: Tensor, keys: Tensor, key_groups: Tensor, groups: int) -> Tensor:
        q, asking = pad_by_owner(self.query(queries), query_groups, groups)
        k, visible = pad_by_owner(self.key(keys), key_groups, groups)
        v, _ = pad_by_owner(self.value(keys), key_groups, groups)
        q, k, v = (x.unflatten(-1, (self.heads, -1)).transpose(1, 2) for x in (q, k, v))  # [groups, heads, items, size]
        attended = F.scaled_dot_product_attention(q, k, v, visible[:, None, None])
        return self.output(attended.transpose(1, 2).flatten(2)[asking])


class QuestionAttention(nn.Module):
    """Context tokens query the question, and the result is added through a weight that starts at zero (eq. 10)."""

    def __init__(self, hidden: int, width: int, heads: int) -> None:
        super().__init__()
        self.attention = GroupAttention(hidden, hidden, width, heads)
        self.weight = nn.Parameter(torch.zeros(1))

    def forward(self, tokens: Tensor, batch: Batch) -> Tensor:  # [tokens, hidden]
        owners, question = batch.token_readings, batch.in_question
        attended = self.attention(tokens, owners, tokens[question], owners[question], len(batch))
        return tokens + self.weight * attended * ~question[:, None]


class NodePooling(nn.Module):
    """One vector for the question and for each sentence: the attention-weighted sum of its tokens (eq. 11)."""

    def __init__(self, hidden: int, width: int) -> None:
        super().__init__()
        self.score = nn.Sequential(nn.Linear(hidden, width), nn.Tanh(), nn.Linear(width, 1, bias=False))

    def forward(self, tokens: Tensor, batch: Batch) -> Tensor:  # [tokens, hidden] to [nodes, hidden]
        pooled = batch.token_nodes != NOWHERE
        tokens, nodes, count = tokens[pooled], batch.token_nodes[pooled], sum(batch.node_counts)
        weights = softmax_by_owner(self.score(tokens).float(), nodes, count)
        return pool(weights * tokens, nodes, count, "sum").to(tokens.dtype)
