"""Questions that their documents do not answer, made from labelled ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from hoptrail.methods.labels import YES_NO, answer_sentences
from hoptrail.records import Document, Example
from hoptrail.text.sentences import join_sentences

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
    return _over(example, [document for index, document in enumerate(example.documents) if index not in removed])


def unanswerable_copies(examples: Sequence[Example]) -> Iterator[Example]:
    """A question over a single passage gets another question's passage, or at times its own without the answer."""
    for example in examples:
        random = Random(example.question)
        if len(example.documents) > 1:
            yield from [unanswerable(example)] * bool(example.gold_documents)
        elif random.random() < _NEAR_MISS_SHARE and (holding := answer_sentences(example)):
            (document,), removed = example.documents, {*holding, *example.supporting_facts}
            kept = [f"{document.text[a:b]} " for at, (a, b) in enumerate(document.sentences) if (0, at) not in removed]
            text, sentences = join_sentences(kept)
            yield _over(example, [Document(text, document.title, document.id, sentences)])
        elif not answer_sentences(copy := example.over(random.choice(examples).documents)):
            yield replace(copy, answers=())


def _over(example: Example, documents: Sequence[Document]) -> Example:
    return replace(example.over(documents), answers=())
