"""The predict job."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import pyarrow as pa
import pyarrow.dataset

from hoptrail.engine import batch_job, inputs
from hoptrail.engine.cluster import Cluster
from hoptrail.engine.corpus import Corpus
from hoptrail.engine.models import Choice
from hoptrail.engine.run_folder import PREDICTIONS
from hoptrail.engine.storage import Location
from hoptrail.errors import UsageError
from hoptrail.formats import parse_raw
from hoptrail.formats.containers import Raw
from hoptrail.methods.calibration import Policy
from hoptrail.nn.hub import Precision, check_precision
from hoptrail.records import PREDICTION_SCHEMA, Example


class PredictTask:
    kind, schema = PREDICTIONS, PREDICTION_SCHEMA

    def __init__(self, choice: Choice, precision: Precision, policy: Policy, corpus: Corpus | None) -> None:
        self.choice, self.precision, self.policy, self.corpus = choice, precision, policy, corpus
        self.preparations = [source.manifest.shards for source in choice.sources.values()]
        models = " ".join(source.digest[:16] for source in choice.sources.values())
        self.identity: dict[str, Any] = {"model": models, "precision": precision, **asdict(policy)}
        self.identity["corpus"] = corpus and corpus.manifest.version
        # A question alone is as much work as one that brings sixty times its size in documents.
        self.worker_bytes, self.group_bytes = (4 << 10, 1 << 10) if corpus else (256 << 10, 64 << 10)

    def check(self) -> None:
        if len(self.choice.sources) == 1:  # Of the shipped models, most inputs need only one.
            (source,) = self.choice.sources.values()
            source.manifest.preparation.check(training=False)
            source.fetch_encoders()

    def share(self, cluster: Cluster) -> None:
        """Its actors have nothing to tell each other."""

    def start(self, threads: int) -> dict[str, Any]:
        import torch

        from hoptrail.nn.precision import best_device, resolve

        torch.set_num_threads(threads)
        self.model, device = self.choice.load(None, self.precision), best_device()
        self.index = self.corpus.open() if self.corpus else None
        if device.type == "cuda":
            self.group_bytes *= 32
        return {"device": device.type, "precision": resolve(self.precision, device)}

    def parse(self, raw: Raw, source: str) -> Example:
        return parse_raw(raw, source, labels=False, documents=self.corpus is None)

    def transform(self, examples: Sequence[Example]) -> list[dict[str, Any]]:
        return [prediction.to_row() for prediction in self.model.predict(examples, self.policy, self.index)]

    def describe(self, output: Location) -> dict[str, Any]:
        """`model` is the one that answered most."""
        folder, counts = output / self.kind, Counter[str]()
        if len(self.choice.sources) > 1:
            with folder.errors():
                for batch in pa.dataset.dataset(folder.path, filesystem=folder.filesystem).to_batches(["model"]):
                    counts.update(batch["model"].to_pylist())
        used = [self.choice.sources[name] for name, _ in counts.most_common()] or [*self.choice.sources.values()][:1]
        models = [{"name": source.name, "method": source.manifest.method, "sha256": source.digest} for source in used]
        corpus = self.corpus and {"index": str(self.corpus.folder), "documents": self.corpus.manifest.documents}
        return {"model": models[0], "models": models, "corpus": corpus}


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
    check_precision(precision)
    output, choice = Location.of(out), Choice.of(model)
    pointer = None if latest is None else _pointer(Location.of(latest))
    options = batch_job.Options(overwrite, max_rejected, workers, gpu)
    searched = None if corpus is None else Corpus.find(corpus)
    task = PredictTask(choice, precision, Policy(min_confidence, always_answer), searched)
    summary = batch_job.run(task, inputs, output, options)
    if pointer:
        pointer.write(json.dumps({"run": str(output)}).encode() + b"\n")
    return summary


def _pointer(place: Location) -> Location:
    if place.is_folder() or (
        (file := place.file()) and (file.size > 4_096 or not place.read().startswith(b'{"run": '))
    ):
        raise UsageError(f"{place}: exists and is not a pointer to a run; choose another --latest")
    return place
