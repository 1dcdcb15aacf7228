"""Labelled examples: read by Ray Data, split among the workers, and cut into a stage's batches."""

import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

import pyarrow as pa

from hoptrail.engine import inputs
from hoptrail.engine.cluster import Cluster
from hoptrail.engine.job_file import Job
from hoptrail.engine.shared_memory import SharedMemory
from hoptrail.engine.storage import File
from hoptrail.errors import BadRecord, HoptrailError
from hoptrail.formats import parse_raw
from hoptrail.records import EXAMPLE_SCHEMA, Example

if TYPE_CHECKING:
    import ray.data

    from hoptrail.methods.stage import Stage

_CHUNK_BYTES, _ANNOTATED_CHUNK_BYTES = 4 << 20, 1 << 20
_SHUFFLED_TOGETHER = 4_096
_WITH_REASON = EXAMPLE_SCHEMA.append(pa.field("reason", pa.string()))


def read_examples(sources: Sequence[File], job: Job, cluster: Cluster, limit: int | None) -> "ray.data.Dataset":
    from ray.data.expressions import col

    memory = SharedMemory(cluster) if job.preparation.annotates_with else None
    size = _ANNOTATED_CHUNK_BYTES if memory else _CHUNK_BYTES

    def read(source: File) -> Iterator[inputs.Chunk]:
        raws = islice(inputs.records(source.location, [job.shards]), limit)
        return inputs.in_chunks(str(source.location), raws, size)

    def parse(batch: dict[str, Any]) -> pa.Table:
        rows, prepared, plain = [], list[Example](), list[Example]()
        for chunk in inputs.unpack(batch):
            for raw in chunk.records:
                try:
                    (prepared if raw.prepared else plain).append(parse_raw(raw, chunk.source, labels=True))
                except BadRecord as error:
                    rows.append({"reason": f"{chunk.source} {chunk.reject(raw, error).reason}"})
        if plain:  # Shards need no annotator.
            prepared += job.preparation.start(True, memory)(plain)
        return pa.Table.from_pylist([example.to_row() for example in prepared] + rows, _WITH_REASON)

    local = any(source.location.is_local for source in sources)
    dataset = inputs.stream(sources, read, size, cluster, local).map_batches(parse, batch_size=None)
    dataset = dataset.materialize()
    if not (total := dataset.count()):
        raise HoptrailError(f"{sources[0].location}: holds no records")
    rejected = dataset.filter(expr=col("reason").is_not_null()).materialize()
    if count := rejected.count():
        summary = f"{count:,} of {total:,} records are unusable, such as {rejected.take(1)[0]['reason']}"
        if count > job.max_rejected * total or count == total:
            raise HoptrailError(summary)
        print(f"Left out: {summary}", file=sys.stderr)
        dataset = dataset.filter(expr=col("reason").is_null()).materialize()
    return dataset


class Shard(NamedTuple):
    """One worker's examples."""

    iterator: "ray.data.DataIterator"
    size: int

    def groups(self) -> Iterator[list[Example]]:
        for table in self.iterator.iter_batches(batch_size=_SHUFFLED_TOGETHER, batch_format="pyarrow"):
            yield [Example.from_row(row) for row in table.to_pylist()]

    def batches(
        self, stage: "Stage", earlier: Sequence["Stage"], size: int, seed: str, skip: int
    ) -> Iterator[tuple[list[Any], int]]:
        """One epoch's batches, each with the count of rows used so far. The same seed and `skip` resume it exactly."""
        rows = 0
        for group in self.groups():
            dealt = deal(list(filter(stage.learns_from, group)), size, Random(f"{seed} {rows}"))
            for number, examples in enumerate(dealt, 1):
                used = rows + number * len(group) // len(dealt)
                if used > skip and (samples := _samples(stage, examples, earlier, Random(f"{seed} {used}"))):
                    yield samples, used
            rows += len(group)


def deal(examples: list[Example], size: int, random: Random) -> list[list[Example]]:
    """Random batches that each get their share of long texts, so that workers wait little for each other."""

    def length(example: Example) -> float:
        read = example.gold_documents or example.readable
        return sum(len(example.documents[index].text) for index in read) * random.uniform(0.8, 1.2)

    ordered, count = sorted(examples, key=length), -(-len(examples) // size)
    rounds = [ordered[at * count : (at + 1) * count][:: -1 if at % 2 else 1] for at in range(size)]
    batches = [[e for own in rounds for e in own[number : number + 1]] for number in range(count)]
    return random.sample(batches, count)


def _samples(stage: "Stage", examples: list[Example], earlier: Sequence["Stage"], random: Random) -> list[Any]:
    try:
        return stage.samples(examples, earlier, random)
    except BadRecord:  # A question that this stage's encoder cannot read.
        return (
            [s for example in examples for s in _samples(stage, [example], earlier, random)]
            if len(examples) > 1
            else []
        )
