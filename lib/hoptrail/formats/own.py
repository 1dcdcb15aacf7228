"""hoptrail's own records: `{"id": ..., "question": ..., "documents": [{"title": ..., "text": ...}]}`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hoptrail.errors import BadRecord
from hoptrail.formats import fields
from hoptrail.records import Document, Example
from hoptrail.text.sentences import split_sentences

KEY = "documents"


def parse(record: Mapping[str, Any], labels: bool) -> Example:
    documents = []
    for index, given in enumerate(fields.items(record[KEY], f'"{KEY}"')):
        try:
            documents.append(document(given))
        except BadRecord as error:
            raise BadRecord(f"document {index}: {error}") from error
    fields.check_size([given.text for given in documents])
    split = [replace(given, sentences=given.sentences or split_sentences(given.text)) for given in documents]
    return fields.example(record, split, labels)


def document(given: Any) -> Document:
    if isinstance(given, Document):
        return given
    if not isinstance(given, Mapping):
        return Document(fields.text(given, "a document"))
    given = fields.lower_keys(given)
    title, name = (fields.label(given.get(key), f'"{key}"') for key in ("title", "id"))
    return Document(fields.text(fields.required(given, "text"), '"text"'), title or "", name)
