"""Predictions in the shapes that leaderboards and spreadsheets take."""

import csv
import io
import json
from collections.abc import Callable, Iterable
from typing import Any

from hoptrail.errors import HoptrailError
from hoptrail.records import PREDICTION_SCHEMA, Prediction

_COLUMNS = [name for name in PREDICTION_SCHEMA.names if name != "utterances"]  # A cell cannot hold a long dialogue.


def _by_id(predictions: Iterable[Prediction]) -> dict[str, Prediction]:
    found: dict[str, Prediction] = {}
    for prediction in predictions:
        if prediction.id is None or prediction.id in found:
            fault = "has no id" if prediction.id is None else f'repeats the id "{prediction.id}"'
            place = f"{prediction.source} record {prediction.position}"
            raise HoptrailError(f"{place} {fault}, and this format is keyed by id; export as jsonl or csv")
        found[prediction.id] = prediction
    return found


def to_hotpot(predictions: Iterable[Prediction]) -> str:
    found = _by_id(predictions)
    answers = {key: prediction.answer or "" for key, prediction in found.items()}
    facts = {key: [[step.title, step.sentence] for step in prediction.evidence] for key, prediction in found.items()}
    return json.dumps({"answer": answers, "sp": facts}) + "\n"


def to_squad(predictions: Iterable[Prediction]) -> str:
    return json.dumps({key: prediction.answer or "" for key, prediction in _by_id(predictions).items()}) + "\n"


def to_jsonl(predictions: Iterable[Prediction]) -> str:
    # Some readers also end a line at these three.
    breaks = str.maketrans({mark: f"\\u{ord(mark):04x}" for mark in "\x85\u2028\u2029"})
    return "".join(json.dumps(p.to_row(), ensure_ascii=False).translate(breaks) + "\n" for p in predictions)


def to_csv(predictions: Iterable[Prediction]) -> str:
    output = io.StringIO()
    output.write("\ufeff")  # Excel reads a file without this mark in a legacy encoding.
    writer = csv.writer(output)
    writer.writerow(_COLUMNS)
    for prediction in predictions:
        trail = "\n".join(f"{step.title}: {step.text}" if step.title else step.text for step in prediction.evidence)
        links = "\n".join(f"{a} → {b} {relation or ''}".strip() for a, b, relation in prediction.links)
        row = prediction.to_row() | {"evidence": trail, "links": links}
        writer.writerow(_cell(row[name]) for name in _COLUMNS)
    return output.getvalue()


def _cell(value: Any) -> Any:
    """A spreadsheet would run text that starts like a formula."""
    risky = isinstance(value, str) and (
        value.lstrip().startswith(tuple("=+-@＝＋－＠")) or value.startswith(("\t", "\r"))
    )
    return f"'{value}" if risky else value


EXPORTERS: dict[str, Callable[[Iterable[Prediction]], str]] = {
    "hotpot": to_hotpot,
    "squad": to_squad,
    "jsonl": to_jsonl,
    "csv": to_csv,
}
