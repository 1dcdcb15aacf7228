"""Groups the rows of a flat batch by what they belong to. torch-geometric can too, but takes seconds to import."""

from typing import Literal

import torch
from torch import Tensor


def pool(rows: Tensor, owners: Tensor, count: int, how: Literal["sum", "mean", "amax", "amin"]) -> Tensor:
    """[rows, ...] to [count, ...]. An owner of no row gets zeros."""
    index = owners.view(-1, *[1] * (rows.dim() - 1)).expand_as(rows)
    return rows.new_zeros(count, *rows.shape[1:]).scatter_reduce(0, index, rows, how, include_self=False)


def softmax_by_owner(scores: Tensor, owners: Tensor, count: int) -> Tensor:
    weights = (scores - pool(scores.detach(), owners, count, "amax")[owners]).exp()
    return weights / pool(weights, owners, count, "sum")[owners]


def pad_by_owner(rows: Tensor, owners: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """[rows, width], in the order of their owners, to [count, most rows, width] and which of those are real."""
    sizes = owners.bincount(minlength=count)
    real = torch.arange(int(sizes.max()), device=rows.device) < sizes[:, None]
    return rows.new_zeros(*real.shape, rows.shape[1]).index_put((real,), rows), real
