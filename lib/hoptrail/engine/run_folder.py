"""The layout of a run folder, and the record of what is already done in it.

Output is written in parts, each created at most once. A part's footer lists the input records that it holds, so a
result and the note that it exists become durable in one write.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel

from hoptrail.engine.storage import Location
from hoptrail.errors import HoptrailError
from hoptrail.formats.containers import Raw

FORMAT = 1
Kind = Literal["predictions", "shards"]
PREDICTIONS: Kind = "predictions"
SHARDS: Kind = "shards"
REJECTED, MANIFEST, STATE = "rejected", "manifest.json", "_state/run.json"
EMPTY_PART = f"{'0' * 16}-{0:012d}-{0:06d}-{0:03d}.parquet"
"""Gives a run without rows a schema to read."""

_PART = re.compile(r"(?P<source>[0-9a-f]{16})-\d{12,}-(?P<generation>\d{6,})-\d{3,}\.parquet")
_FOOTER = "hoptrail.records"


class SourceState(BaseModel):
    size: int
    modified: int
    records: int | None = None
    """None until every record is in a part or rejected."""
    rejected: int = 0
    parts: int = 0


class State(BaseModel):
    format: int = FORMAT
    kind: Kind
    identity: dict[str, Any] | None
    """All that the rows depend on besides their input. None while the folder is being cleared."""
    sources: dict[str, SourceState] = {}

    def write(self, folder: Location) -> None:
        (folder / STATE).write(self.model_dump_json().encode())


def read_state(folder: Location) -> State | None:
    if not (folder / STATE).file():
        return None
    try:
        fields = json.loads((folder / STATE).read())
        if fields["format"] != FORMAT:
            raise HoptrailError(
                f"{folder}: run format {fields['format']} is newer than this hoptrail reads; upgrade it"
            )
        return State.model_validate(fields)
    except (ValueError, KeyError, TypeError) as error:
        raise HoptrailError(f"{folder / STATE}: damaged") from error


def content_digest(raw: Raw) -> str:
    return hashlib.blake2b(raw.content, digest_size=8).hexdigest()


def source_key(source: str) -> str:
    return hashlib.blake2b(source.encode(errors="surrogateescape"), digest_size=8).hexdigest()


def part_name(source: str, first: int, generation: int, number: int = 0) -> str:
    """For the chunk that starts at position `first`, in the run that holds this generation of the lock."""
    return f"{source_key(source)}-{first:012d}-{generation:06d}-{number:03d}.parquet"


def is_part(location: Location) -> bool:
    return bool(_PART.fullmatch(location.name))


def parts_by_source(folder: Location) -> dict[str, list[Location]]:
    """Under each `source_key`, oldest first."""
    found: dict[str, list[tuple[int, Location]]] = {}
    for file in folder.files(recursive=False):
        if match := _PART.fullmatch(file.location.name):
            found.setdefault(match["source"], []).append((int(match["generation"]), file.location))
    return {key: [part for _, part in sorted(parts)] for key, parts in found.items()}


def encode_part(rows: Sequence[Mapping[str, Any]], schema: pa.Schema, raws: Iterable[Raw] = ()) -> bytes:
    sink = pa.BufferOutputStream()
    with pq.ParquetWriter(sink, schema, compression="zstd") as writer:
        writer.write_table(pa.Table.from_pylist(rows, schema))
        writer.add_key_value_metadata({_FOOTER: json.dumps([(raw.position, content_digest(raw)) for raw in raws])})
    return sink.getvalue().to_pybytes()


def held_records(part: Location) -> dict[int, str]:
    """The position and content digest of each input record in a part."""
    with part.open() as file:
        try:
            return dict(json.loads(pq.read_metadata(file).metadata[_FOOTER.encode()]))
        except (ValueError, KeyError, TypeError) as error:
            raise HoptrailError(f"{part}: damaged; delete it and run the command again") from error


def first_rejection(folder: Location) -> str | None:
    for file in (folder / REJECTED).files()[:1]:
        with file.location.open() as opened:
            row = pq.read_table(opened).slice(0, 1).to_pylist()[0]
        return f"{row['source']} {row['reason']}"
    return None


def done_records(parts: Sequence[Location]) -> dict[int, str]:
    """The records in one source's parts.

    A run that stalled past its lease can land one last part after its successor has started. Where two parts overlap
    the later is removed, and what it alone held is done again.
    """
    done: dict[int, str] = {}
    with ThreadPoolExecutor(16) as pool:
        for part, held in zip(
            parts, pool.map(lambda part: held_records(part) if part.file() else {}, parts), strict=True
        ):
            if done.keys().isdisjoint(held):
                done |= held
            else:
                part.delete()
    return done
