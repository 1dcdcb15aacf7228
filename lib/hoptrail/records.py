"""The records that pass through every method and job, and their Arrow schemas.

Text is never rewritten. Sentences, evidence and answers are character offsets into `Document.text`.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from typing import Any, Literal, NamedTuple

import pyarrow as pa

AnswerType = Literal["span", "yes", "no", "choice", "none"]
Span = tuple[int, int]
"""Start and end offsets in characters; the end is exclusive."""
Fact = tuple[int, int]
"""A sentence, as the index of its document and its index within that document."""


ROOT = -1


class Word(NamedTuple):
    start: int
    end: int
    pos: str = ""
    """A Universal Dependencies tag, such as NOUN."""
    head: int = ROOT
    """The index of the word that it depends on."""
    relation: str = ""


class Entity(NamedTuple):
    start: int
    end: int
    label: str


class Annotation(NamedTuple):
    """Of one text. What a method does not need is left empty."""

    words: tuple[Word, ...]
    entities: tuple[Entity, ...]
    noun_phrases: tuple[Span, ...]

    def to_row(self) -> dict[str, Any]:
        """Parallel lists, which Arrow converts and compresses far better than a list of objects."""
        words, entities = _columns(self.words, Word._fields), _columns(self.entities, Entity._fields)
        return {"words": words, "entities": entities, "noun_phrases": self.noun_phrases}

    @classmethod
    def from_row(cls, row: dict[str, Any] | None) -> "Annotation | None":
        if row is None:
            return None
        words, entities = map(Word, *row["words"].values()), map(Entity, *row["entities"].values())
        return cls(tuple(words), tuple(entities), tuple(map(tuple, row["noun_phrases"])))


def _columns(rows: Sequence[tuple[Any, ...]], names: Sequence[str]) -> dict[str, Sequence[Any]]:
    return dict(zip(names, zip(*rows, strict=True) if rows else [()] * len(names), strict=True))


@dataclass(frozen=True, slots=True)
class Document:
    text: str
    title: str = ""
    id: str | None = None
    sentences: tuple[Span, ...] = ()
    """A blank sentence of the input keeps its index, as an empty span."""
    annotation: Annotation | None = None
    speakers: tuple[str, ...] = ()
    """In a dialogue each sentence is an utterance, and this holds who said it, if that is known."""

    def sentence_at(self, offset: int) -> int:
        return bisect_right(self.sentences, offset, key=lambda span: span[0]) - 1

    def to_row(self) -> dict[str, Any]:
        row = {"id": self.id, "title": self.title, "text": self.text, "sentences": self.sentences}
        return row | {"speakers": self.speakers, "annotation": self.annotation and self.annotation.to_row()}

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> "Document":
        sentences, annotation = tuple(map(tuple, row["sentences"])), Annotation.from_row(row["annotation"])
        return cls(row["text"], row["title"], row["id"], sentences, annotation, tuple(row["speakers"]))


class Link(NamedTuple):
    """The utterance `child` responds to the utterance `parent`."""

    parent: int
    child: int
    relation: str | None = None


class Graph(NamedTuple):
    """Typed, directed edges as three parallel lists. The method that built it gives the nodes their meaning."""

    sources: list[int]
    targets: list[int]
    relations: list[int]
    nodes: Sequence[Sequence[int]] = ()
    """For nodes that are pieces of text: the document, start and end of each."""


@dataclass(frozen=True, slots=True)
class Example:
    question: str
    documents: tuple[Document, ...]
    id: str | None = None
    source: str | None = None
    position: int = 0
    answers: tuple[str, ...] = ()
    supporting_facts: tuple[Fact, ...] = ()
    graph: Graph | None = None
    choices: tuple[str, ...] = ()
    """If there are any, the answer is one of them."""
    annotation: Annotation | None = None
    """Of the question."""
    selected: tuple[Fact, ...] | None = None
    """The sentences worth reading, if not all are."""
    unanswerable: bool = False
    """Labelled as having no answer."""
    links: tuple[Link, ...] = ()
    """The gold links of its first document."""

    def unlabelled(self) -> "Example":
        return replace(self, answers=(), supporting_facts=(), unanswerable=False, links=())

    def over(self, documents: Sequence[Document]) -> "Example":
        """The same question over other documents, without anything that pointed into the old ones."""
        derived: dict[str, Any] = {"supporting_facts": (), "graph": None, "annotation": None, "selected": None}
        return replace(self, documents=tuple(documents), links=(), **derived)

    @property
    def selection(self) -> tuple[Fact, ...]:
        if self.selected is not None:
            return self.selected
        return tuple((i, at) for i, d in enumerate(self.documents) for at, (a, b) in enumerate(d.sentences) if a < b)

    @property
    def readable(self) -> list[int]:
        """The documents that hold any text."""
        return [i for i, document in enumerate(self.documents) if any(a < b for a, b in document.sentences)]

    @property
    def gold_documents(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(document for document, _ in self.supporting_facts))

    def to_row(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "source": self.source,
            "position": self.position,
            "question": self.question,
            "documents": [document.to_row() for document in self.documents],
            "answers": self.answers,
            "supporting_facts": self.supporting_facts,
            "graph": self.graph._asdict() if self.graph else None,
            "choices": self.choices,
            "selected": self.selected,
            "unanswerable": self.unanswerable,
            "links": [link._asdict() for link in self.links],
            "annotation": self.annotation and self.annotation.to_row(),
        }

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> "Example":
        return cls(
            id=row["id"],
            source=row["source"],
            position=row["position"],
            question=row["question"],
            documents=tuple(map(Document.from_row, row["documents"])),
            answers=tuple(row["answers"]),
            supporting_facts=tuple(map(tuple, row["supporting_facts"])),
            graph=Graph(**row["graph"]) if row["graph"] else None,
            choices=tuple(row["choices"]),
            unanswerable=row["unanswerable"],
            links=tuple(Link(**link) for link in row["links"]),
            selected=None if row["selected"] is None else tuple(map(tuple, row["selected"])),
            annotation=Annotation.from_row(row["annotation"]),
        )


@dataclass(frozen=True, slots=True)
class Evidence:
    document: int
    document_id: str | None
    title: str
    sentence: int
    start: int
    end: int
    text: str
    score: float

    @property
    def source(self) -> str:
        """The document, as a reader would name it."""
        named = " ".join(filter(None, [self.title, self.document_id and f"({self.document_id})"]))
        return named or f"Document {self.document}"


@dataclass(frozen=True, slots=True)
class Prediction:
    id: str | None
    question: str
    source: str | None
    position: int
    answer: str | None
    answer_type: AnswerType
    confidence: float
    document: int | None = None
    document_id: str | None = None
    start: int | None = None
    end: int | None = None
    evidence: tuple[Evidence, ...] = ()
    model: str | None = None
    speaker: str | None = None
    utterance: int | None = None
    links: tuple[Link, ...] = ()
    utterances: tuple[str, ...] = ()
    """Those that `utterance` and `links` count: of the answer's document, or else of the first."""

    def to_row(self) -> dict[str, Any]:
        row = {name: getattr(self, name) for name in PREDICTION_SCHEMA.names}
        return row | {"evidence": list(map(asdict, self.evidence)), "links": [link._asdict() for link in self.links]}

    def hops(self) -> list[list[Evidence]]:
        """The evidence, document by document."""
        return [list(steps) for _, steps in groupby(self.evidence, lambda step: step.document)]

    def around_answer(self, step: Evidence) -> tuple[str, str, str]:
        """A sentence's text before, in and after the answer."""
        first = last = 0
        if step.document == self.document and self.start is not None and self.end is not None:
            first, last = max(0, self.start - step.start), max(0, self.end - step.start)
        return step.text[:first], step.text[first:last], step.text[last:]

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> "Prediction":
        columns = {name: row[name] for name in PREDICTION_SCHEMA.names}
        columns["evidence"] = tuple(Evidence(**step) for step in row["evidence"])
        columns["links"] = tuple(Link(**link) for link in row["links"])
        columns["utterances"] = tuple(row["utterances"])
        return cls(**columns)


