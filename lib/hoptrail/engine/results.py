"""The jobs that read a finished run: evaluate and export. They need no Ray."""

import json
import os
from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from hoptrail.engine import inputs
from hoptrail.engine.run_folder import MANIFEST, PREDICTIONS, read_state
from hoptrail.engine.storage import Location
from hoptrail.errors import BadRecord, HoptrailError, UsageError
from hoptrail.evaluation import scores
from hoptrail.evaluation.scorers import SCORERS
from hoptrail.formats import decode
from hoptrail.formats.export import EXPORTERS
from hoptrail.records import Prediction


def read_predictions(run: str | os.PathLike[str]) -> Iterator[Prediction]:
    """A finished run's predictions, by source and position."""
    folder = Location.of(run)
    if not (state := read_state(folder)) or state.kind != PREDICTIONS:
        raise UsageError(f"{folder}: not a folder written by `hoptrail predict`")
    if not (folder / MANIFEST).file():
        raise HoptrailError(f"{folder}: the run has not finished; run its command again")
    with folder.errors():
        try:
            table = pq.read_table((folder / PREDICTIONS).path, filesystem=folder.filesystem)
        except pa.ArrowInvalid as error:
            raise HoptrailError(f"{folder / PREDICTIONS}: {str(error).splitlines()[0]}") from error
    ordered = table.sort_by([("source", "ascending"), ("position", "ascending")])
    return (Prediction.from_row(row) for batch in ordered.to_batches(4_096) for row in batch.to_pylist())


def evaluate(predictions: str | os.PathLike[str], gold: inputs.Paths, scorer: str | None = None) -> dict[str, Any]:
    """Scores a run folder, or an official prediction file, from 0 to 100."""
    if scorer is not None and scorer not in SCORERS:
        raise UsageError(f'unknown scorer "{scorer}" (known: {", ".join(SCORERS)})')
    place = Location.of(predictions)
    if place.file():
        try:
            guesses = scores.official_guesses(json.loads(place.read()))
        except ValueError as error:
            raise HoptrailError(f"{place}: not a HotpotQA or SQuAD prediction file ({error})") from error
    else:
        guesses = [scores.Guess.of(prediction) for prediction in read_predictions(predictions)]
    golds = []
    for source in inputs.find_sources(gold):
        for raw in inputs.records(source.location):
            try:
                golds.append(scores.Gold.parse(decode(raw)))
            except BadRecord as error:
                raise HoptrailError(f"{source.location} {raw.place}: {error}") from error
    return scores.score(guesses, golds, scorer)


def export(run: str | os.PathLike[str], format: str, out: str | os.PathLike[str]) -> None:
    """Writes a run's predictions as one hotpot, squad, jsonl or csv file."""
    if format not in EXPORTERS:
        raise UsageError(f'unknown format "{format}" (known: {", ".join(EXPORTERS)})')
    folder, target, predictions = Location.of(run), Location.of(out), read_predictions(run)
    state = read_state(folder)
    own = target == folder / MANIFEST or (target.is_within(folder) and target.parent != folder)
    if own or (state and str(target) in state.sources):
        raise UsageError(f"{target}: belongs to the run or is one of its inputs; choose another --out")
    target.write(EXPORTERS[format](predictions).encode())
