"""Finds input files, and streams their records into Ray Data in chunks."""

import os
import pickle
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from hoptrail.engine.cluster import Cluster
from hoptrail.engine.run_folder import MANIFEST, SHARDS, STATE
from hoptrail.engine.storage import File, Location
from hoptrail.errors import BadRecord, UsageError
from hoptrail.formats.containers import SUFFIXES, Raw, has_suffix, read_records
from hoptrail.records import Rejection

if TYPE_CHECKING:
    import ray.data

Paths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]
T = TypeVar("T")


class Chunk(NamedTuple):
    source: str
    records: list[Raw]
    covers: int = 0
    """About how many stored bytes of the source it accounts for, with the records that were skipped before it."""

    def reject(self, raw: Raw, error: BadRecord) -> Rejection:
        return Rejection(self.source, raw.position, f"{raw.place}: {error}", raw.content[:500].decode(errors="replace"))


def locations(paths: Paths) -> list[Location]:
    return [Location.of(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def visible_files(folder: Location, of_records: bool = True) -> list[File]:
    """Without hidden files and, among records, the `_SUCCESS` markers and work folders of other tools."""
    hidden = (".", "_") if of_records else "."
    return [
        file
        for file in folder.files()
        if not any(part.startswith(hidden) for part in file.location.relative_to(folder).split("/"))
    ]


def find_sources(paths: Paths, output: Location | None = None) -> list[File]:
    """Each file once, in the order given. A folder stands for its record files, or for the shards of `prepare`."""
    sources = []
    for place in locations(paths):
        if file := place.file():
            sources.append(file)
            continue
        if not place.is_folder():
            raise UsageError(f"{place}: no such file or folder")
        if (place / STATE).file():
            if not (place / MANIFEST).file():
                raise UsageError(f"{place}: the run that writes this folder has not finished")
            place /= SHARDS
        found = [
            file
            for file in visible_files(place)
            if has_suffix(file.location.name, SUFFIXES) and not (output and file.location.is_within(output))
        ]
        if not found:
            raise UsageError(f"{place}: holds no {', '.join(SUFFIXES)} file")
        sources += found
    if not sources:
        raise UsageError("no input was given")
    return list(dict.fromkeys(sources))


def records(source: Location, preparations: Sequence[dict[str, Any]] = ()) -> Iterator[Raw]:
    with source.open() as file:
        yield from read_records(file, str(source), preparations)


def in_chunks(source: str, raws: Iterable[Raw], size: int) -> Iterator[Chunk]:
    """Chunks of about `size` bytes."""
    chunk, total = [], 0
    for raw in raws:
        chunk.append(raw)
        total += len(raw.content)
        if total >= size:
            yield Chunk(source, chunk)
            chunk, total = [], 0
    if chunk:
        yield Chunk(source, chunk)


class Remainder:
    """The records of a source that are not yet `done`, in chunks of about `size` bytes."""

    def __init__(
        self, source: Location, preparations: Sequence[dict[str, Any]], done: Container[int], size: int
    ) -> None:
        self.source, self.preparations, self.done, self.size = source, preparations, done, size
        self.records = self._reached = 0

    def __iter__(self) -> Iterator[Chunk]:
        covered = 0
        for chunk in in_chunks(str(self.source), self._left(), self.size):
            yield chunk._replace(covers=self._reached - covered)
            covered = self._reached

    def _left(self) -> Iterator[Raw]:
        content = 0
        with self.source.open() as file:
            for raw in read_records(file, str(self.source), self.preparations):
                self.records, content = self.records + 1, content + len(raw.content)
                # Each overshoots: the position by what is read ahead, the content if compressed or shared by records.
                self._reached = max(self._reached, min(content, file.tell()))
                if raw.position not in self.done:
                    yield raw


def stream(
    sources: Sequence[T], read: Callable[[T], Iterable[Any]], size: int, cluster: Cluster, local: bool
) -> "ray.data.Dataset":
    """What `read` yields, in blocks of about `size` bytes that `unpack` opens. No record passes through the driver.

    `local` sources are read on this node, since no other may see them.
    """
    import ray.data

    def read_all(batch: dict[str, Any]) -> Iterator[dict[str, Any]]:
        return (pack(item) for source in unpack(batch) for item in read(source))

    blocks = min(len(sources), 16)
    listing = ray.data.from_items([{"item": pickle.dumps(s)} for s in sources], override_num_blocks=blocks)
    listing.context.target_max_block_size = size
    # A reader that reserved a CPU could be starved by the actors that it feeds.
    readers = ray.data.TaskPoolStrategy(size=min(blocks, max(2, cluster.cpus // 2)))
    where = cluster.here if local else None
    return listing.map_batches(read_all, batch_size=None, num_cpus=0, label_selector=where, compute=readers)


def pack(item: Any) -> dict[str, Any]:
    return {"item": [pickle.dumps(item)]}


def unpack(batch: dict[str, Any]) -> Iterator[Any]:
    return map(pickle.loads, batch["item"])
