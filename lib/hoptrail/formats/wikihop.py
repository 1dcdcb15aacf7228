"""WikiHop and MedHop (QAngaroo): a query, untitled supports, and candidates to choose among."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from hoptrail.errors import BadRecord
from hoptrail.formats import fields, own
from hoptrail.records import Example

KEY = "supports"
MOST_CANDIDATES = 1_000


def parse(record: Mapping[str, Any], labels: bool) -> Example:
    candidates = fields.items(fields.required(record, "candidates"), '"candidates"')
    if len(candidates) > MOST_CANDIDATES:
        raise BadRecord(f"{len(candidates):,} candidates; the limit is {MOST_CANDIDATES:,}")
    choices = (fields.label(candidate, "a candidate") or "" for candidate in candidates)
    question = record["question"] if "question" in record else fields.required(record, "query")
    example = own.parse({**record, "question": question, own.KEY: record[KEY]}, labels)
    return replace(example, choices=tuple(dict.fromkeys(choice for choice in choices if choice.strip())))
