"""Self-attention over windows laid end to end, so that no other layer of an encoder computes on padding."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers import AttentionInterface

NAME = "hoptrail_packed"
PACKABLE = frozenset({"bert", "roberta", "xlm-roberta", "electra"})
"""Model types with absolute positions whose attention transformers lets us replace."""


def attend_one_by_one(query: Tensor, key: Tensor, value: Tensor, lengths: list[int], dropout: float) -> Tensor:
    """[heads, tokens, size] to [tokens, heads, size]. On a CPU two plain products beat the fused kernel."""
    outputs = []
    for q, k, v in zip(query.split(lengths, 1), key.split(lengths, 1), value.split(lengths, 1), strict=True):
        weights = F.dropout(torch.bmm(q.contiguous(), k.contiguous().mT).softmax(-1), dropout)
        outputs.append(torch.bmm(weights, v.contiguous()).transpose(0, 1))
    return torch.cat(outputs)


def attend_together(query: Tensor, key: Tensor, value: Tensor, lengths: list[int], dropout: float) -> Tensor:
    """The same result from one fused kernel, padded for this step alone. A GPU pays for every launch."""
    sizes = torch.tensor(lengths)
    steps = torch.arange(max(lengths))
    real = steps < sizes[:, None]
    places = ((sizes.cumsum(0) - sizes)[:, None] + steps) * real
    real, places, kept = (x.to(query.device, non_blocking=True) for x in (real, places, real.flatten().nonzero()[:, 0]))
    q, k, v = (x[:, places].transpose(0, 1) for x in (query, key, value))
    output = F.scaled_dot_product_attention(q, k, v, real[:, None, None], dropout, scale=1.0)
    return output.transpose(1, 2).flatten(0, 1)[kept]


def _attention(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    scaling: float,
    dropout: float,
    lengths: list[int],
    attention_dtype: torch.dtype | None,
    **_: Any,
) -> tuple[Tensor, None]:
    attend = attend_one_by_one if query.device.type == "cpu" else attend_together
    q, k, v = (x[0].to(attention_dtype or x.dtype) for x in (query * scaling, key, value))
    return attend(q, k, v, lengths, dropout)[None].to(query.dtype), None


AttentionInterface.register(NAME, _attention)
