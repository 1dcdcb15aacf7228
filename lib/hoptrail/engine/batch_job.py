"""Runs a task over input files with Ray Data: resumable, and with every record written exactly once."""

import json
import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from typing import Any, NamedTuple

from hoptrail.engine import inputs, resume, run_folder
from hoptrail.engine.chunk_writer import ChunkWriter, Report, Task
from hoptrail.engine.cluster import Cluster, connect, plain_errors
from hoptrail.engine.lock import Claim, Lock
from hoptrail.engine.progress import Display, Update
from hoptrail.engine.run_folder import MANIFEST, REJECTED, State
from hoptrail.engine.storage import Location
from hoptrail.engine.versions import versions
from hoptrail.errors import HoptrailError, UsageError

_CHUNKS_PER_WORKER = 32
_LARGEST_CHUNK = 4 << 20
_WORKER_MEMORY = 2 << 30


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


class _Read(NamedTuple):
    """A reader's last word on a source."""

    source: str
    records: int


@dataclass
class _Tally:
    records: dict[str, int]
    rejected: Counter[str]
    written: int = 0
    worker: dict[str, Any] | None = None


def run(task: Task, paths: inputs.Paths, output: Location, options: Options, description: dict[str, Any]) -> Summary:
    """`description` goes into the manifest."""
    started, new = time.time(), 0
    sources = inputs.find_sources(paths, output)
    if not resume.is_complete(output, task, sources, options.overwrite):
        with Lock(output) as claim:
            resumption = resume.plan(output, task, sources, options.overwrite)
            tally = _Tally({}, Counter())
            if resumption.pending:
                task.check()
                with connect() as cluster, plain_errors():
                    sizing = _Sizing.choose(task, resumption.pending, cluster, options)
                    resume.begin(output, task, resumption)
                    _process(task, resumption.pending, claim, cluster, sizing, tally)
                description = description | {
                    "workers": {"count": sizing.workers, "threads": sizing.threads, **(tally.worker or {})}
                }
            _finish(task, resumption.state, claim, tally, description, started)
            new = tally.written
    manifest = json.loads((output / MANIFEST).read())
    summary = Summary(
        str(output),
        **manifest["counts"],
        new=new,
        seconds=time.time() - started,
        first_rejection=manifest["first_rejection"],
    )
    # Judged on this call's inputs, so that a growing output neither hides a bad night nor fails for an old one.
    given = {str(file.location) for file in sources}
    own = [source for source in manifest["inputs"] if source["source"] in given]
    if (rejected := sum(s["rejected"] for s in own)) > options.max_rejected * (
        records := sum(s["records"] for s in own)
    ):
        raise TooManyRejected(summary, rejected / records, options.max_rejected)
    return summary


class _Sizing(NamedTuple):
    workers: int
    threads: int
    gpu: bool
    chunk_bytes: int
    total_bytes: int

    @classmethod
    def choose(cls, task: Task, pending: Sequence[resume.Pending], cluster: Cluster, options: Options) -> "_Sizing":
        gpu = cluster.gpus > 0 if options.gpu is None else options.gpu
        # An autoscaled pool grows as nodes arrive, so one worker is enough to begin.
        cluster.require(1 if cluster.autoscaled else options.workers or 1, gpu)
        total = sum(source.file.size for source in pending)
        room = cluster.gpus if gpu else min(cluster.cpus, cluster.memory // _WORKER_MEMORY)
        workers = options.workers or max(1, min(room, math.ceil(total / task.worker_bytes)))
        # Single-threaded actors are the fastest use of a CPU. Fewer actors share out the rest of a private machine.
        threads = max(1, min(8, cluster.cpus // workers)) if cluster.private else 1
        chunk = min(max(total // (workers * _CHUNKS_PER_WORKER), task.group_bytes * (16 if gpu else 1)), _LARGEST_CHUNK)
        return cls(workers, threads, gpu, chunk, total)


def _process(
    task: Task, pending: Sequence[resume.Pending], claim: Claim, cluster: Cluster, sizing: _Sizing, tally: _Tally
) -> None:
    import ray.data

    preparation, size = task.preparation, sizing.chunk_bytes

    def read(source: resume.Pending) -> Iterator[inputs.Chunk | _Read]:
        # The same chunks on every try, since `parts` holds only what earlier runs wrote.
        done, place, counter = run_folder.done_records(source.parts), source.file.location, count()
        counted = zip(inputs.records(place, preparation), counter, strict=False)
        yield from inputs.in_chunks(str(place), (raw for raw, _ in counted if raw.position not in done), size)
        yield _Read(str(place), next(counter))

    dataset = inputs.stream(
        pending, read, size, cluster, local=any(source.file.location.is_local for source in pending)
    )
    execution = dataset.context.execution_options
    execution.preserve_order = False
    execution.resource_limits = execution.resource_limits.copy(object_store_memory=(64 << 20) * sizing.workers)
    dataset = dataset.map_batches(
        ChunkWriter,
        fn_constructor_args=(task, claim, sizing.threads),
        compute=ray.data.ActorPoolStrategy(min_size=1, max_size=sizing.workers, initial_size=sizing.workers),
        batch_size=None,
        num_cpus=0 if sizing.gpu else 1,
        num_gpus=int(sizing.gpu),
    )
    read_bytes = 0
    with Display() as display:
        for batch in dataset.iter_batches(batch_size=None):
            for item in (item for items in inputs.unpack(batch) for item in items):
                if isinstance(item, Report):
                    tally.written, tally.worker, read_bytes = (
                        tally.written + item.written,
                        item.worker,
                        read_bytes + item.size,
                    )
                    tally.rejected[item.source] += item.rejected
                    detail = f"{tally.written:,} written, {tally.rejected.total():,} rejected"
                    display.show(Update(task.kind, min(0.99, read_bytes / sizing.total_bytes), detail))
                else:
                    tally.records[item.source] = item.records


def _finish(task: Task, state: State, claim: Claim, tally: _Tally, description: dict[str, Any], started: float) -> None:
    """Checks the parts against the input, and writes the manifest last."""
    output = claim.output
    claim.check()
    parts = run_folder.parts_by_source(output / task.kind)
    for name, records in tally.records.items():
        own = parts.get(run_folder.source_key(name), [])
        if len(run_folder.done_records(own)) + tally.rejected[name] != records:
            raise HoptrailError(
                f"{output}: the rows written for {name} do not add up to its records; run the command again"
            )
        source = state.sources[name]
        source.records, source.rejected, source.parts = records, tally.rejected[name], len(own)
    if not parts:
        (output / task.kind / run_folder.EMPTY_PART).write(run_folder.encode_part([], task.schema))
    (output / REJECTED).make_folder()
    state.write(output)

    records, rejected = (
        sum(getattr(source, key) for source in state.sources.values()) for key in ("records", "rejected")
    )
    manifest = {
        "format": run_folder.FORMAT,
        "kind": task.kind,
        "counts": {"records": records, "written": records - rejected, "rejected": rejected},
        "first_rejection": run_folder.first_rejection(output),
        "inputs": [
            {"source": name, **s.model_dump(include={"size", "records", "rejected"})}
            for name, s in state.sources.items()
        ],
        "settings": task.identity,
        **description,
        "versions": versions(),
        "timings": {
            "started": datetime.fromtimestamp(started, UTC).isoformat(timespec="seconds"),
            "seconds": round(time.time() - started, 2),
            "written": tally.written,
        },
    }
    (output / MANIFEST).write(json.dumps(manifest, indent=1).encode() + b"\n")
