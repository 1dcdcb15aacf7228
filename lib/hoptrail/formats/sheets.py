"""Rows of CSV and TSV files as spreadsheets save them, and lists with one question on each line."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from hoptrail.errors import BadRecord, HoptrailError
from hoptrail.formats.fields import MOST_CHARACTERS

SUFFIXES = (".csv", ".tsv")
LIST_SUFFIX = ".txt"
_ONE_COLUMN = "\x1f"  # It splits nothing, so a lone column may hold any other separator.
_SEPARATORS = _ONE_COLUMN + ",;\t|"
_MAIN_COLUMNS = frozenset({"question", "text", "answer", "answers"})
_COLUMNS = _MAIN_COLUMNS | {"id", "title", "context"}
_LINES_ABOVE_HEADER = 20

Row = tuple[int, dict[str, str] | BadRecord]
"""With the number of its first line."""


class NoHeader(HoptrailError):
    """The sheet holds neither questions nor documents."""


class _Header(NamedTuple):
    line: int
    separator: str
    names: list[str]
    spaced: bool
    """Whether a space follows each separator, as when typed."""


def read_rows(stream: io.BufferedReader, name: str, may_be_list: bool) -> Iterator[Row]:
    text = io.TextIOWrapper(stream, "utf-8-sig", newline="")
    start = list(islice(text, _LINES_ABOVE_HEADER))
    lines = chain(start, text)
    if header := _find_header(start):
        yield from _sheet(islice(lines, header.line, None), header, name)
    elif may_be_list:
        yield from ((number, {"question": line.strip()}) for number, line in enumerate(lines, 1) if line.strip())
    elif first := next(filter(str.strip, start), None):
        raise NoHeader(f'{name}: no header row with a "question" or "text" column (it starts {first.strip()[:60]!a})')


def _find_header(lines: list[str]) -> _Header | None:
    """The line and the separator that give the most known column names."""
    headers = (
        _Header(number, separator, _names(next(csv.reader([line], delimiter=separator), [])), f"{separator} " in line)
        for number, line in enumerate(lines, 1)
        if len(line) < 100_000
        for separator in _SEPARATORS
    )
    plausible = (header for header in headers if not _MAIN_COLUMNS.isdisjoint(header.names))
    return max(plausible, key=lambda header: len(_COLUMNS.intersection(header.names)), default=None)


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def _sheet(lines: Iterable[str], header: _Header, name: str) -> Iterator[Row]:
    names = header.names
    if repeated := [column for column, count in Counter(names).items() if count > 1 and column in _COLUMNS]:
        raise HoptrailError(f'{name} line {header.line}: the header has two "{repeated[0]}" columns')
    csv.field_size_limit(max(csv.field_size_limit(), MOST_CHARACTERS + 1))
    reader, line = (
        csv.reader(lines, delimiter=header.separator, strict=True, skipinitialspace=header.spaced),
        header.line + 1,
    )
    try:
        for cells in reader:
            if any(map(str.strip, cells[len(names) :])):
                yield line, BadRecord(f"more cells than the header has; quote text that holds {header.separator!a}")
            elif any(map(str.strip, cells)) and _names(cells) != names:
                row = dict(zip(names, cells, strict=False))
                texts = {key: cell for key, cell in row.items() if key in ("text", "context")}  # Offsets count these.
                yield line, {key: cell.strip() for key, cell in row.items() if cell.strip()} | texts
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise HoptrailError(f"{name} line {line}: not valid CSV ({error}); check this row's quotes") from error
