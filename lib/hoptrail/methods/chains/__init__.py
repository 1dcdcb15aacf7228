"""Reasoning chains (Chen, Lin and Durrett 2019): ordered evidence learned from answers alone, then an answer."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from hoptrail.methods import Method
from hoptrail.methods.chains.settings import ChainsSettings, OracleChains

if TYPE_CHECKING:
    from hoptrail.methods.stage import Stage


def _build(name: str, settings: Any, stored: Path | None) -> "Stage":
    from hoptrail.methods import links
    from hoptrail.methods.chains import answer, extractor

    if name == "links":
        return links.LinkStage(settings)
    return {"extractor": extractor.ExtractorStage, "answer": answer.AnswerStage}[name](settings, stored)


METHOD = Method(OracleChains, ChainsSettings, _build)
