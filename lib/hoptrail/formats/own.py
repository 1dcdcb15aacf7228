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
    documents = [_document(given, index) for index, given in enumerate(fields.items(record[KEY], f'"{KEY}"'))]
    fields.check_size([document.text for document in documents])
    split = [replace(document, sentences=document.sentences or split_sentences(document.text)) for document in documents]
    return fields.example(record, split, labels)


def _document(given: Any, index: int) -> Document:
    if isinstance(given, Document):
        return given
    try:
        if not isinstance(given, Mapping):
            return Document(fields.text(given, "it"))
        title, name = (fields.label(given.get(key), f'"{key}"') for key in ("title", "id"))
        return Document(fields.text(fields.required(given, "text"), '"text"'), title or "", name)
    except BadRecord as error:
        raise BadRecord(f"document {index}: {error}") from error
