"""One self-contained page on which to check a run's answers."""

import base64
import gzip
import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined

from hoptrail.evaluation import breakdowns, scores
from hoptrail.evaluation.scores import Gold, Guess, Judged
from hoptrail.records import Prediction

_MOST_GROUPS = 20


def render(name: str, predictions: Sequence[Prediction], rejected: int, golds: Sequence[Gold] | None) -> str:
    """The rows travel as compressed JSON, and the script shows a page of them at a time, always as text."""
    guesses, summary, judged = [Guess.of(prediction) for prediction in predictions], None, dict[int, Judged]()
    if golds is not None:
        scorer, all_judged = scores.judge(guesses, golds)
        summary, judged = _summary(scorer, all_judged), {id(item.guess): item for item in all_judged}
    rows = [_row(prediction, judged.get(id(guess))) for prediction, guess in zip(predictions, guesses, strict=True)]
    page, style, script = ((files(__name__) / f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js"))
    template = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(page)
    return template.render(
        name=name,
        questions=len(predictions),
        unanswered=sum(prediction.answer is None for prediction in predictions),
        rejected=rejected,
        summary=summary,
        rows=base64.b64encode(gzip.compress(json.dumps(rows, separators=(",", ":")).encode(), 5, mtime=0)).decode(),
        style=style,
        script=script,
        style_hash=_hash(style),
        script_hash=_hash(script),
    )


def _row(prediction: Prediction, judged: Judged | None) -> dict[str, Any]:
    hops = [
        {"source": steps[0].source, "sentences": [prediction.around_answer(step) for step in steps]}
        for steps in prediction.hops()
    ]
    row = {"id": prediction.id, "question": prediction.question, "answer": prediction.answer, "hops": hops}
    verdict = {"gold": judged.gold.answers, "outcome": breakdowns.outcome(judged)} if judged else {}
    return row | verdict | {"confidence": round(prediction.confidence, 4)}


def _summary(scorer: str, judged: Sequence[Judged]) -> dict[str, Any]:
    groups = {
        "Question type": breakdowns.by_group(judged, lambda item: item.gold.kind),
        "Answer kind": breakdowns.by_group(judged, breakdowns.answer_kind),
    }
    return {
        "scorer": scorer,
        "missing": sum(item.guess is None for item in judged),
        "overall": {"questions": len(judged), **scores.means(judged)},
        "groups": {title: list(rows.items())[:_MOST_GROUPS] for title, rows in groups.items() if rows},
        "outcomes": Counter(filter(None, map(breakdowns.outcome, judged))).most_common(),
        "confidence": scores.outcomes(judged),
    }


def _hash(content: str) -> str:
    return base64.b64encode(hashlib.sha256(content.encode()).digest()).decode()
