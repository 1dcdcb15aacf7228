"""Questions that their documents do not answer, made from labelled ones."""

from dataclasses import replace
from random import Random

from hoptrail.methods.labels import YES_NO
from hoptrail.records import Example

UNANSWERABLE_SHARE = 0.2
"""Confidence is fitted for one such question to every four that have an answer."""
_NEAR_MISS_SHARE = 0.25


def documents_to_remove(example: Example, random: Random) -> set[int]:
    """The supporting documents; or at times only those that hold the answer, which leaves the question's topic in."""
    answers = [answer.lower() for answer in example.answers if answer.lower() not in YES_NO]
    texts = (f"{document.title}\n{document.text}".lower() for document in example.documents)
    holding = {index for index, text in enumerate(texts) if any(answer in text for answer in answers)}
    near_miss = random.random() < _NEAR_MISS_SHARE and not holding.isdisjoint(example.gold_documents)
    return holding if near_miss else set(example.gold_documents)


def unanswerable(example: Example) -> Example:
    removed = documents_to_remove(example, Random(example.question))
    kept = tuple(document for index, document in enumerate(example.documents) if index not in removed)
    return replace(example, documents=kept, answers=(), supporting_facts=(), graph=None)
