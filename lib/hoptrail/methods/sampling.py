"""How the stages draw their training inputs from a labelled example."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from hoptrail.methods.settings import TitleDropout
from hoptrail.methods.trail import Route
from hoptrail.records import Example

NEEDS_DISTRACTORS = "supporting facts, among three or more documents of which some have none"


def has_distractors(example: Example) -> bool:
    return 0 < len(example.gold_documents) < len(example.readable) and len(example.readable) > 2


def drop_titles(examples: Sequence[Example], settings: TitleDropout, random: Random) -> list[Example]:
    """Users' documents often have no title, so no stage may come to depend on one."""
    return [
        replace(example, documents=tuple(replace(document, title="") for document in example.documents))
        if random.random() < settings.drop_titles
        else example
        for example in examples
    ]


def shuffled(documents: Sequence[int], random: Random) -> tuple[int, ...]:
    return tuple(random.sample(documents, len(documents)))


def gold_route(example: Example, random: Random, distractors: Sequence[int] = ()) -> Route:
    """The supporting documents in any order. Without supporting facts, every document is taken to be one."""
    return Route(shuffled([*(example.gold_documents or example.readable), *distractors], random))


def ranked_pairs(example: Example, earlier: Sequence[object], random: Random) -> list[Route]:
    """Every pair, the most tempting first: by the link scorer if there is one, else at random."""
    from hoptrail.methods.links import LinkStage

    if earlier and isinstance(earlier[0], LinkStage):
        return earlier[0].rank(example)
    return [Route(pair) for pair in combinations(shuffled(example.readable, random), 2)]


def tempting_route(example: Example, earlier: Sequence[object], random: Random) -> Route:
    """What is likeliest to be read for a question that has no answer."""
    return next(iter(ranked_pairs(example, earlier, random)), Route(tuple(example.readable)))


def documents_of(routes: Iterable[Route], without: Sequence[int] = ()) -> list[int]:
    """In order of first appearance."""
    return list(dict.fromkeys(index for route in routes for index in route.documents if index not in without))
