"""All the figures that `evaluate` gives."""

from collections.abc import Sequence
from typing import Any

from hoptrail.evaluation.breakdowns import answerability, by_group, question_kind
from hoptrail.evaluation.scores import Gold, Guess, discourse_scores, judge, means, outcomes


def score(guesses: Sequence[Guess], golds: Sequence[Gold], scorer: str | None = None) -> dict[str, Any]:
    scorer, judged = judge(guesses, golds, scorer)
    result: dict[str, Any] = {"scorer": scorer, "questions": len(judged), "missing": sum(not j.guess for j in judged)}
    result |= {"unanswered": sum(not item.guess.answer for item in judged if item.guess), **means(judged)}
    result |= discourse_scores(judged)
    if len(groups := by_group(judged, answerability)) > 1:
        result["by_answerability"] = groups
    if any(item.gold.dialogue is not None for item in judged):
        result["by_question_word"] = by_group(judged, question_kind)
    if rated := outcomes(judged):
        result |= {"calibration_error": rated.calibration_error(), "confidence_auroc": rated.auroc()}
    return result
