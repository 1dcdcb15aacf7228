"""The predict job."""

import json
import os
from collections.abc import Sequence
from typing import Any, get_args

from hoptrail.engine import batch_job, inputs
from hoptrail.engine.models import Files, ModelSource, build
from hoptrail.engine.run_folder import PREDICTIONS
from hoptrail.engine.storage import Location
from hoptrail.errors import UsageError
from hoptrail.methods import find_method
from hoptrail.nn.hub import Precision
from hoptrail.records import PREDICTION_SCHEMA, Example


class PredictTask:
    kind, schema, labels = PREDICTIONS, PREDICTION_SCHEMA, False
    worker_bytes, group_bytes = 256 << 10, 64 << 10

    def __init__(self, source: ModelSource, precision: Precision) -> None:
        self.source, self.precision = source, precision
        self.preparation = find_method(source.manifest.method).preparation
        self.identity: dict[str, Any] = {"model": source.digest[:16], "precision": precision}
        self.files: Files = {}

    def check(self) -> None:
        self.files = self.source.read()
        self.source.fetch_encoders()

    def start(self, threads: int) -> dict[str, Any]:
        import torch

        torch.set_num_threads(threads)
        self.model = build(self.source.manifest, self.files, None, self.precision)
        if self.model.device.type == "cuda":
            self.group_bytes *= 32
        return {"device": self.model.device.type, "precision": self.model.precision}

    def transform(self, examples: Sequence[Example]) -> list[dict[str, Any]]:
        return [prediction.to_row() for prediction in self.model.predict(examples)]


def predict(
    inputs: inputs.Paths,
    out: str | os.PathLike[str],
    model: str | os.PathLike[str] | None = None,
    *,
    precision: Precision = "auto",
    overwrite: bool = False,
    max_rejected: float = 0.05,
    workers: int | None = None,
    gpu: bool | None = None,
    latest: str | os.PathLike[str] | None = None,
) -> batch_job.Summary:
    """Answers every question of the inputs into a run folder. Called again, it does only what is left.

    `latest` names a file that is pointed at `out` once the run is complete and within `max_rejected`.
    """
    if precision not in get_args(Precision):
        raise UsageError(f'unknown precision "{precision}" (known: {", ".join(get_args(Precision))})')
    output, source = Location.of(out), ModelSource.find(model)
    pointer = None if latest is None else _pointer(Location.of(latest))
    description = {"model": {"name": source.name, "method": source.manifest.method, "sha256": source.digest}}
    options = batch_job.Options(overwrite, max_rejected, workers, gpu)
    summary = batch_job.run(PredictTask(source, precision), inputs, output, options, description)
    if pointer:
        pointer.write(json.dumps({"run": str(output)}).encode() + b"\n")
    return summary


def _pointer(place: Location) -> Location:
    if place.is_folder() or (
        (file := place.file()) and (file.size > 4_096 or not place.read().startswith(b'{"run": '))
    ):
        raise UsageError(f"{place}: exists and is not a pointer to a run; choose another --latest")
    return place
