"""Streams the records of a JSON array or of a JSON Lines, Parquet or CSV file, without understanding them."""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, BinaryIO, NamedTuple

import ijson
import pyarrow as pa
import pyarrow.parquet as pq

from hoptrail.errors import BadRecord, HoptrailError
from hoptrail.formats import sheets
from hoptrail.formats.squad import flatten

SUFFIXES = (".json", ".jsonl", ".ndjson", ".parquet", *sheets.SUFFIXES)
SHARD_KEY = b"hoptrail.shard"
"""Parquet metadata that marks prepared examples and says how they were made."""
SHARD_FORMAT = 1
DAMAGE = (ijson.JSONError, UnicodeError, pa.ArrowInvalid, gzip.BadGzipFile, zlib.error, EOFError)
_BUFFER = 1 << 16
_JSON = re.compile(rb'\s*\[?\s*\{\s*"')
_INDENTED = re.compile(rb"\{[ \t]*[\r\n]")
_DATA = rb'\{\s*("version"\s*:[^,]*,\s*)?"data"\s*:\s*'
_ARRAYS = {
    "item": re.compile(rb"\["),
    "data.item": re.compile(_DATA + rb"\["),
    "data.dialogues.item": re.compile(_DATA + rb'\{\s*("title"\s*:[^,]*,\s*)?"dialogues"'),
}


class Raw(NamedTuple):
    position: int
    """Counted from 0, without blank lines."""
    content: bytes
    """JSON, unless the record is damaged."""
    line: int | None = None
    prepared: bool = False
    fault: str | None = None
    """Why the record cannot be used, if that is already known."""

    @property
    def place(self) -> str:
        return f"record {self.position}" if self.line is None else f"line {self.line}"


def has_suffix(name: str, suffixes: tuple[str, ...]) -> bool:
    return name.lower().removesuffix(".gz").endswith(suffixes)


def uncompressed(file: Any, name: str) -> io.BufferedReader:
    return io.BufferedReader(gzip.open(file) if name.lower().endswith(".gz") else file, _BUFFER)


def read_records(file: BinaryIO, name: str, preparations: Sequence[dict[str, Any]] = ()) -> Iterator[Raw]:
    """A damaged line is yielded, to be rejected alone. Damage that hides where records end fails the whole file.

    Shards are refused unless they were made by one of `preparations`, if any is given.
    """
    count = 0
    try:
        stream = uncompressed(file, name)
        for raw in _parquet(stream, name, preparations) if stream.peek().startswith(b"PAR1") else _text(stream, name):
            yield raw
            count += 1
    except UnicodeDecodeError as error:
        raise HoptrailError(f"{name}: not UTF-8 (byte {error.object[error.start]:#x}); save it as UTF-8") from error
    except DAMAGE as error:
        cause = error.args[0] if isinstance(error.args[0], bytes) else str(error).encode()
        raise HoptrailError(f"{name}: damaged after {count} records ({cause.splitlines()[0].decode()})") from error


def _text(stream: io.BufferedReader, name: str) -> Iterator[Raw]:
    if stream.peek().startswith(codecs.BOM_UTF8):
        stream.read(len(codecs.BOM_UTF8))
    if b"\0" in stream.peek()[:4]:
        raise HoptrailError(f"{name}: not UTF-8 (it may be UTF-16); save the file as UTF-8")
    if stream.peek().startswith(b"PK\3\4"):
        raise HoptrailError(f"{name}: a workbook or a ZIP archive; save the sheet as CSV UTF-8")
    is_list = has_suffix(name, (sheets.LIST_SUFFIX,)) and not _JSON.match(stream.peek())
    if not (is_list or has_suffix(name, sheets.SUFFIXES)):
        return _json(stream)
    return (
        Raw(position, b"", line, fault=str(row)) if isinstance(row, BadRecord) else Raw(position, _dump(row), line)
        for position, (line, row) in enumerate(sheets.read_rows(stream, name, is_list))
    )


def _json(stream: io.BufferedReader) -> Iterator[Raw]:
    start = stream.peek().lstrip()
    path = next((path for path, opening in _ARRAYS.items() if opening.match(start)), "")
    if path or _INDENTED.match(start):  # Or objects that are indented over many lines.
        records = (
            record
            for item in ijson.items(stream, path, use_float=True, multiple_values=True)
            for record in flatten(item)
        )
        yield from (Raw(position, _dump(record)) for position, record in enumerate(records))
    else:
        text = io.TextIOWrapper(stream, "latin-1")  # Splits at any line ending, and leaves the bytes as they are.
        lines = (
            (number, content) for number, line in enumerate(text, 1) if (content := line.encode("latin-1").strip())
        )
        # Files joined with `cat` keep their byte order marks.
        yield from (Raw(at, line.removeprefix(codecs.BOM_UTF8), number) for at, (number, line) in enumerate(lines))


def _parquet(stream: io.BufferedReader, name: str, preparations: Sequence[dict[str, Any]]) -> Iterator[Raw]:
    file = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
    made = json.loads((file.schema_arrow.metadata or {}).get(SHARD_KEY, "null"))
    if made and made["format"] != SHARD_FORMAT:
        raise HoptrailError(f"{name}: shard format {made['format']} is newer than this hoptrail reads; upgrade it")
    if made and preparations and made["preparation"] not in preparations:
        needed = preparations[0]
        raise HoptrailError(f"{name}: prepared as {made['preparation']}, but {needed} is needed; prepare it again")
    rows = (row for batch in file.iter_batches(128) for row in batch.to_pylist())
    yield from (Raw(position, _dump(row), prepared=bool(made)) for position, row in enumerate(rows))


def shard_metadata(preparation: dict[str, Any]) -> dict[bytes, str]:
    return {SHARD_KEY: json.dumps({"format": SHARD_FORMAT, "preparation": preparation})}


def _dump(record: Any) -> bytes:
    def plain(value: Any) -> str:  # Parquet has dates, decimals and text stored as bytes.
        return value.decode(errors="surrogateescape") if isinstance(value, bytes) else str(value)

    return json.dumps(record, separators=(",", ":"), default=plain).encode()
