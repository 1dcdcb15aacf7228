"""Self-attention over windows laid end to end, so that no other layer of an encoder computes on padding."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hoptrail.nn.precision import has_bfloat16

NAME = "hoptrail_packed"
PACKABLE = frozenset({"bert", "roberta", "xlm-roberta", "electra"})
"""Model types with absolute positions whose attention transformers lets us replace."""
Lengths = tuple[int, ...]


def attend_one_by_one(
    query: Tensor, key: Tensor, value: Tensor, lengths: Lengths, weigh: Callable[[Tensor], Tensor]
) -> Tensor:
    """[heads, tokens, size] to [tokens, heads, size]. On a CPU two plain products beat the fused kernel."""
    outputs = []
    for q, k, v in zip(query.split(lengths, 1), key.split(lengths, 1), value.split(lengths, 1), strict=True):
        weights = weigh(torch.bmm(q.contiguous(), k.contiguous().mT))
        outputs.append(torch.bmm(weights, v.contiguous()).transpose(0, 1))
    return torch.cat(outputs)


@lru_cache(1)  # Every layer of a pass asks for the same.
def _borders(lengths: Lengths, device: torch.device) -> Tensor:
    return torch.tensor([0, *accumulate(lengths)], dtype=torch.int32).to(device, non_blocking=True)


def attend_flash(query: Tensor, key: Tensor, value: Tensor, lengths: Lengths, dropout: float, scale: float) -> Tensor:
    """The same result from FlashAttention, which pads nothing. torch's `varlen_attn` wraps it without dropout."""
    borders, longest = _borders(lengths, query.device), max(lengths)
    q, k, v = (x.transpose(0, 1) for x in (query, key, value))
    flash = torch.ops.aten._flash_attention_forward
    return flash(q, k, v, borders, borders, longest, longest, dropout, False, False, scale=scale)[0]


def attend_together(query: Tensor, key: Tensor, value: Tensor, lengths: Lengths, dropout: float) -> Tensor:
    """For float32 and older GPUs: one fused kernel, padded for this step alone. A GPU pays for every launch."""
    sizes = torch.tensor(lengths)
    steps = torch.arange(max(lengths))
    real = steps < sizes[:, None]
    places = ((sizes.cumsum(0) - sizes)[:, None] + steps) * real
    real, places, kept = (x.to(query.device, non_blocking=True) for x in (real, places, real.flatten().nonzero()[:, 0]))
    q, k, v = (x[:, places].transpose(0, 1) for x in (query, key, value))
    output = F.scaled_dot_product_attention(q, k, v, real[:, None, None], dropout, scale=1.0)
    return output.transpose(1, 2).flatten(0, 1)[kept]


def attention(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    scaling: float,
    dropout: float,
    lengths: Lengths,
    **_: Any,
) -> tuple[Tensor, None]:
    """What transformers calls under `NAME`."""
    q, k, v = query[0], key[0], value[0]
    if q.is_cuda and q.element_size() == 2 and q.shape[-1] % 8 == 0 and has_bfloat16(q.device):
        return attend_flash(q, k, v, lengths, dropout, scaling)[None], None
    q = q * scaling
    if q.is_cpu:
        return attend_one_by_one(q, k, v, lengths, lambda scores: F.dropout(scores.softmax(-1), dropout))[None], None
    return attend_together(q, k, v, lengths, dropout)[None], None
