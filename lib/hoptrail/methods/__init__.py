"""The question-answering methods. Each is a folder here whose `__init__` defines `METHOD`.

Finding a method and reading its settings imports no torch; building its stages does.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import Field

from hoptrail.errors import UsageError
from hoptrail.nn.hub import EncoderSettings, Settings
from hoptrail.records import Example

if TYPE_CHECKING:
    from hoptrail.methods.stage import Stage


class StageSettings(Settings):
    """How one stage is trained."""

    epochs: int = Field(2, gt=0)
    batch_size: int = Field(8, gt=0)
    """Questions per step on each worker."""
    learning_rate: float = Field(1e-3, gt=0)
    """For the layers that the method adds."""
    encoder_learning_rate: float = Field(4e-4, gt=0)
    warmup: float = Field(0.05, gt=0, lt=1)
    weight_decay: float = Field(0.01, ge=0)
    adam_epsilon: float = Field(1e-8, gt=0)


class EncoderStageSettings(StageSettings):
    encoder: EncoderSettings


class MethodSettings(Settings):
    """The `stages` section of a job file. Its fields are the stages, in order; one set to null is left out."""

    def stages(self) -> Iterator[tuple[str, StageSettings]]:
        return ((name, value) for name, value in self if isinstance(value, StageSettings))

    def encoders(self) -> Iterator[tuple[str, EncoderSettings]]:
        return ((name, stage.encoder) for name, stage in self.stages() if isinstance(stage, EncoderStageSettings))


@dataclass(frozen=True)
class Method:
    settings: type[MethodSettings]
    preparation: dict[str, Any]
    """Everything that `annotate` depends on. Shards record it, and a mismatch is refused."""
    annotate: Callable[[Example], Example]
    build: Callable[[str, Any, Path | None], "Stage"]
    """Makes a stage from its name, its settings and the folder of its stored encoder, if any."""


def find_method(name: str) -> Method:
    known = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    if name not in known:
        raise UsageError(f'unknown method "{name}" (known: {", ".join(known)})')
    return importlib.import_module(f"{__name__}.{name}").METHOD
