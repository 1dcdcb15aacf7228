"""The steps between int8 products, each done in one pass over a row while that row is in the cache.

As separate torch operations they take as long as the products themselves. Numba compiles them on first use, and keeps
the result on disk. An array of uint16 holds bfloat16, which NumPy lacks.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numba
import numpy as np
import torch
from numba.extending import overload
from numpy import float32 as f32
from numpy import ndarray as Array
from torch import Tensor

ZERO = 128
"""The byte that stands for 0."""
_LOWEST_SCORE = f32(-1e4)
_OPTIONS: Any = {"fastmath": True, "error_model": "numpy", "nogil": True}
_inlined = numba.njit(inline="always", **_OPTIONS)


def _kernel(function: Callable[..., Any], **options: Any) -> Any:
    try:
        return numba.njit(cache=True, **_OPTIONS | options)(function)
    except RuntimeError:  # Neither the package nor the home folder can be written.
        return numba.njit(**_OPTIONS | options)(function)


def array(tensor: Tensor) -> Array:
    """The same memory, for a kernel."""
    tensor = tensor.detach()
    return (tensor.view(torch.uint16) if tensor.dtype == torch.bfloat16 else tensor).numpy()


def _load(row: Array, at: int) -> Any:
    """As float32, whichever format the row has."""


def _store(row: Array, at: int, value: f32) -> None:
    """In whichever format the row has."""


@overload(_load, jit_options=_OPTIONS)
def _load_for(row, at):  # type: ignore[no-untyped-def]
    if row.dtype == numba.uint16:
        return lambda row, at: np.uint32(row[at] << 16).view(f32)
    return lambda row, at: row[at]


@overload(_store, jit_options=_OPTIONS)
def _store_for(row, at, value):  # type: ignore[no-untyped-def]
    def rounded(row, at, value):  # type: ignore[no-untyped-def]
        row[at] = np.uint32(f32(value).view(np.uint32) + 0x8000) >> 16

    def plain(row, at, value):  # type: ignore[no-untyped-def]
        row[at] = value

    return rounded if row.dtype == numba.uint16 else plain


@_inlined
def _exp(x: f32) -> f32:
    """To four digits. The C library's would keep a loop from being vectorised."""
    power = min(max(x * f32(1 / math.log(2)), f32(-100)), f32(100))
    whole = np.floor(power)
    part = power - whole
    mantissa = f32(0.9999252) + part * (f32(0.6958335) + part * (f32(0.2260672) + part * f32(0.0780245)))
    return mantissa * np.int32((np.int32(whole) + 127) << 23).view(f32)


@_inlined
def _largest_magnitude(row: Array, added: f32) -> f32:
    """Of `row + added`. Magnitudes order as their bits do, and only a maximum of integers is vectorised."""
    largest = np.int32(0)
    for at in range(len(row)):
        largest = max(largest, f32(abs(row[at] + added)).view(np.int32))
    return np.int32(largest).view(f32)


@_inlined
def _mix_quarters(row: Array) -> None:
    size = len(row) // 4
    a, b, c, d = row[:size], row[size : 2 * size], row[2 * size : 3 * size], row[3 * size :]
    for at in range(size):
        first, second, third, fourth = a[at], b[at], c[at], d[at]
        half = (first + second + third + fourth) * f32(0.5)
        a[at], b[at], c[at], d[at] = first - half, second - half, third - half, fourth - half


@_inlined
def _rotate(row: Array) -> None:
    """Spreads each value over 16 channels, by a Hadamard matrix. Two rotated rows have the same product as before."""
    _mix_quarters(row)
    size = len(row) // 4
    for part in range(4):
        _mix_quarters(row[part * size : (part + 1) * size])


@_inlined
def _to_bytes(row: Array, out: Array) -> f32:
    """Rotates and rounds. Returns the value of one step."""
    _rotate(row)
    step = max(_largest_magnitude(row, f32(0)), f32(1e-20)) / f32(127)
    scale = f32(1) / step
    for at in range(len(row)):
        out[at] = np.int32(row[at] * scale + f32(ZERO + 0.5))
    return step


