"""The prepare job."""

import os
from collections.abc import Sequence
from typing import Any

from hoptrail.engine import batch_job, inputs
from hoptrail.engine.job_file import load_job
from hoptrail.engine.models import ModelSource
from hoptrail.engine.run_folder import SHARDS
from hoptrail.engine.storage import Location
from hoptrail.errors import UsageError
from hoptrail.formats import parse_raw
from hoptrail.formats.containers import Raw, shard_metadata
from hoptrail.methods import find_method
from hoptrail.records import EXAMPLE_SCHEMA, Example


class PrepareTask:
    kind = SHARDS
    worker_bytes, group_bytes = 8 << 20, 1 << 20

    def __init__(self, method: str) -> None:
        self.method = find_method(method)
        self.preparation = self.method.preparation
        self.schema = EXAMPLE_SCHEMA.with_metadata(shard_metadata(self.preparation))
        self.identity: dict[str, Any] = {"preparation": self.preparation}

    def check(self) -> None:
        """This task needs nothing but its input."""

    def start(self, threads: int) -> dict[str, Any]:
        return {}

    def parse(self, raw: Raw, source: str) -> Example:
        return parse_raw(raw, source, labels=True)

    def transform(self, examples: Sequence[Example]) -> list[dict[str, Any]]:
        return [self.method.annotate(example).to_row() for example in examples]


def prepare(
    inputs: inputs.Paths,
    out: str | os.PathLike[str],
    *,
    job: str | os.PathLike[str] | None = None,
    model: str | os.PathLike[str] | None = None,
    overwrite: bool = False,
    max_rejected: float = 0.05,
    workers: int | None = None,
) -> batch_job.Summary:
    """Writes Parquet shards for the method of a job file or of a model. `train` and `predict` accept the folder."""
    if job is not None and model is not None:
        raise UsageError("give a job file or a model, not both")
    method = ModelSource.find(model).manifest.method if job is None else load_job(job).method
    options = batch_job.Options(overwrite, max_rejected, workers, gpu=False)
    return batch_job.run(PrepareTask(method), inputs, Location.of(out), options, {"method": method})
