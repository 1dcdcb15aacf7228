"""Reading with frame semantics and a weighted entity graph (Yang, Xu, Zhang and Li 2023)."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from hoptrail.methods import Method
from hoptrail.methods.frames.preparation import FramePreparation
from hoptrail.methods.frames.settings import FramesSettings

if TYPE_CHECKING:
    from hoptrail.methods.stage import Stage


def _build(name: str, settings: Any, stored: Path | None) -> "Stage":
    from hoptrail.methods.frames.answer import AnswerStage

    return AnswerStage(settings, stored)


METHOD = Method(FramePreparation, FramesSettings, _build)
