"""The jobs that read a finished run: evaluate, export and report. They need no Ray."""

import json
import os
from collections.abc import Iterator, Sequence
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from hoptrail.engine import inputs
from hoptrail.engine.run_folder import MANIFEST, PREDICTIONS, read_state
from hoptrail.engine.storage import File, Location
from hoptrail.errors import BadRecord, HoptrailError, UsageError
from hoptrail.evaluation import scores
from hoptrail.evaluation.report import render
from hoptrail.evaluation.scorers import SCORERS
from hoptrail.evaluation.summary import score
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
    return score(guesses, _read_golds(inputs.find_sources(gold)), scorer)


def export(run: str | os.PathLike[str], format: str, out: str | os.PathLike[str]) -> None:
    """Writes a run's predictions as one hotpot, squad, jsonl or csv file."""
    if format not in EXPORTERS:
        raise UsageError(f'unknown format "{format}" (known: {", ".join(EXPORTERS)})')
    predictions = read_predictions(run)
    _target(out, Location.of(run)).write(EXPORTERS[format](predictions).encode())


def report(run: str | os.PathLike[str], out: str | os.PathLike[str], gold: inputs.Paths | None = None) -> None:
    """Writes one self-contained HTML page of a run's trails. With `gold`, it also holds scores and plots."""
    folder, predictions = Location.of(run), list(read_predictions(run))
    sources = [] if gold is None else inputs.find_sources(gold)
    target = _target(out, folder, sources)
    rejected = json.loads((folder / MANIFEST).read())["counts"]["rejected"]
    target.write(render(folder.name, predictions, rejected, _read_golds(sources) if sources else None).encode())


def _read_golds(sources: Sequence[File]) -> list[scores.Gold]:
    golds = []
    for source in sources:
        for raw in inputs.records(source.location):
            try:
                golds.append(scores.Gold.parse(decode(raw)))
            except BadRecord as error:
                raise HoptrailError(f"{source.location} {raw.place}: {error}") from error
    return golds


def _target(out: str | os.PathLike[str], run: Location, also_read: Sequence[File] = ()) -> Location:
    target, state = Location.of(out), read_state(run)
    own = target == run / MANIFEST or (target.is_within(run) and target.parent != run)
    if own or (state and str(target) in state.sources) or any(file.location == target for file in also_read):
        raise UsageError(f"{target}: belongs to the run or is one of its inputs; choose another --out")
    return target
