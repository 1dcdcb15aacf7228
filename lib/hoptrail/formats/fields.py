"""Checks on single fields, and the limits on a record's size."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from hoptrail.errors import BadRecord
from hoptrail.records import Document, Example, Fact

LONGEST_QUESTION = 5_000
MOST_DOCUMENTS = 10_000
MOST_CHARACTERS = 5_000_000
"""In all the documents of one record."""


def lower_keys(record: Mapping[Any, Any]) -> Mapping[Any, Any]:
    """Column names in any letter case. One that is already lower case wins."""
    return {key.strip().lower(): value for key, value in record.items() if isinstance(key, str)} | dict(record)


def missing(record: Mapping[Any, Any], key: str) -> BadRecord:
    if key in record:
        return BadRecord(f'"{key}" is null')
    found = ", ".join(ascii(str(name)[:30]).replace("'", '"') for name in list(record)[:10])
    return BadRecord(f'no "{key}" key (found {found or "none"})')


def required(record: Mapping[str, Any], key: str) -> Any:
    if record.get(key) is None:
        raise missing(record, key)
    return record[key]


def text(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise BadRecord(f"{what} must be text, not {_kind(value)}")
    try:
        value.encode()
    except UnicodeEncodeError as error:
        raise BadRecord(f"{what} holds half of a surrogate pair at character {error.start}") from error
    return value


def label(value: Any, what: str) -> str | None:
    """An id, a title or an answer, which tables often hold as a number. A float 7.0 was the integer 7."""
    if value is None or value != value:  # NaN is how pandas writes a missing value.
        return None
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value).removesuffix(".0")
    return text(value, what)


def items(value: Any, what: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise BadRecord(f"{what} must be a list, not {_kind(value)}")
    return value


def question(record: Mapping[str, Any]) -> str:
    value = text(required(record, "question"), '"question"')
    if not value.strip():
        raise BadRecord("the question is blank")
    if len(value) > LONGEST_QUESTION:
        raise BadRecord(f"the question has {len(value):,} characters; the limit is {LONGEST_QUESTION:,}")
    return value


def answers(record: Mapping[str, Any]) -> tuple[str, ...]:
    if record.get("answerable") is False:  # MuSiQue keeps the answer that its paragraphs no longer give.
        return ()
    given = record.get("answers") if record.get("answers") is not None else record.get("answer")
    if isinstance(given, Mapping):  # SQuAD as Hugging Face `datasets` saves it.
        given = required(given, "text")
    listed = [
        *(given if isinstance(given, list | tuple) else [given]),
        *items(record.get("answer_aliases") or [], "aliases"),
    ]
    values = (label(required(value, "text") if isinstance(value, Mapping) else value, "an answer") for value in listed)
    return tuple(dict.fromkeys(value for value in values if value))


def check_size(texts: Sequence[str]) -> None:
    if len(texts) > MOST_DOCUMENTS:
        raise BadRecord(f"{len(texts):,} documents; the limit is {MOST_DOCUMENTS:,} for one question")
    if (total := sum(map(len, texts))) > MOST_CHARACTERS:
        raise BadRecord(f"{total:,} characters of documents; the limit is {MOST_CHARACTERS:,} for one question")


def named_facts(record: Mapping[str, Any]) -> list[tuple[str | int, int]]:
    """Supporting facts as given: a document's title or index, and a sentence's index."""
    given = record.get("supporting_facts") or []
    if isinstance(given, Mapping):
        given = columns(given, "title", "sent_id")
    facts = []
    for fact in items(given, '"supporting_facts"'):
        match fact:
            case [str() | int() as document, int() as sentence] | {
                "document": str() | int() as document,
                "sentence": int() as sentence,
            }:
                facts.append((document, sentence))
            case _:
                raise BadRecord("a supporting fact must be a document's title or index and a sentence's index")
    return facts


def supporting_facts(record: Mapping[str, Any], documents: Sequence[Document]) -> tuple[Fact, ...]:
    """The facts that these documents hold. The public sets name some that they do not."""
    places: dict[str | int, int] = {}
    for index, document in enumerate(documents):
        places[index] = index
        places.setdefault(document.title, index)
    facts = ((places[name], sentence) for name, sentence in named_facts(record) if name in places)
    return tuple(dict.fromkeys(fact for fact in facts if 0 <= fact[1] < len(documents[fact[0]].sentences)))


def columns(table: Mapping[str, Any], *names: str) -> list[tuple[Any, ...]]:
    """Rows from parallel lists, the way Hugging Face `datasets` saves a list of objects."""
    lists = [items(required(table, name), f'"{name}"') for name in names]
    if len(set(map(len, lists))) > 1:
        raise BadRecord(f"the lists {' and '.join(names)} differ in length")
    return list(zip(*lists, strict=True))


def identifier(record: Mapping[str, Any]) -> str | None:
    return label(record.get("id") if record.get("id") is not None else record.get("_id"), "the id")


def is_labelled(record: Mapping[str, Any]) -> bool:
    return record.get("answers") is not None or record.get("answer") is not None


def example(record: Mapping[str, Any], documents: Sequence[Document], labels: bool) -> Example:
    plain = Example(question(record), tuple(documents), identifier(record))
    if not labels:
        return plain
    given, facts = answers(record), supporting_facts(record, documents)
    return replace(plain, answers=given, supporting_facts=facts, unanswerable=is_labelled(record) and not given)


def _kind(value: Any) -> str:
    names = {dict: "an object", list: "a list", str: "text", type(None): "null", bool: "true or false"}
    return names.get(type(value), "a number" if isinstance(value, int | float) else type(value).__name__)
