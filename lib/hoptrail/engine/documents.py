"""Finds the files that hold a user's documents."""

import sys
from typing import NamedTuple

from hoptrail.engine import inputs
from hoptrail.engine.storage import File, Location
from hoptrail.errors import UsageError
from hoptrail.formats import containers
from hoptrail.formats.documents import SUFFIXES, is_other_table

_NAMED = 10


class Listing(NamedTuple):
    files: list[File]
    skipped: list[str]


def list_documents(paths: inputs.Paths, output: Location | None = None) -> Listing:
    """Each file once. Those in a folder that hold no documents are counted and named on standard error."""
    files: list[File] = []
    skipped: list[str] = []
    for place in inputs.locations(paths):
        if file := place.file():
            files.append(file)
            continue
        if not place.is_folder():
            raise UsageError(f"{place}: no such file or folder")
        others: list[File] = []
        for file in inputs.visible_files(place, of_records=False):
            if not (output and file.location.is_within(output)):
                (files if _holds_documents(file.location) else others).append(file)
        if others:
            names = [ascii(file.location.relative_to(place)) for file in others[:_NAMED]]
            names += ["..."] if len(others) > _NAMED else []
            reason = 'neither text nor a table with a "text" column'
            print(f"Skipped {len(others)} of the files in {place}, as {reason}: {', '.join(names)}", file=sys.stderr)
            skipped += (str(file.location) for file in others)
    if not files:
        raise UsageError(f"found no document ({', '.join(SUFFIXES)})")
    return Listing(list(dict.fromkeys(files)), skipped)


def _holds_documents(place: Location) -> bool:
    if not containers.has_suffix(place.name, containers.SUFFIXES):
        return containers.has_suffix(place.name, SUFFIXES)
    with place.open() as file:
        return not is_other_table(file, str(place))
