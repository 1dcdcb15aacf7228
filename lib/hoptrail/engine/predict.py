"""The predict job."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, get_args

from hoptrail.engine import batch_job, inputs
from hoptrail.engine.cluster import Cluster
from hoptrail.engine.corpus import Corpus
from hoptrail.engine.models import Files, ModelSource, build
from hoptrail.engine.run_folder import PREDICTIONS
from hoptrail.engine.storage import Location
from hoptrail.errors import UsageError
from hoptrail.formats import parse_raw
from hoptrail.formats.containers import Raw
from hoptrail.methods.calibration import Policy
from hoptrail.nn.hub import Precision
from hoptrail.records import PREDICTION_SCHEMA, Example
from hoptrail.text.passages import Passages


class PredictTask:
    kind, schema = PREDICTIONS, PREDICTION_SCHEMA

    def __init__(self, source: ModelSource, precision: Precision, policy: Policy, corpus: Corpus | None) -> None:
        self.source, self.precision, self.policy, self.corpus = source, precision, policy, corpus
        self.preparation = source.manifest.shards
        self.identity: dict[str, Any] = {"model": source.digest[:16], "precision": precision, **asdict(policy)}
        self.identity["corpus"] = corpus and corpus.manifest.version
        # A question alone is as much work as one that brings sixty times its size in documents.
        self.worker_bytes, self.group_bytes = (4 << 10, 1 << 10) if corpus else (256 << 10, 64 << 10)
        self.files: Files = {}

    def check(self) -> None:
        self.files = self.source.read()
        self.source.fetch_encoders()
        self.source.manifest.preparation.check(training=False)

    def share(self, cluster: Cluster) -> None:
        """Its actors have nothing to tell each other."""

    def start(self, threads: int) -> dict[str, Any]:
        import torch

        torch.set_num_threads(threads)
        self.model = build(self.source.manifest, self.files, None, self.precision)
        self.passages = self.corpus.open().search if self.corpus else Passages.of
        if self.model.device.type == "cuda":
            self.group_bytes *= 32
        return {"device": self.model.device.type, "precision": self.model.precision}

    def parse(self, raw: Raw, source: str) -> Example:
        return parse_raw(raw, source, labels=False, documents=self.corpus is None)

    def transform(self, examples: Sequence[Example]) -> list[dict[str, Any]]:
        predictions = self.model.predict(list(map(self.passages, examples)), self.policy)
        return [prediction.to_row() for prediction in predictions]


def predict(
    inputs: inputs.Paths,
    out: str | os.PathLike[str],
    model: str | os.PathLike[str] | None = None,
    *,
    corpus: str | os.PathLike[str] | None = None,
    min_confidence: float = 0.0,
    always_answer: bool = False,
    precision: Precision = "auto",
    overwrite: bool = False,
    max_rejected: float = 0.05,
    workers: int | None = None,
    gpu: bool | None = None,
    latest: str | os.PathLike[str] | None = None,
) -> batch_job.Summary:
    """Answers every question of the inputs into a run folder. Called again, it does only what is left.

    With `corpus`, an index, documents are searched for and not read from the records.
    `latest` names a file that is pointed at `out` once the run is complete and within `max_rejected`.
    """
    if precision not in get_args(Precision):
        raise UsageError(f'unknown precision "{precision}" (known: {", ".join(get_args(Precision))})')
    output, source = Location.of(out), ModelSource.find(model)
    pointer = None if latest is None else _pointer(Location.of(latest))
    description: dict[str, Any] = {}
    description["model"] = {"name": source.name, "method": source.manifest.method, "sha256": source.digest}
    options = batch_job.Options(overwrite, max_rejected, workers, gpu)
    searched = None if corpus is None else Corpus.find(corpus)
    description["corpus"] = searched and {"index": str(searched.folder), "documents": searched.manifest.documents}
    task = PredictTask(source, precision, Policy(min_confidence, always_answer), searched)
    summary = batch_job.run(task, inputs, output, options, description)
    if pointer:
        pointer.write(json.dumps({"run": str(output)}).encode() + b"\n")
    return summary


def _pointer(place: Location) -> Location:
    if place.is_folder() or (
        (file := place.file()) and (file.size > 4_096 or not place.read().startswith(b'{"run": '))
    ):
        raise UsageError(f"{place}: exists and is not a pointer to a run; choose another --latest")
    return place
