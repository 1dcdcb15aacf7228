"""Documents from the files that people keep them in."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import BinaryIO

from hoptrail.errors import BadRecord, HoptrailError
from hoptrail.formats import containers, decode, fields, own
from hoptrail.formats.containers import Raw
from hoptrail.formats.sheets import NoHeader
from hoptrail.records import Document
from hoptrail.text.sentences import HEADING, with_line_feeds

TEXT_SUFFIXES = (".txt", ".md", ".markdown", ".rst")
SUFFIXES = TEXT_SUFFIXES + containers.SUFFIXES
_FRONT_TITLE = re.compile(r"\A---\r?\n(?:[^-\n].*\n){0,50}?title: *[\"']?(.+?)[\"']?\r?\n")
_UNDERLINED = re.compile(r"\A\s{0,9}(\S.{0,200}?)\r?\n={3,}\s")
_CODE = re.compile(r"^```.*?(?:^```|\Z)", re.MULTILINE | re.DOTALL)


def document_records(file: BinaryIO, name: str) -> Iterator[Raw]:
    """A table holds a document in each record. Any other file is one document, whose id is its path."""
    if containers.has_suffix(name, containers.SUFFIXES):
        return containers.read_records(file, name)
    try:
        content = containers.uncompressed(file, name).read(4 * fields.MOST_CHARACTERS + 4)
        if len(content) > 4 * fields.MOST_CHARACTERS:
            raise HoptrailError(f"{name}: over the limit of {fields.MOST_CHARACTERS:,} characters for one document")
        text = content.decode("utf-8-sig")
    except containers.DAMAGE as error:
        raise HoptrailError(f"{name}: not UTF-8 text ({error})") from error
    if "\0" in text:
        raise HoptrailError(f"{name}: not UTF-8 text (it holds NUL bytes, as UTF-16 and binary files do)")
    record = {"id": name, "title": _title(with_line_feeds(text), name), "text": text}
    return iter([Raw(0, json.dumps(record).encode())])


def parse_document(raw: Raw, name: str) -> Document:
    try:
        document = own.document(decode(raw))
        if len(document.text) > fields.MOST_CHARACTERS:
            raise BadRecord(f"over the limit of {fields.MOST_CHARACTERS:,} characters for one document")
    except BadRecord as error:
        raise HoptrailError(f"{name} {raw.place}: {error}") from error
    return document


def is_other_table(file: BinaryIO, name: str) -> bool:
    """Whether a table plainly holds something else, such as questions or settings. A damaged one does not."""
    try:
        first = decode(next(containers.read_records(file, name)))
    except (NoHeader, StopIteration):
        return True
    except BadRecord:
        return False
    return "text" not in fields.lower_keys(first) if isinstance(first, Mapping) else not isinstance(first, str)


def _title(text: str, name: str) -> str:
    if declared := _FRONT_TITLE.match(text) or _UNDERLINED.match(text):
        return declared[1].strip()
    if heading := HEADING.search(_CODE.sub("", text)):  # A comment in a code block is no heading.
        return heading[0].strip("# \t\r")
    return name.rpartition("/")[2].removesuffix(".gz").rsplit(".", 1)[0].replace("_", " ")
