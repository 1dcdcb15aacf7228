"""Sentence selection by word and frame matches (section 3.1)."""

from collections.abc import Iterator

import numpy as np

from hoptrail.methods.frames.lexicons import Lexicons
from hoptrail.methods.frames.settings import SelectionSettings
from hoptrail.records import Annotation, Example, Fact, Word
from hoptrail.text.terms import STOP

_FUNCTION_WORDS = frozenset({"ADP", "AUX", "CCONJ", "DET", "INTJ", "PART", "PRON", "PUNCT", "SCONJ", "SPACE", "SYM"})
_STOP = STOP | {*"的了是在有和与也都就为吗呢哪谁几", "什么", "多少", "怎么", "怎样", "如何", "哪些", "哪里", "为什么"}


def _content_words(text: str, annotation: Annotation | None) -> Iterator[tuple[Word, str]]:
    for word in annotation.words if annotation else ():
        if word.pos not in _FUNCTION_WORDS and (spelling := text[word.start : word.end]).lower() not in _STOP:
            yield word, spelling


def relevance(example: Example, lexicons: Lexicons, settings: SelectionSettings) -> dict[Fact, float]:
    """For each sentence that the example has selected so far (eq. 1-4)."""
    places = {fact: place for place, fact in enumerate(example.selection)}
    asked = sorted({spelling for _, spelling in _content_words(example.question, example.annotation)})
    owners, words, numbers = [], [], dict[str, int]()
    for index, document in enumerate(example.documents):
        for word, spelling in _content_words(document.text, document.annotation):
            owners.append(places[index, document.sentence_at(word.start)])
            words.append(numbers.setdefault(spelling, len(numbers)))
    alike = lexicons.vectors.similarities(asked, list(numbers)) > settings.similarity
    evoking = lexicons.frames.matches(asked, list(numbers))
    scores = np.zeros(len(places))
    for matches, weight in ((alike, settings.word_weight), (evoking, 1 - settings.word_weight)):
        counts = np.bincount(np.array(owners, int), matches.sum(0)[words], len(places))
        scores += weight * counts / (np.ptp(counts) or counts.max() or 1)
    return dict(zip(places, scores.tolist(), strict=True))


def select(scores: dict[Fact, float], threshold: float) -> tuple[Fact, ...]:
    """Where no sentence stands out, all are kept."""
    return tuple(fact for fact, score in scores.items() if score > threshold) or tuple(scores)
