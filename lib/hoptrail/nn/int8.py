"""Layers that multiply in 8-bit integers on x86 processors, at about twice the speed of the best float format.

Each token has a scale of its own, so a result does not depend on what else is in the batch.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy import ndarray as Array
from torch import Tensor, nn

from hoptrail.nn import kernels
from hoptrail.nn.packing import Lengths, attend_one_by_one
from hoptrail.nn.precision import has_bfloat16


class Products(NamedTuple):
    """They stand for `values * steps[:, None] + offset`."""

    values: Array
    steps: Array
    offset: Array


class Matrix:
    """`rows @ weight.T + bias`, for rows like those of `sample`.

    A few of an encoder's channels are far larger than the rest, and would use up the 8 bits. So inputs are centred,
    and part of each channel's spread moves into the weights (SmoothQuant, Xiao et al. 2023). What is large in one token
    alone is shared among channels by rotating both inputs and weights (QuaRot, Ashkboos et al. 2024).
    """

    def __init__(self, weight: Tensor, bias: Tensor | None = None, sample: Tensor | None = None) -> None:
        weight = weight.detach().float()
        centre, divisor = torch.zeros(weight.shape[1]), torch.ones(weight.shape[1])
        if sample is not None:
            centre = sample.mean(0)
            spread = (sample - centre).abs().amax(0)
            spread = spread.clamp(min=max(float(spread.median()), 1e-6))
            sizes = torch.from_numpy(np.einsum("ij,ij->j", weight, weight)).sqrt()  # Ten times as fast as `norm`.
            divisor = (spread / sizes.clamp(min=1e-3)).sqrt()
        self.factor, self.shift = (1 / divisor).numpy(), (-centre / divisor).numpy()
        self.offset = (weight @ centre + (0 if bias is None else bias.detach().float())).numpy()
        # Without VNNI, each two neighbouring products are summed in 16 bits.
        paired = not any(torch.cpu.get_capabilities().get(name) for name in ("avx512_vnni", "avx_vnni"))
        arrays = kernels.quantize_weights(kernels.array(weight.contiguous()), divisor.numpy(), paired)
        whole, self.scales = map(torch.from_numpy, arrays)
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        self.packed = torch.ops.onednn.qlinear_prepack(whole, None)

    def multiply(self, whole: Array, steps: Array) -> Products:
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
        self.matrix = Matrix(layer.weight, layer.bias, sample)
        if backward:
            self.transposed = Matrix(layer.weight.T)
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


class Int8Layer(nn.Module):
    """Stands in for a frozen layer of a packed encoder, through which no gradient has to pass."""

    def __init__(self, layer: Any, samples: Mapping[nn.Module, Tensor], attention_dtype: torch.dtype) -> None:
        super().__init__()
        attention, self.attention_dtype = layer.attention.self, attention_dtype
        self.heads, self.head_size = attention.num_attention_heads, attention.attention_head_size
        scaled = [(attention.query, self.head_size**-0.5), (attention.key, 1), (attention.value, 1)]
        weight, bias = (torch.cat([getattr(part, name) * by for part, by in scaled]) for name in ("weight", "bias"))
        self.project = Matrix(weight, bias, samples[attention.query])
        linear = (layer.attention.output.dense, layer.intermediate.dense, layer.output.dense)
        self.mix, self.up, self.down = (Matrix(part.weight, part.bias, samples[part]) for part in linear)
        norms = (layer.attention.output.LayerNorm, layer.output.LayerNorm)
        self.norms = [(kernels.array(norm.weight), kernels.array(norm.bias), norm.eps) for norm in norms]

    def forward(self, hidden: Tensor, *_: Any, lengths: Lengths, **__: Any) -> Tensor:  # [1, tokens, width]
        rows = hidden[0].float()
        heads = torch.empty(3 * self.heads, len(rows), self.head_size, dtype=self.attention_dtype)
        kernels.restore(*self.project.products(rows), kernels.array(heads))
        query, key, value = heads.chunk(3)
        mixed = self.mix.products(attend_one_by_one(query, key, value, lengths, _softmax).flatten(1))
        kernels.add_and_normalize(*mixed, kernels.array(rows), *self.norms[0])
        widened = self.up.products(torch.from_numpy(mixed.values))
        out = self.down.multiply(*kernels.activate(*widened, self.down.factor, self.down.shift))
        kernels.add_and_normalize(*out, mixed.values, *self.norms[1])
        return torch.from_numpy(out.values)[None].to(hidden.dtype)


def _softmax(scores: Tensor) -> Tensor:
    kernels.softmax(kernels.array(scores.flatten(0, 1)))
    return scores


@torch.no_grad()
def quantize(model: Any, run_sample: Callable[[], object], whole_layers: int, backward: bool) -> None:
    """Replaces the lowest `whole_layers` layers, and each other frozen linear layer that `run_sample` reaches."""
    samples: dict[nn.Module, Tensor] = {}

    def note(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        samples[layer] = inputs[0].flatten(0, -2).float()

    frozen = [module for module in model.modules() if type(module) is nn.Linear and not module.weight.requires_grad]
    hooks = [layer.register_forward_pre_hook(note) for layer in frozen]
    run_sample()
    for hook in hooks:
        hook.remove()
    dtype = torch.bfloat16 if has_bfloat16(torch.device("cpu")) else torch.float32
    for number in range(whole_layers):
        model.encoder.layer[number] = Int8Layer(model.encoder.layer[number], samples, dtype)
    for name, layer in list(model.named_modules()):
        if layer in samples:
            model.set_submodule(name, Int8Linear(layer, samples[layer], backward))
