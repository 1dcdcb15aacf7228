"""The sections of a job file that every method builds on."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

from pydantic import Field

from hoptrail.nn.hub import EncoderSettings, Settings
from hoptrail.records import Example
from hoptrail.text.annotation.memory import Memory
from hoptrail.text.annotation.pipelines import AnnotatorSettings

Preparer = Callable[[Sequence[Example]], list[Example]]


class Preparation(Settings):
    """The `prepare` section: what is added to an example before any stage sees it. By itself, nothing."""

    def identity(self, method: str) -> dict[str, Any]:
        """Shards record it, and a mismatch is refused."""
        return {"method": method, **self.model_dump(mode="json")}

    @property
    def annotates_with(self) -> AnnotatorSettings | None:
        return None

    def pinned(self, stages: Any) -> Self:
        """Checked against the `stages` section, and with whatever could change behind its back recorded."""
        return self

    def check(self, training: bool) -> None:
        """Fails, without loading anything, if `start` would lack a package or a file."""

    def start(self, training: bool, memory: Memory | None = None, gpu: bool = False) -> Preparer:
        """Loads what it needs. When answering, the examples may come from shards."""
        return list


class StageSettings(Settings):
    """How one stage is trained."""

    epochs: int = Field(2, ge=0)
    """0 takes the stage from `start_from` as it is."""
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


class TitleDropout(Settings):
    drop_titles: float = Field(0.0, ge=0, le=1)
    """The share of training questions shown without their titles."""


class LinkSettings(StageSettings, TitleDropout):
    width: int = Field(96, gt=0)
    cut: float = Field(0.02, ge=0, le=1)
    """Pairs at least this likely, relative to the best, go on. The less sure the scorer, the more of them there are."""
    most_pairs: int = Field(24, gt=0)


class MethodSettings(Settings):
    """The `stages` section. Its fields are the stages, in order; one set to null is left out."""

    def stages(self) -> Iterator[tuple[str, StageSettings]]:
        return ((name, value) for name, value in self if isinstance(value, StageSettings))

    def encoders(self) -> Iterator[tuple[str, EncoderSettings]]:
        return ((name, stage.encoder) for name, stage in self.stages() if isinstance(stage, EncoderStageSettings))
