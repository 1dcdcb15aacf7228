"""A packed encoder, or its frozen layers, in int8. Both are built from named tensors alone, which a file can hold."""

from collections.abc import Callable
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hoptrail.nn import kernels
from hoptrail.nn.int8 import Int8Linear, Matrix, Tensors, round_matrix
from hoptrail.nn.packing import Lengths, attend_one_by_one
from hoptrail.nn.precision import has_bfloat16

Samples = dict[nn.Module, Tensor]
"""Rows that each frozen linear layer was given."""


def _joined(**parts: Tensors) -> Tensors:
    return {f"{prefix}.{name}": value for prefix, part in parts.items() for name, value in part.items()}


def _part(tensors: Tensors, prefix: str) -> Tensors:
    return {name.partition(".")[2]: value for name, value in tensors.items() if name.startswith(f"{prefix}.")}


def _round_linear(layer: nn.Linear, samples: Samples) -> Tensors:
    return round_matrix(layer.weight, layer.bias, samples[layer])


def _norm_tensors(norm: nn.LayerNorm) -> Tensors:
    return norm.state_dict() | {"epsilon": torch.tensor(norm.eps, dtype=torch.float64)}


def _norm(tensors: Tensors) -> tuple[Tensor, Tensor, float]:
    return tensors["weight"], tensors["bias"], float(tensors["epsilon"])


def round_layer(layer: Any, samples: Samples) -> Tensors:
    attention = layer.attention.self
    scaled = [(attention.query, attention.attention_head_size**-0.5), (attention.key, 1), (attention.value, 1)]
    weight, bias = (torch.cat([getattr(part, name) * by for part, by in scaled]) for name in ("weight", "bias"))
    return {"heads": torch.tensor(attention.num_attention_heads)} | _joined(
        project=round_matrix(weight, bias, samples[attention.query]),
        mix=_round_linear(layer.attention.output.dense, samples),
        up=_round_linear(layer.intermediate.dense, samples),
        down=_round_linear(layer.output.dense, samples),
        mix_norm=_norm_tensors(layer.attention.output.LayerNorm),
        down_norm=_norm_tensors(layer.output.LayerNorm),
    )


class Int8Layer(nn.Module):
    """Stands in for a frozen layer, through which no gradient has to pass."""

    def __init__(self, rounded: Tensors) -> None:
        super().__init__()
        self.heads = int(rounded["heads"])
        self.attention_dtype = torch.bfloat16 if has_bfloat16(torch.device("cpu")) else torch.float32
        matrices = (Matrix(_part(rounded, name)) for name in ("project", "mix", "up", "down"))
        self.project, self.mix, self.up, self.down = matrices
        norms = (_norm(_part(rounded, name)) for name in ("mix_norm", "down_norm"))
        self.norms = [(kernels.array(weight), kernels.array(bias), epsilon) for weight, bias, epsilon in norms]

    def forward(self, hidden: Tensor, *_: Any, lengths: Lengths, **__: Any) -> Tensor:  # [1, tokens, width]
        rows = hidden[0].float()
        heads = torch.empty(3 * self.heads, len(rows), rows.shape[1] // self.heads, dtype=self.attention_dtype)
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


def round_encoder(model: Any, samples: Samples) -> Tensors:
    tables = {name: getattr(model.embeddings, f"{name}_embeddings").weight for name in Int8Encoder.TABLES}
    layers = {str(number): round_layer(layer, samples) for number, layer in enumerate(model.encoder.layer)}
    widen = _round_linear(model.embeddings_project, samples) if hasattr(model, "embeddings_project") else {}
    norm = _norm_tensors(model.embeddings.LayerNorm)
    return tables | {"depth": torch.tensor(len(layers))} | _joined(norm=norm, widen=widen, **layers)


class Int8Encoder(nn.Module):
    """Stands in for a whole Hugging Face model at inference."""

    TABLES = ("word", "token_type", "position")

    def __init__(self, rounded: Tensors) -> None:
        super().__init__()
        self.words, self.types, self.positions = (rounded[name] for name in self.TABLES)
        self.norm = _norm(_part(rounded, "norm"))
        self.widen = Matrix(widen) if (widen := _part(rounded, "widen")) else None  # As in a small ELECTRA.
        self.layers = [Int8Layer(_part(rounded, str(number))) for number in range(rounded["depth"])]

    def forward(
        self, input_ids: Tensor, token_type_ids: Tensor, position_ids: Tensor, lengths: Lengths
    ) -> tuple[Tensor]:
        hidden = self.words[input_ids] + self.types[token_type_ids] + self.positions[position_ids]
        hidden = F.layer_norm(hidden, hidden.shape[-1:], *self.norm)
        if self.widen:
            hidden = self.widen(hidden)
        for layer in self.layers:
            hidden = layer(hidden, lengths=lengths)
        return (hidden,)


@torch.no_grad()
def collect_samples(model: nn.Module, run: Callable[[], object]) -> Samples:
    samples: Samples = {}

    def note(layer: nn.Module, inputs: tuple[Tensor]) -> None:
        samples[layer] = inputs[0].flatten(0, -2).float()

    frozen = [module for module in model.modules() if type(module) is nn.Linear and not module.weight.requires_grad]
    hooks = [layer.register_forward_pre_hook(note) for layer in frozen]
    run()
    for hook in hooks:
        hook.remove()
    return samples


def replace_frozen(model: Any, samples: Samples, whole_layers: int, backward: bool) -> None:
    """Replaces the lowest `whole_layers` layers, and each other linear layer that has a sample."""
    for number in range(whole_layers):
        model.encoder.layer[number] = Int8Layer(round_layer(model.encoder.layer[number], samples))
    for name, layer in list(model.named_modules()):
        if layer in samples:
            model.set_submodule(name, Int8Linear(layer, samples[layer], backward))
