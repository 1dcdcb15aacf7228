"""One question over files and folders, answered in this process."""

import os
import sys

from hoptrail.engine import inputs
from hoptrail.engine.models import load
from hoptrail.engine.storage import File
from hoptrail.errors import UsageError
from hoptrail.formats import fields, parse_record
from hoptrail.formats.containers import has_suffix
from hoptrail.formats.documents import SUFFIXES, read_documents
from hoptrail.records import Document, Prediction

_MOST_BYTES = 4 * fields.MOST_CHARACTERS


def ask(question: str, paths: inputs.Paths, model: str | os.PathLike[str] | None = None) -> Prediction:
    """Answers from text files, document tables and folders of them."""
    example = parse_record({"question": question, "documents": find_documents(paths)}, None, 0, labels=False)
    return load(model).predict([example])[0]


def find_documents(paths: inputs.Paths) -> list[Document]:
    files: list[File] = []
    for place in inputs.locations(paths):
        if file := place.file():
            files.append(file)
        elif place.is_folder():
            found = inputs.visible_files(place)
            files += [file for file in found if has_suffix(file.location.name, SUFFIXES)]
            if skipped := [f.location.relative_to(place) for f in found if not has_suffix(f.location.name, SUFFIXES)]:
                names = ", ".join(map(ascii, skipped[:10])) + (", ..." if len(skipped) > 10 else "")
                print(f"Skipped {len(skipped)} of the files in {place}, as not text: {names}", file=sys.stderr)
        else:
            raise UsageError(f"{place}: no such file or folder")
    if not files:
        raise UsageError(f"found no document ({', '.join(SUFFIXES)})")
    if (size := sum(file.size for file in files)) > _MOST_BYTES:
        raise UsageError(
            f"{size:,} bytes of documents; the limit is {fields.MOST_CHARACTERS:,} characters for one question"
        )
    places = dict.fromkeys(file.location for file in files)
    return [document for place in places for document in read_documents(place.read(), str(place))]
