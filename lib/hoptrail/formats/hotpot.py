"""HotpotQA and 2WikiMultihopQA, as their authors publish them and as Hugging Face `datasets` saves them."""

from collections.abc import Mapping
from typing import Any

from hoptrail.errors import BadRecord
from hoptrail.formats import fields
from hoptrail.records import Document, Example
from hoptrail.text.sentences import join_sentences

KEY = "context"


def parse(record: Mapping[str, Any], labels: bool) -> Example:
    context = record[KEY]
    if isinstance(context, Mapping):
        context = fields.columns(context, "title", "content" if "content" in context else "sentences")
    documents = []
    for paragraph in fields.items(context, f'"{KEY}"'):
        match paragraph:
            case [title, [*sentences]]:
                text, spans = join_sentences([fields.text(sentence, "a sentence") for sentence in sentences])
                documents.append(Document(text, fields.label(title, "a title") or "", None, spans))
            case _:
                raise BadRecord(f'each item of "{KEY}" must be a title and a list of sentences')
    fields.check_size([document.text for document in documents])
    return fields.example(record, documents, labels)
