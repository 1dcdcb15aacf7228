"""Picks and applies the fastest number format that the hardware supports."""

from functools import cache

import torch

from hoptrail.errors import UsageError
from hoptrail.nn.hub import Precision


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


@cache
def has_bfloat16(device: torch.device) -> bool:
    """Whether bfloat16 runs in hardware. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def has_int8(device: torch.device) -> bool:
    return device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx2"))


def has_vnni() -> bool:
    """Without it, each two neighbouring int8 products are summed in 16 bits."""
    return any(torch.cpu.get_capabilities().get(name) for name in ("avx512_vnni", "avx_vnni"))


def resolve(precision: Precision, device: torch.device) -> Precision:
    if precision == "int8" and not has_int8(device):
        raise UsageError("int8 needs an x86 CPU with AVX2")
    if precision != "auto":
        return precision
    if has_int8(device):
        return "int8"
    if has_bfloat16(device):
        return "bfloat16"
    return "float16" if device.type == "cuda" else "float32"
