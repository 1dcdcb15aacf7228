"""SQuAD and the sets that copy its shape, such as CMRC and DuReader-robust. Answers are matched by text."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from hoptrail.formats import fields, own
from hoptrail.records import Example

KEY = "context"


def parse(record: Mapping[str, Any], labels: bool) -> Example:
    example = own.parse({**record, own.KEY: [{"title": record.get("title"), "text": record[KEY]}]}, labels)
    (document,) = example.documents
    for text, start in placed_answers(record) if labels and not example.supporting_facts else ():
        if start >= 0 and document.text.startswith(text, start):  # Many published offsets are wrong.
            facts = [(0, at) for at, (a, b) in enumerate(document.sentences) if a < start + len(text) and start < b]
            return replace(example, supporting_facts=tuple(facts))
    return example


def placed_answers(record: Mapping[str, Any]) -> Iterator[tuple[str, int]]:
    """Each answer that has an offset, as given."""
    given = record.get("answers")
    if isinstance(given, Mapping) and given.get("answer_start") is not None:
        given = [{"text": text, "answer_start": at} for text, at in fields.columns(given, "text", "answer_start")]
    for answer in given if isinstance(given, list) else ():
        match answer:
            case {"text": text, "answer_start": int(start)} if text := fields.label(text, "an answer"):
                yield text, start


def flatten(article: Any) -> Iterator[Any]:
    """One record for each question of an article or a dialogue. Anything else is passed on as it is."""
    match article:
        case {"qas": [*questions], **shared}:
            yield from (shared | qa if isinstance(qa, dict) else qa for qa in questions)
        case {"paragraphs": [{"qas": list()}, *_] as paragraphs}:
            for paragraph in paragraphs:
                match paragraph:
                    case {"qas": [*questions]}:
                        shared = {"title": article.get("title"), KEY: paragraph.get(KEY)}
                        yield from (shared | qa if isinstance(qa, dict) else qa for qa in questions)
                    case _:
                        yield paragraph
        case _:
            yield article
