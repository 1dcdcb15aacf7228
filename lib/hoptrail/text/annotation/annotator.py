"""Annotates examples: each distinct text once, sentence by sentence, in batches of similar length."""

import hashlib
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from hoptrail.records import ROOT, Annotation, Document, Example, Span, Word
from hoptrail.text.annotation.memory import LocalMemory, Memory
from hoptrail.text.annotation.pipelines import Parsed, Pipeline
from hoptrail.text.batching import fill
from hoptrail.text.sentences import in_pieces, trimmed

LONGEST_PIECE = 600
"""Characters. A parser's memory grows with the square of a sentence's length, so a longer one is read in pieces."""
_BATCH_CHARACTERS = 12_000
NOUNS = frozenset({"NOUN", "PROPN"})
_MODIFIERS = frozenset({"compound", "amod", "nummod", "flat", "name", "nn"})


class Annotator:
    def __init__(self, pipeline: Pipeline, memory: Memory | None = None) -> None:
        self.pipeline, self.memory = pipeline, memory or LocalMemory()

    def __call__(self, examples: Sequence[Example]) -> list[Example]:
        texts = [text for example in examples for text in _texts(example)]
        found, annotated = iter(self.annotate(texts)), []
        for example in examples:
            question, *others = islice(found, 1 + len(example.documents))
            documents = tuple(replace(d, annotation=a) for d, a in zip(example.documents, others, strict=True))
            annotated.append(replace(example, annotation=question, documents=documents))
        return annotated

    def annotate(self, documents: Sequence[Document]) -> list[Annotation]:
        keys = [hashlib.blake2b(f"{d.sentences}{d.text}".encode(), digest_size=16).digest() for d in documents]
        known = {key: pickle.loads(value) for key, value in self.memory.recall(keys).items()}
        new = {key: document for key, document in zip(keys, documents, strict=True) if key not in known}
        pieces = {key: list(_pieces(document)) for key, document in new.items()}
        parsed = self._parse({new[key].text[start:end] for key, spans in pieces.items() for start, end in spans})
        for key, spans in pieces.items():
            known[key] = _joined([(start, parsed[new[key].text[start:end]]) for start, end in spans])
        self.memory.keep({key: pickle.dumps(known[key]) for key in new})
        return [known[key] for key in keys]

    def _parse(self, pieces: set[str]) -> dict[str, Parsed]:
        ordered, parsed = sorted(pieces, key=lambda piece: (len(piece), piece)), []
        for group in fill(list(map(len, ordered)), _BATCH_CHARACTERS):
            # Both libraries take a line break for a word or for the end of a sentence.
            parsed += self.pipeline([piece.replace("\n", " ").replace("\r", " ") for piece in ordered[group]])
        return dict(zip(ordered, parsed, strict=True))


def _texts(example: Example) -> Iterator[Document]:
    """The question, then each document; one of which no sentence will be read counts as empty."""
    yield Document(example.question, sentences=((0, len(example.question)),))
    read = {index for index, _ in example.selection}
    yield from (document if index in read else Document("") for index, document in enumerate(example.documents))


def _pieces(document: Document) -> Iterator[Span]:
    pieces = (piece for span in document.sentences for piece in in_pieces(document.text, span, LONGEST_PIECE))
    return ((start, end) for start, end in trimmed(document.text, pieces) if start < end)


def _joined(pieces: Sequence[tuple[int, Parsed]]) -> Annotation:
    words: list[Word] = []
    for offset, piece in pieces:
        first = len(words)
        words += [
            Word(start + offset, end + offset, pos, ROOT if head == ROOT else head + first, relation)
            for start, end, pos, head, relation in piece.words
        ]
    entities = (e._replace(start=e.start + at, end=e.end + at) for at, piece in pieces for e in piece.entities)
    return Annotation(tuple(words), tuple(entities), noun_phrases(words))


def noun_phrases(words: Sequence[Word]) -> tuple[Span, ...]:
    """Each noun with the modifiers that adjoin it. From dependencies, since only spaCy's English has a chunker."""

    def top(index: int) -> int:
        while (word := words[index]).head != ROOT and word.relation.partition(":")[0] in _MODIFIERS:
            index = word.head
        return index

    tops, phrases = list(map(top, range(len(words)))), []
    for index, word in enumerate(words):
        if word.pos in NOUNS and (tops[index] == index or words[tops[index]].pos not in NOUNS):
            first = last = index
            while first > 0 and tops[first - 1] == index:
                first -= 1
            while last + 1 < len(words) and tops[last + 1] == index:
                last += 1
            phrases.append((words[first].start, words[last].end))
    return tuple(phrases)
