"""Documents from the files that people keep them in."""

import io

from hoptrail.errors import BadRecord, HoptrailError
from hoptrail.formats import containers, decode, own
from hoptrail.records import Document
from hoptrail.text.sentences import HEADING

TEXT_SUFFIXES = (".txt", ".md", ".markdown", ".rst")
SUFFIXES = TEXT_SUFFIXES + containers.SUFFIXES


def read_documents(content: bytes, name: str) -> list[Document]:
    """A table holds a document in each record. Any other file is one document, whose id is its path."""
    if not containers.has_suffix(name, containers.SUFFIXES):
        return [_text_file(content, name)]
    documents = []
    for raw in containers.read_records(io.BytesIO(content), name):
        try:
            documents.append(own.document(decode(raw)))
        except BadRecord as error:
            raise HoptrailError(f"{name} {raw.place}: {error}") from error
    return documents


def _text_file(content: bytes, name: str) -> Document:
    try:
        text = containers.uncompressed(io.BytesIO(content), name).read().decode("utf-8-sig")
    except containers.DAMAGE as error:
        raise HoptrailError(f"{name}: not UTF-8 text ({error})") from error
    if "\0" in text:
        raise HoptrailError(f"{name}: not UTF-8 text (it holds NUL bytes, as UTF-16 and binary files do)")
    heading = HEADING.search(text)
    stem = name.rpartition("/")[2].removesuffix(".gz").rsplit(".", 1)[0]
    return Document(text, heading[0].strip("# \t\r") if heading else stem.replace("_", " "), name)
