"""The inspect job. It streams its input in this process."""

from collections.abc import Mapping
from typing import Any

from hoptrail.engine import inputs
from hoptrail.errors import BadRecord
from hoptrail.evaluation.inspection import Inspection
from hoptrail.formats import decode, fields, format_of, parse_raw


def inspect(paths: inputs.Paths) -> dict[str, Any]:
    """Every problem in the records' labels, each with its place; and counts, lengths, question types and overlap."""
    inspection = Inspection()
    for source in inputs.find_sources(paths):
        for raw in inputs.records(source.location):
            place = f"{source.location} {raw.place}"
            try:
                record = decode(raw)
                alone = isinstance(record, Mapping) and not format_of(fields.lower_keys(record))
                example = parse_raw(raw, str(source.location), labels=True, documents=not alone)
                inspection.add(place, record, example)
            except BadRecord as error:
                inspection.report(place, "unusable record", str(error))
    return inspection.summary()
