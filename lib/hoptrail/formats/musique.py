"""MuSiQue. Its support is whole paragraphs, so it gives no supporting sentences."""

from collections.abc import Mapping
from typing import Any

from hoptrail.formats import fields, own
from hoptrail.records import Example

KEY = "paragraphs"


def parse(record: Mapping[str, Any], labels: bool) -> Example:
    documents = [
        {"title": given.get("title"), "text": fields.required(given, "paragraph_text")}
        if isinstance(given, Mapping)
        else given
        for given in fields.items(record[KEY], f'"{KEY}"')
    ]
    return own.parse({**record, own.KEY: documents}, labels)
