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

_MOST_GROUPS, _MOST_UTTERANCES = 20, 60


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
    return row | verdict | _dialogue(prediction) | {"confidence": round(prediction.confidence, 4)}


def _dialogue(prediction: Prediction) -> dict[str, Any]:
    """Of a long one, the utterances around the answer."""
    if not prediction.utterances:
        return {}
    first = max(
        0, min((prediction.utterance or 0) - _MOST_UTTERANCES // 2, len(prediction.utterances) - _MOST_UTTERANCES)
    )
    shown = range(first, min(first + _MOST_UTTERANCES, len(prediction.utterances)))
    marked = {step.sentence: prediction.around_answer(step) for step in prediction.evidence}
    utterances = [marked.get(at, (prediction.utterances[at], "", "")) for at in shown]
    links = [(a - first, b - first, relation) for a, b, relation in prediction.links if a in shown and b in shown]
    dialogue = {"first": first, "total": len(prediction.utterances), "utterances": utterances, "links": links}
    return {"speaker": prediction.speaker, "dialogue": dialogue}


def _summary(scorer: str, judged: Sequence[Judged]) -> dict[str, Any]:
    groups = {
        "Question type": breakdowns.by_group(
            judged, lambda item: item.gold.kind or (item.gold.dialogue and breakdowns.question_kind(item)) or None
        ),
        "Answer kind": breakdowns.by_group(judged, breakdowns.answer_kind),
    }
    return {
        "scorer": scorer,
        "missing": sum(item.guess is None for item in judged),
        "overall": {"questions": len(judged), **scores.means(judged)},
        "groups": {title: list(rows.items())[:_MOST_GROUPS] for title, rows in groups.items() if rows},
        "outcomes": Counter(filter(None, map(breakdowns.outcome, judged))).most_common(),
        "discourse": scores.discourse_scores(judged),
        "confidence": scores.outcomes(judged),
    }


def _hash(content: str) -> str:
    return base64.b64encode(hashlib.sha256(content.encode()).digest()).decode()
