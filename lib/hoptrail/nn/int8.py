"""Linear layers that multiply in 8-bit integers on x86 processors, at about twice the speed of the best float format.

Each token has a scale of its own, so a result does not depend on what else is in the batch.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

_ZERO = 128
_SMOOTHING = 0.5


def is_supported(device: torch.device) -> bool:
    return device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx2"))


class _Matrix:
    """`rows @ weight.T`."""

    def __init__(self, weight: Tensor) -> None:
        # Without VNNI, pairs of products are summed in 16 bits, which 8-bit weights would overflow.
        largest = 127 if any(torch.cpu.get_capabilities().get(name) for name in ("avx512_vnni", "avx_vnni")) else 63
        self.scales = weight.abs().amax(1).clamp(min=1e-12) / largest
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        whole = (weight / self.scales[:, None]).round_().to(torch.int8).contiguous()
        self.packed = torch.ops.onednn.qlinear_prepack(whole, None)

    def __call__(self, rows: Tensor, bias: Tensor) -> Tensor:
        """Overwrites `rows`."""
        steps = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_(min=1e-20) / 127
        whole = rows.mul_(1 / steps).add_(_ZERO + 0.5).to(torch.uint8)
        products = torch.ops.onednn.qlinear_pointwise(
            whole, 1.0, _ZERO, self.packed, self.scales, self.zeros, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return torch.addcmul(bias, products, steps, out=products)


class Int8Linear(nn.Module):
    """Stands in for a frozen `nn.Linear`. Gradients pass through it to its input.

    A few of an encoder's channels are far larger than the rest, and would use up the 8 bits. So inputs are centred,
    and part of each channel's spread moves into the weights (SmoothQuant, Xiao et al. 2023), as seen in `sample`.
    """

    def __init__(self, layer: nn.Linear, sample: Tensor, backward: bool) -> None:
        super().__init__()
        weight = layer.weight.detach().float()
        centre = sample.mean(0)
        spread = (sample - centre).abs().amax(0)
        spread = spread.clamp(min=max(float(spread.median()), 1e-6))
        divisor = spread**_SMOOTHING / weight.abs().amax(0).clamp(min=1e-4) ** (1 - _SMOOTHING)
        self.factor, self.shift = 1 / divisor, -centre / divisor
        self.offset = weight @ centre + (0 if layer.bias is None else layer.bias.detach().float())
        self.matrix = _Matrix(weight * divisor)
        if backward:
            self.transposed = _Matrix(weight.T)
            self.weight, self.bias = layer.weight, layer.bias  # The trained model may have to store them.

    def forward(self, inputs: Tensor) -> Tensor:
        return _Product.apply(inputs, self)


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, layer: Int8Linear) -> Tensor:
        ctx.layer = layer
        rows = torch.addcmul(layer.shift, inputs.flatten(0, -2), layer.factor)
        return layer.matrix(rows, layer.offset).to(inputs.dtype).unflatten(0, inputs.shape[:-1])

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None]:
        rows = gradient.flatten(0, -2).to(torch.float32, copy=True)
        return ctx.layer.transposed(rows, torch.zeros(())).to(gradient.dtype).unflatten(0, gradient.shape[:-1]), None


@torch.no_grad()
def quantize(model: nn.Module, run_sample: Callable[[], object], backward: bool = False) -> None:
    """Replaces each frozen linear layer that `run_sample` reaches."""
    names = {module: name for name, module in model.named_modules() if type(module) is nn.Linear}
    replacements = {}

    def replace(layer: nn.Linear, inputs: tuple[Tensor]) -> None:
        replacements[names[layer]] = Int8Linear(layer, inputs[0].flatten(0, -2).float(), backward)

    hooks = [layer.register_forward_pre_hook(replace) for layer in names if not layer.weight.requires_grad]
    run_sample()
    for hook in hooks:
        hook.remove()
    for name, replacement in replacements.items():
        model.set_submodule(name, replacement)