@partial(_kernel, fastmath=False)
def quantize_weights(rows: Array, factor: Array, paired: bool) -> tuple[Array, Array]:
    """`rows * factor`, rotated, in signed bytes, and each row's step. With `paired`, two neighbours' sum fits too."""
    out, steps = np.empty(rows.shape, np.int8), np.empty(len(rows), f32)
    scaled, sums = np.empty(len(factor), f32), np.empty(len(factor) // 2 * paired, f32)
    for number in range(len(rows)):
        row, target = rows[number], out[number]
        for at in range(len(row)):
            scaled[at] = row[at] * factor[at]
        _rotate(scaled)
        for at in range(len(sums)):
            sums[at] = scaled[2 * at] + scaled[2 * at + 1]
        step = max(_largest_magnitude(scaled, f32(0)), _largest_magnitude(sums, f32(0)), f32(1e-12)) / f32(127)
        for at in range(len(row)):
            target[at] = np.int32(np.rint(scaled[at] / step))
        steps[number] = step
    return out, steps


@_kernel
def quantize(rows: Array, factor: Array, shift: Array) -> tuple[Array, Array]:
    """`rows * factor + shift`, rotated, in bytes, and each row's step."""
    out, steps, scaled = np.empty(rows.shape, np.uint8), np.empty(len(rows), f32), np.empty(len(factor), f32)
    for number in range(len(rows)):
        row = rows[number]
        for at in range(len(row)):
            scaled[at] = _load(row, at) * factor[at] + shift[at]
        steps[number] = _to_bytes(scaled, out[number])
    return out, steps


@_kernel
def restore(products: Array, steps: Array, offset: Array, out: Array) -> None:
    """Writes `products * steps + offset` to [parts, rows, columns of a part]."""
    parts, count, width = out.shape
    products, offset = products.reshape(count, parts, width), offset.reshape(parts, width)
    for part in range(parts):
        for number in range(count):
            row, step, added, target = products[number, part], steps[number], offset[part], out[part, number]
            for at in range(width):
                _store(target, at, row[at] * step + added[at])


@_kernel
def activate(products: Array, steps: Array, offset: Array, factor: Array, shift: Array) -> tuple[Array, Array]:
    """`restore`, GELU in its tanh form, and `quantize`."""
    out, new_steps, scaled = np.empty(products.shape, np.uint8), np.empty_like(steps), np.empty(len(factor), f32)
    for number in range(len(products)):
        row, step = products[number], steps[number]
        for at in range(len(row)):
            x = row[at] * step + offset[at]
            scaled[at] = x / (f32(1) + _exp(x * (f32(-1.5957691) - f32(0.0713548) * x * x))) * factor[at] + shift[at]
        new_steps[number] = _to_bytes(scaled, out[number])
    return out, new_steps


@_kernel
def add_and_normalize(
    products: Array, steps: Array, offset: Array, residual: Array, weight: Array, bias: Array, epsilon: float
) -> None:
    """`restore`, a residual connection and layer normalisation. The result replaces `products`."""
    width = f32(len(offset))
    for number in range(len(products)):
        row, step, added, total, squares = products[number], steps[number], residual[number], f32(0), f32(0)
        for at in range(len(row)):
            row[at] = row[at] * step + offset[at] + added[at]
            total += row[at]
        mean = total / width
        for at in range(len(row)):
            squares += (row[at] - mean) * (row[at] - mean)
        scale = f32(1) / np.sqrt(squares / width + f32(epsilon))
        for at in range(len(row)):
            row[at] = (row[at] - mean) * scale * weight[at] + bias[at]


@_kernel
def softmax(rows: Array) -> None:
    """In place."""
    width = rows.shape[1]
    padded = -(-width // 64) * 64  # Whole vectors: a short row's scalar remainder would take most of the time.
    scores, weights = np.full(padded, _LOWEST_SCORE, f32), np.empty(padded, f32)
    for number in range(len(rows)):
        row, total = rows[number], f32(0)
        for at in range(width):
            scores[at] = _load(row, at)
        largest = _largest_magnitude(scores, -_LOWEST_SCORE) + _LOWEST_SCORE
        for at in range(padded):
            weights[at] = _exp(scores[at] - largest)
            total += weights[at]
        scale = f32(1) / total
        for at in range(width):
            _store(row, at, weights[at] * scale)
