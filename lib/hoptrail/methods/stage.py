"""The interface between a method and the engine."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from hoptrail.errors import HoptrailError
from hoptrail.methods.trail import Trail
from hoptrail.nn.encoder import Encoder, fold_adapters
from hoptrail.nn.hub import Precision
from hoptrail.records import Example


class Stage(nn.Module, ABC):
    """One step of a method. It knows nothing of Ray, DeepSpeed or storage."""

    settings: Any
    metric: str
    """The key of `Trail.scores` by which the best checkpoint is chosen."""
    needs: str
    """The labels that `learns_from` asks for, in words."""

    @abstractmethod
    def learns_from(self, example: Example) -> bool:
        """Whether the example has the labels that this stage trains on."""

    @abstractmethod
    def samples(self, examples: Sequence[Example], earlier: Sequence["Stage"], random: Random) -> list[Any]:
        """Training features. `earlier` holds the stages already trained."""

    @abstractmethod
    def forward(self, samples: Sequence[Any]) -> Tensor:
        """The loss.

        ZeRO 3 hooks each layer and each tensor that it returns, and workers' batches differ in size. So every call must
        run the same layers in the same order, and each layer must return the same number of tensors.
        """

    @abstractmethod
    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        """Takes each trail one step further. It never reads a label."""

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    @property
    def own_encoder(self) -> Encoder | None:
        return next((module for module in self.children() if isinstance(module, Encoder)), None)

    def start_training(self, device: torch.device) -> None:
        """Readies a newly built stage: warm heads, noise and adapters."""
        if self.own_encoder:
            self.own_encoder.start_training(device)
        self.train()

    def start_from(self, stored: Mapping[str, Tensor]) -> None:
        """Takes the stored weights of a stage with the same encoder. Layers that either one lacks are skipped."""
        own = dict(self.named_parameters())
        for name, value in stored.items():
            if own[name].shape != value.shape if name in own else name.startswith("encoder."):
                raise HoptrailError(f"start_from: {name} does not fit; use that model's encoder settings and widths")
        self.load_state_dict(stored, strict=False)

    def stored_parameters(self) -> dict[str, nn.Parameter]:
        """What a model folder must hold: everything but a base encoder that the hub can supply."""
        from_hub = self.own_encoder is not None and self.own_encoder.refers_to_hub
        return {
            name: value
            for name, value in self.named_parameters()
            if not (from_hub and name.startswith("encoder.") and ".lora_" not in name)
        }

    def save(self, folder: Path, name: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        # Full fine-tuning moves a weight by less than bfloat16 can tell. Adapters and heads lose nothing that matters.
        dtype = None if self.own_encoder and not self.own_encoder.refers_to_hub else torch.bfloat16
        weights = {key: value.detach().to("cpu", dtype, copy=True) for key, value in self.stored_parameters().items()}
        save_file(weights, folder / f"{name}.safetensors")
        if self.own_encoder and not self.own_encoder.refers_to_hub:
            self.own_encoder.save_description(folder / name)

    def restore(
        self, stored: Mapping[str, Tensor], device: torch.device, precision: Precision, keep: Path | None
    ) -> None:
        """Takes stored weights into a newly built stage, for inference."""
        weights = fold_adapters(stored, self.state_dict())
        encoder = self.own_encoder
        shapes = {name: value.shape for name, value in self.named_parameters()}
        odd = (self.stored_parameters().keys() - weights.keys()) | {
            n for n, v in weights.items() if shapes.get(n) != v.shape
        }
        if odd:
            raise HoptrailError(f"its weights do not fit its settings ({min(odd)})")
        self.load_state_dict({name: value.float() for name, value in weights.items()}, strict=False, assign=True)
        self.eval().requires_grad_(False)
        if encoder:
            encoder.convert(precision, device, keep)
        self.to(device)


@torch.no_grad()
def follow(stages: Iterable[Stage], trails: Sequence[Trail]) -> list[Trail]:
    """Takes trails through stages. One whose documents hold no text stays as it is."""
    open_trails = {index: trail for index, trail in enumerate(trails) if trail.example.readable}
    for stage in stages:
        open_trails = dict(zip(open_trails, stage.extend(list(open_trails.values())), strict=True))
    return [open_trails.get(index, trail) for index, trail in enumerate(trails)]
