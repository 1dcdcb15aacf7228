"""Layers that multiply in 8-bit integers on x86 processors, at about twice the speed of the best float format.

Each token has a scale of its own, so a result does not depend on what else is in the batch.
"""

import threading
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy import ndarray as Array
from torch import Tensor, nn

from hoptrail.nn import kernels
from hoptrail.nn.precision import has_vnni

Tensors = dict[str, Tensor]


class Products(NamedTuple):
    """They stand for `values * steps[:, None] + offset`."""

    values: Array
    steps: Array
    offset: Array


def round_matrix(weight: Tensor, bias: Tensor | None = None, sample: Tensor | None = None) -> Tensors:
    """What a `Matrix` needs to compute `rows @ weight.T + bias`, for rows like those of `sample`.

    A few of an encoder's channels are far larger than the rest, and would use up the 8 bits. So inputs are centred,
    and part of each channel's spread moves into the weights (SmoothQuant, Xiao et al. 2023). What is large in one token
    alone is shared among channels by rotating both inputs and weights (QuaRot, Ashkboos et al. 2024).
    """
    weight = weight.detach().float()
    centre, divisor = torch.zeros(weight.shape[1]), torch.ones(weight.shape[1])
    if sample is not None:
        centre = sample.mean(0)
        spread = (sample - centre).abs().amax(0)
        spread = spread.clamp(min=max(float(spread.median()), 1e-6))
        sizes = torch.from_numpy(np.einsum("ij,ij->j", weight, weight)).sqrt()  # Ten times as fast as `norm`.
        divisor = (spread / sizes.clamp(min=1e-3)).sqrt()
    offset = weight @ centre + (0 if bias is None else bias.detach().float())
    arrays = kernels.quantize_weights(kernels.array(weight.contiguous()), divisor.numpy(), not has_vnni())
    whole, scales = map(torch.from_numpy, arrays)
    return {"whole": whole, "scales": scales, "factor": 1 / divisor, "shift": -centre / divisor, "offset": offset}


@cache
def _touch_heaps(caller: int, threads: int) -> None:
    """Has each of a caller's OpenMP threads write 16 MB of its own heap, as `topk` does for a row of this length.

    oneDNN's AVX2 kernel prefetches from scratch memory that it never writes. Until such a page has been written, each
    prefetch walks the page tables, and that thread multiplies at under half its speed.
    """
    if not has_vnni():
        torch.zeros(1).expand(threads, 1 << 20).topk(1)


class Matrix:
    def __init__(self, rounded: Tensors) -> None:
        self.factor, self.shift, self.offset = (rounded[name].numpy() for name in ("factor", "shift", "offset"))
        self.scales, self.zeros = rounded["scales"], torch.zeros(len(self.offset), dtype=torch.long)
        self.packed = torch.ops.onednn.qlinear_prepack(rounded["whole"], None)

    def multiply(self, whole: Array, steps: Array) -> Products:
        _touch_heaps(threading.get_ident(), torch.get_num_threads())
        values = torch.ops.onednn.qlinear_pointwise(
            *(torch.from_numpy(whole), 1.0, kernels.ZERO),
            *(self.packed, self.scales, self.zeros, None),
            *(1.0, 0, torch.float32, "none", [], ""),
        )
        return Products(values.numpy(), steps, self.offset)

    def products(self, rows: Tensor) -> Products:
        return self.multiply(*kernels.quantize(kernels.array(rows.contiguous()), self.factor, self.shift))

    def __call__(self, inputs: Tensor) -> Tensor:
        out = inputs.new_empty(*inputs.shape[:-1], len(self.offset))
        kernels.restore(*self.products(inputs.flatten(0, -2)), kernels.array(out.view(1, -1, len(self.offset))))
        return out


class Int8Linear(nn.Module):
    """Stands in for a frozen `nn.Linear`. Gradients pass through it to its input."""

    def __init__(self, layer: nn.Linear, sample: Tensor, backward: bool) -> None:
        super().__init__()
        self.matrix = Matrix(round_matrix(layer.weight, layer.bias, sample))
        if backward:
            self.transposed = Matrix(round_matrix(layer.weight.T))
            self.weight, self.bias = layer.weight, layer.bias  # The trained model may have to store them.

    def forward(self, inputs: Tensor) -> Tensor:
        return _Product.apply(inputs, self)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, layer: Int8Linear) -> Tensor:
        ctx.layer = layer
        return layer.matrix(inputs)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return ctx.layer.transposed(gradient), None
