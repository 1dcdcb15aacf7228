"""Scores a set of predictions against a gold file."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from statistics import fmean
from typing import Any, NamedTuple

from hoptrail.errors import BadRecord, HoptrailError
from hoptrail.evaluation.confidence import Outcomes
from hoptrail.evaluation.discourse import link_scores
from hoptrail.evaluation.scorers import RIGHT_F1, SCORERS, Match, match_answer, match_support
from hoptrail.formats import dialogue, fields, format_of, hotpot
from hoptrail.records import Link, Prediction
from hoptrail.text.terms import is_chinese

NamedFact = tuple[str | int, int]


class Gold(NamedTuple):
    """A record's labels. Its documents are not needed."""

    id: str | None
    question: str | None
    answers: tuple[str, ...] | None
    """Empty when the question has no answer; None when it is not labelled."""
    facts: list[NamedFact]
    is_hotpot: bool
    kind: str | None = None
    """The question's type, if the record gives one."""
    dialogue: int | None = None
    """The same for all questions about one dialogue."""
    links: Sequence[Link] = ()

    @classmethod
    def parse(cls, record: Any) -> "Gold":
        if not isinstance(record, Mapping):
            raise BadRecord("a record must be an object")
        record = fields.lower_keys(record)
        spoken = format_of(record) is dialogue
        return cls(
            fields.identifier(record),
            fields.label(record.get("question", record.get("query")), '"question"'),
            fields.answers(record) if fields.is_labelled(record) else None,
            fields.named_facts(record),
            format_of(record) is hotpot,
            record["type"] if isinstance(record.get("type"), str) else None,
            hash(tuple(dialogue.utterances(record))) if spoken else None,
            dialogue.sound_links(record) if spoken else (),
        )


class Guess(NamedTuple):
    id: str | None
    question: str | None
    answer: str | None
    evidence: list[tuple[int | None, str, int]]
    """Each sentence's document index, title and index."""
    confidence: float | None = None
    links: Sequence[Link] = ()

    @classmethod
    def of(cls, prediction: Prediction) -> "Guess":
        evidence = [(step.document, step.title, step.sentence) for step in prediction.evidence]
        return cls(
            prediction.id,
            prediction.question,
            prediction.answer,
            list(evidence),
            prediction.confidence,
            prediction.links,
        )

    def facts(self, gold: Gold) -> set[NamedFact]:
        """Named as the gold names them, by index or by title."""
        indices = {name for name, _ in gold.facts if isinstance(name, int)}
        return {(index if index is not None and index in indices else title, at) for index, title, at in self.evidence}


def official_guesses(content: Any) -> list[Guess]:
    """From a HotpotQA prediction file, `{"answer": {id: text}, "sp": {id: facts}}`, or SQuAD's `{id: text}`."""
    match content:
        case {"answer": dict(answers)}:
            support = content.get("sp") or {}
        case dict(answers):
            support = {}
        case _:
            raise BadRecord("not a HotpotQA or SQuAD prediction file")
    return [
        Guess(
            key,
            None,
            fields.label(answers.get(key), f'the answer of "{key}"'),
            [(None, str(title), at) for title, at in fields.named_facts({"supporting_facts": support.get(key)})],
        )
        for key in answers | support
    ]


def default_scorer(golds: Sequence[Gold]) -> str:
    if 2 * sum(is_chinese(gold.question or "") for gold in golds) > len(golds):
        return "dureader"
    return "hotpot" if any(gold.is_hotpot for gold in golds) else "squad"


def pair_up(guesses: Iterable[Guess], golds: Sequence[Gold]) -> list[Guess | None]:
    """Each gold record's prediction: by id, or by question where ids are missing. Repeats are paired in order."""
    waiting: dict[tuple[str | None, str | None], list[Guess]] = defaultdict(list)
    for guess in reversed(list(guesses)):
        for key in {(guess.id, guess.question), (guess.id, None), (None, guess.question)} - {(None, None)}:
            waiting[key].append(guess)
    ids_given = any(key for key, _ in waiting)
    asked = {(gold.id, gold.question) for gold in golds}
    paired = []
    for gold in golds:
        key = (gold.id if ids_given else None, gold.question)
        candidates = waiting.get(key)
        if not candidates and gold.id is not None:
            # A prediction that answers another gold question under the same id is not this one's.
            waiting[gold.id, None] = candidates = [
                guess
                for guess in waiting[gold.id, None]
                if guess.question is None or (guess.id, guess.question) not in asked
            ]
        # The last one stays, since a file keyed by id has one prediction for all of that id's records.
        paired.append((candidates.pop() if len(candidates) > 1 else candidates[0]) if candidates else None)
    return paired


class Judged(NamedTuple):
    """A match is None where the gold lacks its label."""

    gold: Gold
    guess: Guess | None
    answer: Match | None
    support: Match | None


def judge(guesses: Sequence[Guess], golds: Sequence[Gold], scorer: str | None = None) -> tuple[str, list[Judged]]:
    """Also names the scorer. A question without a prediction scores 0, as the official scorers have it."""
    labelled = [gold.answers is not None or bool(gold.facts or gold.links) for gold in golds]
    if not any(labelled):
        raise HoptrailError("the gold records have no answers or supporting facts")
    scorer, paired, judged = scorer or default_scorer(golds), pair_up(guesses, golds), []
    if not any(paired):
        raise HoptrailError("no prediction has the id or the question of a gold record")
    for guess, gold in compress(zip(paired, golds, strict=True), labelled):
        answer = support = Match(0.0, 0.0, 0.0)
        if guess:
            answer = match_answer(guess.answer, gold.answers or (), SCORERS[scorer])
            support = match_support(guess.facts(gold), set(gold.facts))
        judged.append(Judged(gold, guess, None if gold.answers is None else answer, support if gold.facts else None))
    return scorer, judged


def means(judged: Sequence[Judged]) -> dict[str, float]:
    """From 0 to 100."""
    matches = {
        "answer": [item.answer for item in judged if item.answer],
        "support": [item.support for item in judged if item.support],
        "joint": [item.answer.joint(item.support) for item in judged if item.answer and item.support],
    }
    return {
        f"{name}_{measure}": 100 * fmean(getattr(match, field) for match in found)
        for name, found in matches.items()
        if found
        for measure, field in (("em", "exact"), ("f1", "f1"))
    }


def outcomes(judged: Sequence[Judged]) -> Outcomes | None:
    """None for an official prediction file, which holds no confidence."""
    rated = [
        (item.guess.confidence, item.answer.f1 >= RIGHT_F1)
        for item in judged
        if item.answer and item.guess and item.guess.confidence is not None
    ]
    return Outcomes([confidence for confidence, _ in rated], [right for _, right in rated]) if rated else None


def discourse_scores(judged: Sequence[Judged]) -> dict[str, float]:
    """Nothing if the predictions come from a model that does not parse."""
    parses = [(item.gold.dialogue, item.guess.links if item.guess else (), item.gold.links) for item in judged]
    return link_scores(parses)
