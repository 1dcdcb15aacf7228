"""Long documents as passages, so that a method chooses among paragraphs and its encoders need not read whole books."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from hoptrail.records import Document, Example, Prediction
from hoptrail.text.sentences import BLANK_LINE, with_line_feeds

LONG_DOCUMENT = 2_000
PASSAGE = 700
"""Characters. A passage ends at a heading, at a paragraph break past half of this, or at a sentence past all of it."""


class Origin(NamedTuple):
    document: int
    sentence: int
    offset: int


@dataclass(frozen=True)
class Passages:
    example: Example
    """With passages in place of its long documents, or of a corpus."""
    origins: list[Origin]

    @classmethod
    def of(cls, example: Example) -> "Passages":
        parts = [part for index, document in enumerate(example.documents) for part in cut(document, index)]
        documents, origins = [passage for passage, _ in parts], [origin for _, origin in parts]
        if tuple(documents) == example.documents:
            return cls(example, origins)
        return cls(example.over(documents), origins)

    @classmethod
    def whole(cls, example: Example) -> "Passages":
        return cls(example, [Origin(index, 0, 0) for index in range(len(example.documents))])

    def restore(self, prediction: Prediction) -> Prediction:
        """Makes a prediction over the passages point into the original documents."""
        evidence = []
        for step in prediction.evidence:
            index, first, offset = self.origins[step.document]
            moved = {"start": step.start + offset, "end": step.end + offset}
            evidence.append(replace(step, document=index, sentence=first + step.sentence, **moved))  # type: ignore[arg-type]
        if prediction.document is not None:
            index, _, offset = self.origins[prediction.document]
            start, end = (None if at is None else at + offset for at in (prediction.start, prediction.end))
            prediction = replace(prediction, document=index, start=start, end=end)
        return replace(prediction, evidence=tuple(evidence))


class Searchable(Protocol):
    def search(self, example: Example) -> Passages: ...


def cut(document: Document, index: int) -> Iterator[tuple[Document, Origin]]:
    """A short document stays whole."""
    if len(document.text) <= LONG_DOCUMENT:
        yield document, Origin(index, 0, 0)
        return
    for first, stop in _cuts(document):
        spans = document.sentences[first:stop]
        offset = spans[0][0]
        shifted = tuple((start - offset, end - offset) for start, end in spans)
        passage = replace(
            document, text=document.text[offset : spans[-1][1]], sentences=shifted, annotation=None, speakers=()
        )
        yield passage, Origin(index, first, offset)


def _cuts(document: Document) -> Iterator[tuple[int, int]]:
    text, spans, first = with_line_feeds(document.text), document.sentences, 0
    for index in range(1, len(spans)):
        (previous, end), start = spans[index - 1], spans[index][0]
        length = end - spans[first][0]
        at_break = text.startswith("#", start) or (length >= PASSAGE / 2 and BLANK_LINE.search(text, end, start))
        if (at_break and not text.startswith("#", previous)) or length >= PASSAGE:  # A heading stays with what follows.
            yield first, index
            first = index
    if spans:
        yield first, len(spans)
