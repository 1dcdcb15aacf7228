"""Input formats, recognised from each record's keys."""

import json
from collections.abc import Mapping
from dataclasses import replace
from types import ModuleType
from typing import Any

from hoptrail.errors import BadRecord
from hoptrail.formats import dialogue, hotpot, musique, own, squad, wikihop
from hoptrail.formats.containers import Raw
from hoptrail.formats.fields import lower_keys, missing
from hoptrail.records import Example


def format_of(record: Mapping[str, Any]) -> ModuleType | None:
    """The module that parses this record."""
    if record.get(own.KEY) is None and any(record.get(key) is not None for key in dialogue.KEYS):
        return dialogue
    context = squad if isinstance(record.get(squad.KEY), str) else hotpot
    return next((form for form in (own, context, musique, wikihop) if record.get(form.KEY) is not None), None)


def parse_record(record: Any, source: str | None, position: int, labels: bool, documents: bool = True) -> Example:
    """Without `labels`, no label is looked at. Without `documents`, they are left for a search to supply."""
    if not isinstance(record, Mapping):
        raise BadRecord(f"a record must be an object with a question and documents, not {type(record).__name__}")
    known = lower_keys(record)
    if not documents and "question" in known:
        known = {**known, own.KEY: []}
    if form := format_of(known):
        return replace(form.parse(known, labels), source=source, position=position)
    if "question" in known:
        raise BadRecord(f"{missing(record, own.KEY)}; give the question documents, or search an index with --corpus")
    raise missing(record, "question")


def parse_raw(raw: Raw, source: str, labels: bool, documents: bool = True) -> Example:
    record = decode(raw)
    if not raw.prepared:
        return parse_record(record, source, raw.position, labels, documents)
    example = Example.from_row(record)
    return example if labels else example.unlabelled()


def decode(raw: Raw) -> Any:
    if raw.fault:
        raise BadRecord(raw.fault)
    try:
        return json.loads(raw.content.decode("utf-8"), strict=False)
    except UnicodeDecodeError as error:
        raise BadRecord(f"not UTF-8 (byte {error.start}); save the file as UTF-8") from error
    except json.JSONDecodeError as error:
        raise BadRecord(f"not valid JSON ({error.msg}, column {error.pos + 1})") from error
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"not readable JSON ({str(error)[:80]})") from error
