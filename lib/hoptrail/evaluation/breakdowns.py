"""Scores by group, and the kinds of error."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from hoptrail.evaluation.scores import Judged, means
from hoptrail.text.questions import question_word

RIGHT = "right"
_CLOSED = frozenset({"yes", "no"})
_DATE = re.compile(r"\b(1\d|20)\d\d\b|\d (January|February|March|April|May|June|July|August|\w+ber)\b")


def answer_kind(judged: Judged) -> str | None:
    """Of the gold answer."""
    if judged.gold.answers is None:
        return None
    if not judged.gold.answers:
        return "no answer"
    answer = judged.gold.answers[0]
    if answer.lower() in _CLOSED:
        return "yes or no"
    if _DATE.search(answer):
        return "date"
    return "number" if answer.lstrip("$£€")[:1].isdigit() else "name or phrase"


def answerability(judged: Judged) -> str | None:
    return None if judged.gold.answers is None else "answerable" if judged.gold.answers else "unanswerable"


def question_kind(judged: Judged) -> str | None:
    return judged.gold.question and question_word(judged.gold.question)


def outcome(judged: Judged) -> str | None:
    """An exact match, one of the three errors of Li et al. 2024 (table 7), or an error about there being an answer."""
    if judged.answer is None or judged.guess is None:
        return None
    given, golds = judged.guess.answer, judged.gold.answers
    if judged.answer.exact:
        return RIGHT
    if not golds:
        return "answered, but there is no answer"
    if not given:
        return "no answer given"
    if not _CLOSED.isdisjoint(answer.lower() for answer in (given, *golds)):
        return "wrong yes/no"
    return "incomplete" if judged.answer.f1 else "wrong entity"


def by_group(all_judged: Sequence[Judged], group: Callable[[Judged], str | None]) -> dict[str, dict[str, float]]:
    """Largest first."""
    groups = defaultdict(list)
    for judged in all_judged:
        if (name := group(judged)) is not None:
            groups[name].append(judged)
    ordered = sorted(groups.items(), key=lambda item: -len(item[1]))
    return {name: {"questions": len(members), **means(members)} for name, members in ordered}
