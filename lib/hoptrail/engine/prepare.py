"""The prepare job."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from hoptrail.engine import batch_job, inputs
from hoptrail.engine.cluster import Cluster
from hoptrail.engine.job_file import load_job
from hoptrail.engine.models import ModelSource
from hoptrail.engine.run_folder import SHARDS
from hoptrail.engine.shared_memory import SharedMemory
from hoptrail.engine.storage import Location
from hoptrail.errors import UsageError
from hoptrail.formats import parse_raw
from hoptrail.formats.containers import Raw, shard_metadata
from hoptrail.methods import Recipe
from hoptrail.records import EXAMPLE_SCHEMA, Example


class PrepareTask:
    kind = SHARDS

    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.preparations = recipe, [recipe.shards]
        self.schema = EXAMPLE_SCHEMA.with_metadata(shard_metadata(recipe.shards))
        self.identity: dict[str, Any] = {"preparation": recipe.shards}
        self.annotates = recipe.preparation.annotates_with is not None
        self.worker_bytes, self.group_bytes = (512 << 10, 128 << 10) if self.annotates else (8 << 20, 1 << 20)
        self.memory: SharedMemory | None = None

    def check(self) -> None:
        self.recipe.preparation.check(training=True)

    def share(self, cluster: Cluster) -> None:
        self.memory = SharedMemory(cluster) if self.annotates else None

    def start(self, threads: int) -> dict[str, Any]:
        import ray

        gpu = self.annotates and bool(ray.get_gpu_ids())
        self.prepare = self.recipe.preparation.start(True, self.memory, gpu)
        return {"device": "cuda" if gpu else "cpu"}

    def parse(self, raw: Raw, source: str) -> Example:
        return parse_raw(raw, source, labels=True)

    def transform(self, examples: Sequence[Example]) -> list[dict[str, Any]]:
        return [example.to_row() for example in self.prepare(examples)]

    def describe(self, output: Location) -> dict[str, Any]:
        return {"method": self.recipe.method}


def prepare(
    inputs: inputs.Paths,
    out: str | os.PathLike[str],
    *,
    job: str | os.PathLike[str] | None = None,
    overrides: Sequence[str] | Mapping[str, Any] = (),
    model: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
    max_rejected: float = 0.05,
    workers: int | None = None,
    gpu: bool | None = None,
) -> batch_job.Summary:
    """Writes Parquet shards for the method of a job file or of a model. `train` and `predict` accept the folder."""
    if job is not None and model is not None:
        raise UsageError("give a job file or a model, not both")
    if overrides and job is None:
        raise UsageError("settings can be changed only in a job file; add --job")
    recipe = ModelSource.find(model).manifest if job is None else load_job(job, overrides)
    annotator = recipe.preparation.annotates_with
    options = batch_job.Options(overwrite, max_rejected, workers, gpu if annotator and annotator.can_use_gpu else False)
    return batch_job.run(PrepareTask(recipe), inputs, Location.of(out), options)
