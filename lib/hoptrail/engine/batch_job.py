"""Runs a task over input files: resumable, and with every record written exactly once."""

import json
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from hoptrail.engine import inputs, pipeline, resume, run_folder
from hoptrail.engine.chunk_writer import Task
from hoptrail.engine.cluster import connect, plain_errors
from hoptrail.engine.lock import Claim, Lock
from hoptrail.engine.run_folder import MANIFEST, REJECTED, State
from hoptrail.engine.storage import File, Location
from hoptrail.engine.versions import versions
from hoptrail.errors import HoptrailError, UsageError

_FRUITLESS_PASSES = 5  # Until Ray notices that a node is gone, a pass can be placed on it again.


@dataclass(frozen=True)
class Options:
    overwrite: bool = False
    max_rejected: float = 0.05
    workers: int | None = None
    gpu: bool | None = None
    """None uses GPUs if the cluster has any."""

    def __post_init__(self) -> None:
        if not 0 <= self.max_rejected <= 1:
            raise UsageError("max_rejected is a share of the records, from 0 to 1")
        if self.workers is not None and self.workers < 1:
            raise UsageError("workers must be at least 1")


@dataclass(frozen=True)
class Summary:
    output: str
    records: int
    written: int
    rejected: int
    new: int
    """The rows that this call wrote."""
    seconds: float
    first_rejection: str | None

    def __str__(self) -> str:
        earlier = f" ({self.written - self.new:,} from earlier runs)" if self.new < self.written else ""
        text = (
            f"{self.records:,} records: {self.written:,} written{earlier}, {self.rejected:,} rejected, in {self.output}"
        )
        return f"{text}\nFirst rejected: {self.first_rejection}" if self.first_rejection else text


class TooManyRejected(HoptrailError):
    """The run is complete and its good rows are kept."""

    def __init__(self, summary: Summary, share: float, limit: float) -> None:
        super().__init__(
            f"{share:.1%} of the records were rejected, over the limit of {limit:.1%}; see {summary.output}/{REJECTED}"
        )
        self.summary = summary


def run(task: Task, paths: inputs.Paths, output: Location, options: Options) -> Summary:
    started, sources = time.time(), inputs.find_sources(paths, output)
    complete = resume.is_complete(output, task, sources, options.overwrite)
    if not complete:
        _complete(task, sources, output, options)
    manifest = json.loads((output / MANIFEST).read())
    summary = Summary(
        str(output),
        **manifest["counts"],
        new=0 if complete else manifest["timings"]["written"],
        seconds=time.time() - started,
        first_rejection=manifest["first_rejection"],
    )
    # The folder may also hold the rows of files that this call was not given.
    given = {str(file.location) for file in sources}
    rejected, records = (
        sum(s[key] for s in manifest["inputs"] if s["source"] in given) for key in ("rejected", "records")
    )
    if rejected > options.max_rejected * records:
        raise TooManyRejected(summary, rejected / records, options.max_rejected)
    return summary


def _complete(task: Task, sources: Sequence[File], output: Location, options: Options) -> None:
    """After the loss of a worker, a new pass resumes from the durable parts, with a pool that fits what is left."""
    started, rows = time.time(), list[int]()
    while True:
        with Lock(output) as claim:
            resumption = resume.plan(output, task, sources, options.overwrite)
            rows.append(resumption.rows())
            try:
                tally = _run_pass(task, resumption, claim, options)
            except pipeline.WorkerLost as error:
                if rows.count(rows[-1]) >= _FRUITLESS_PASSES:
                    raise HoptrailError(
                        f"{output}: {error} on each try; memory may be short, so lower --workers"
                    ) from error
                print(f"Resuming, since {error}.", file=sys.stderr)
                continue
            _settle(task, resumption.state, claim, tally)
            description = task.describe(output) | {"workers": tally.worker}
            return _write_manifest(task, resumption.state, output, description, started, rows[0])


def _run_pass(task: Task, resumption: resume.Resumption, claim: Claim, options: Options) -> pipeline.Tally:
    if not resumption.pending:
        return pipeline.Tally()
    task.check()
    with connect() as cluster, plain_errors():
        size = sum(source.file.size for source in resumption.pending)
        pool = pipeline.Pool.choose(task, size, cluster, options.workers, options.gpu)
        if pool.workers > 1:
            task.share(cluster)
        resume.begin(claim.output, task, resumption)
        tally = pipeline.process(task, resumption.pending, claim, cluster, pool)
    tally.worker |= {"count": pool.workers, "threads": pool.threads}
    return tally


def _settle(task: Task, state: State, claim: Claim, tally: pipeline.Tally) -> None:
    """Checks the parts against the input, and marks the sources as done."""
    output = claim.output
    claim.check()
    parts = run_folder.parts_by_source(output / task.kind)
    for name, records in tally.records.items():
        own = parts.get(run_folder.source_key(name), [])
        if len(run_folder.done_records(own)) + tally.rejected[name] != records:
            raise HoptrailError(f"{output}: the rows for {name} do not add up to its records; run the command again")
        source = state.sources[name]
        source.records, source.rejected, source.parts = records, tally.rejected[name], len(own)
    if not parts:
        (output / task.kind / run_folder.EMPTY_PART).write(run_folder.encode_part([], task.schema))
    (output / REJECTED).make_folder()
    state.write(output)


def _write_manifest(
    task: Task, state: State, output: Location, description: dict[str, Any], started: float, earlier_rows: int
) -> None:
    sources = [
        {"source": name, **source.model_dump(include={"size", "records", "rejected"})}
        for name, source in state.sources.items()
    ]
    records, rejected = (sum(source[key] for source in sources) for key in ("records", "rejected"))
    manifest = {
        "format": run_folder.FORMAT,
        "kind": task.kind,
        "counts": {"records": records, "written": records - rejected, "rejected": rejected},
        "first_rejection": run_folder.first_rejection(output),
        "inputs": sources,
        "settings": task.identity,
        **description,
        "versions": versions(),
        "timings": {
            "started": datetime.fromtimestamp(started, UTC).isoformat(timespec="seconds"),
            "seconds": round(time.time() - started, 2),
            "written": records - rejected - earlier_rows,
        },
    }
    (output / MANIFEST).write(json.dumps(manifest, indent=1).encode() + b"\n")
