"""MuSiQue. Its support is whole paragraphs, so for training the sentence that holds each step's answer stands in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from hoptrail.formats import fields, own
from hoptrail.records import Document, Example, Fact

KEY = "paragraphs"


def parse(record: Mapping[str, Any], labels: bool) -> Example:
    documents = [
        {"title": given.get("title"), "text": fields.required(given, "paragraph_text")}
        if isinstance(given, Mapping)
        else given
        for given in fields.items(record[KEY], f'"{KEY}"')
    ]
    example = own.parse({**record, own.KEY: documents}, labels)
    if not labels:
        return example
    return replace(example, supporting_facts=tuple(dict.fromkeys(_facts(record, example.documents))))


def _facts(record: Mapping[str, Any], documents: Sequence[Document]) -> Iterator[Fact]:
    for step in fields.items(record.get("question_decomposition") or [], '"question_decomposition"'):
        match step:
            case {"paragraph_support_idx": int(index), "answer": str(answer)} if 0 <= index < len(documents):
                text, spans = documents[index].text, documents[index].sentences
                holding = [at for at, (start, end) in enumerate(spans) if answer in text[start:end]]
                yield from ((index, at) for at in (holding or range(len(spans)))[:1])