class Rejection(NamedTuple):
    source: str
    position: int
    reason: str
    record: str
    """The start of the record as it was read, to recognise it by."""


def _struct(**fields: pa.DataType) -> pa.StructType:
    return pa.struct(fields)


_TEXT, _INDEX = pa.string(), pa.int32()
_INDICES, _TEXTS = pa.list_(_INDEX), pa.list_(_TEXT)
_LINKS = pa.list_(_struct(parent=_INDEX, child=_INDEX, relation=_TEXT))
_ANNOTATION = _struct(
    words=_struct(start=_INDICES, end=_INDICES, pos=_TEXTS, head=_INDICES, relation=_TEXTS),
    entities=_struct(start=_INDICES, end=_INDICES, label=_TEXTS),
    noun_phrases=pa.list_(_INDICES),
)

EXAMPLE_SCHEMA = pa.schema(
    _struct(
        id=_TEXT,
        source=_TEXT,
        position=pa.int64(),
        question=_TEXT,
        documents=pa.list_(
            _struct(
                id=_TEXT, title=_TEXT, text=_TEXT, sentences=pa.list_(_INDICES), annotation=_ANNOTATION, speakers=_TEXTS
            )
        ),
        answers=_TEXTS,
        supporting_facts=pa.list_(_INDICES),
        graph=_struct(sources=_INDICES, targets=_INDICES, relations=_INDICES, nodes=pa.list_(_INDICES)),
        choices=_TEXTS,
        unanswerable=pa.bool_(),
        links=_LINKS,
        selected=pa.list_(_INDICES),
        annotation=_ANNOTATION,
    )
)

PREDICTION_SCHEMA = pa.schema(
    _struct(
        id=_TEXT,
        question=_TEXT,
        source=_TEXT,
        position=pa.int64(),
        answer=_TEXT,
        answer_type=_TEXT,
        confidence=pa.float64(),
        document=_INDEX,
        document_id=_TEXT,
        start=_INDEX,
        end=_INDEX,
        evidence=pa.list_(
            _struct(
                document=_INDEX,
                document_id=_TEXT,
                title=_TEXT,
                sentence=_INDEX,
                start=_INDEX,
                end=_INDEX,
                text=_TEXT,
                score=pa.float64(),
            )
        ),
        model=_TEXT,
        speaker=_TEXT,
        utterance=_INDEX,
        links=_LINKS,
        utterances=_TEXTS,
    )
)

REJECTION_SCHEMA = pa.schema(_struct(source=_TEXT, position=pa.int64(), reason=_TEXT, record=_TEXT))
