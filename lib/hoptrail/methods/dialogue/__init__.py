"""Answering over multi-party dialogue, jointly with its discourse structure (DSQA-CMD, Jiang et al. 2024)."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from hoptrail.methods import Method
from hoptrail.methods.dialogue.settings import DialogueSettings, Utterances

if TYPE_CHECKING:
    from hoptrail.methods.stage import Stage


def _build(name: str, settings: Any, stored: Path | None) -> "Stage":
    from hoptrail.methods.dialogue.answer import AnswerStage

    return AnswerStage(settings, stored)


METHOD = Method(Utterances, DialogueSettings, _build, whole_documents=True)
