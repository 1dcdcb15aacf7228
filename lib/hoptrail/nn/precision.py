"""Picks and applies the fastest number format that the hardware supports."""

from typing import Literal

import torch
from torch import Tensor, nn

Precision = Literal["auto", "int8", "bfloat16", "float16", "float32"]


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def has_bfloat16(device: torch.device) -> bool:
    """Whether bfloat16 runs in hardware. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def resolve(precision: Precision, device: torch.device) -> Precision:
    if precision != "auto":
        return precision
    if has_bfloat16(device):
        return "bfloat16"
    return "float16" if device.type == "cuda" else "float32"


def convert(model: nn.Module, precision: Precision, device: torch.device) -> None:
    model.to(device, getattr(torch, precision))
