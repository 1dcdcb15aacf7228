"""Multi-stage multi-hop reading (Li, Ouyang and Du 2024): first document, pair, supporting sentences, answer."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from hoptrail.methods import Method
from hoptrail.methods.multistage.graph import SentenceGraphs
from hoptrail.methods.multistage.settings import MultistageSettings

if TYPE_CHECKING:
    from hoptrail.methods.stage import Stage


def _build(name: str, settings: Any, stored: Path | None) -> "Stage":
    from hoptrail.methods import links
    from hoptrail.methods.multistage import answer, first, pair, support

    if name == "links":
        return links.LinkStage(settings)
    stages = {
        "first": first.FirstStage,
        "pair": pair.PairStage,
        "support": support.SupportStage,
        "answer": answer.AnswerStage,
    }
    return stages[name](settings, stored)


METHOD = Method(SentenceGraphs, MultistageSettings, _build)
