"""One pass of Ray Data over the records that are left: readers feed chunks to a pool of actors."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hoptrail.engine import inputs, run_folder
from hoptrail.engine.chunk_writer import ChunkWriter, Report, Task
from hoptrail.engine.cluster import Cluster
from hoptrail.engine.lock import Claim
from hoptrail.engine.progress import Display, Update
from hoptrail.engine.resume import Pending
from hoptrail.errors import HoptrailError

_CHUNKS_PER_WORKER = 64
_LARGEST_CHUNK = 4 << 20
_MOST_GROUPS = 64
_WORKER_MEMORY = 2 << 30


class WorkerLost(HoptrailError):
    """An actor or its node died."""


class Pool(NamedTuple):
    workers: int
    threads: int
    gpu: bool

    @classmethod
    def choose(cls, task: Task, size: int, cluster: Cluster, workers: int | None, gpu: bool | None) -> "Pool":
        """For `size` bytes of input. `workers` is a ceiling, except on a cluster that can grow to meet it."""
        gpu = cluster.gpus > 0 if gpu is None else gpu
        cluster.require(1, gpu)
        room = max(1, cluster.gpus if gpu else cluster.cpus)
        if workers is None:
            workers = max(1, min(room, cluster.memory // _WORKER_MEMORY, math.ceil(size / task.worker_bytes)))
        elif not cluster.autoscaled:
            workers = min(workers, room)
        # Single-threaded actors are the fastest use of a CPU. Fewer actors share out the rest of a private machine.
        return cls(workers, max(1, min(8, cluster.cpus // workers)) if cluster.private else 1, gpu)


@dataclass
class Tally:
    records: dict[str, int] = field(default_factory=dict)
    rejected: Counter[str] = field(default_factory=Counter)
    worker: dict[str, Any] = field(default_factory=dict)


class _Read(NamedTuple):
    """A reader's last word on a source."""

    source: str
    records: int


def process(task: Task, pending: Sequence[Pending], claim: Claim, cluster: Cluster, pool: Pool) -> Tally:
    from ray import exceptions

    total, tally, written, read = sum(source.file.size for source in pending), Tally(), 0, 0
    size = max(total // (pool.workers * _CHUNKS_PER_WORKER), task.group_bytes * (32 if pool.gpu else 1))
    largest = min(_LARGEST_CHUNK, task.group_bytes * _MOST_GROUPS)
    try:
        with Display() as display:
            for item in _results(task, pending, claim, cluster, pool, min(size, largest)):
                if isinstance(item, HoptrailError):
                    raise item
                if isinstance(item, _Read):
                    tally.records[item.source] = item.records
                    continue
                written, read, tally.worker = written + item.written, read + item.size, item.worker
                tally.rejected[item.source] += item.rejected
                detail = f"{written:,} written, {tally.rejected.total():,} rejected"
                display.show(Update(task.kind, min(0.99, read / total), detail))
    except (
        exceptions.RayActorError,
        exceptions.WorkerCrashedError,
        exceptions.NodeDiedError,
        exceptions.ObjectLostError,
        exceptions.OutOfMemoryError,
    ) as error:
        raise WorkerLost(f"a worker was lost ({type(error).__name__})") from error
    return tally


def _results(
    task: Task, pending: Sequence[Pending], claim: Claim, cluster: Cluster, pool: Pool, size: int
) -> Iterator[Report | _Read | HoptrailError]:
    import ray.data

    preparations = task.preparations

    def read(source: Pending) -> Iterator[inputs.Chunk | _Read]:
        # The same chunks on every try, since `parts` holds only what earlier passes wrote.
        left = inputs.Remainder(source.file.location, preparations, run_folder.done_records(source.parts), size)
        yield from left
        yield _Read(str(left.source), left.records)

    dataset = inputs.stream(pending, read, size, cluster, any(source.file.location.is_local for source in pending))
    execution = dataset.context.execution_options
    execution.preserve_order = False
    execution.resource_limits = execution.resource_limits.copy(object_store_memory=(64 << 20) * pool.workers)
    dataset = dataset.map_batches(
        ChunkWriter,
        fn_constructor_args=(task, claim, pool.threads),
        compute=ray.data.ActorPoolStrategy(min_size=1, max_size=pool.workers, initial_size=pool.workers),
        batch_size=1,  # One chunk. Ray refuses to give a GPU without a size.
        num_cpus=0 if pool.gpu else 1,
        num_gpus=int(pool.gpu),
        # An actor that Ray restarts keeps its chunks, and waits for ever if its node is gone and the rest are full.
        max_restarts=0,
    )
    for batch in dataset.iter_batches(batch_size=None):
        for items in inputs.unpack(batch):
            yield from items
