"""Writes an index's files. `analyse` runs anywhere, in parallel; one `Builder` joins its results in order."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import bm25s
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from hoptrail.records import Document
from hoptrail.retrieval.keys import passage_keys
from hoptrail.text.passages import LONG_DOCUMENT, cut
from hoptrail.text.sentences import split_sentences

PASSAGES, KEYS = "passages.arrow", "keys.npy"
PASSAGE_SCHEMA = pa.schema(
    {
        "document": pa.int32(),
        "sentence": pa.int32(),
        "offset": pa.int32(),
        "id": pa.string(),
        "title": pa.string(),
        "text": pa.string(),
        "sentences": pa.list_(pa.list_(pa.int32())),  # Empty for a short document, which is split when it is found.
    }
)


class Postings(NamedTuple):
    """The keys of some passages."""

    keys: NDArray[np.int64]
    """Sorted, each once."""
    places: NDArray[np.int32]
    """Indices into `keys`, passage after passage."""
    borders: list[int]


class Analysed(NamedTuple):
    documents: int
    passages: pa.RecordBatch
    postings: Postings


def analyse(documents: Sequence[Document]) -> Analysed:
    rows, keys, borders = [], [], [0]
    for index, document in enumerate(documents):
        if len(document.text) > LONG_DOCUMENT:
            document = replace(document, sentences=split_sentences(document.text))
        for passage, origin in cut(document, index) if document.text.strip() else ():
            rows.append((*origin, passage.id, passage.title, passage.text, passage.sentences))
            keys += passage_keys(passage)
            borders.append(len(keys))
    unique, places = np.unique(np.array(keys, np.int64), return_inverse=True)
    columns = [[row[at] for row in rows] for at in range(len(PASSAGE_SCHEMA))]
    passages = pa.record_batch(columns, schema=PASSAGE_SCHEMA)
    return Analysed(len(documents), passages, Postings(unique, places.astype(np.int32), borders))


class Builder:
    def __init__(self, folder: Path) -> None:
        self.folder, self.documents, self.passages = folder, 0, 0
        self.postings: list[Postings] = []
        self.writer = pa.ipc.new_file(folder / PASSAGES, PASSAGE_SCHEMA)
        self.content = hashlib.sha256()

    def add(self, part: Analysed) -> None:
        numbers = pc.add(part.passages["document"], pa.scalar(self.documents, pa.int32()))
        passages = part.passages.set_column(0, "document", numbers)
        self.writer.write_batch(passages)
        self.content.update(passages.serialize())
        self.postings.append(part.postings)
        self.documents, self.passages = self.documents + part.documents, self.passages + len(passages)

    def finish(self) -> str:
        """Returns a digest of the corpus."""
        self.writer.close()
        self.vocabulary = np.unique(np.concatenate([postings.keys for postings in self.postings]))
        np.save(self.folder / KEYS, self.vocabulary)
        bm25 = bm25s.BM25(k1=1.2, b=0.5)
        bm25.scores = bm25.build_index_from_ids(range(len(self.vocabulary)), self, show_progress=False)
        bm25.vocab_dict = {}
        bm25.save(self.folder, show_progress=False)
        return self.content.hexdigest()[:16]

    def __len__(self) -> int:
        return self.passages

    def __iter__(self) -> Iterator[list[int]]:
        """Each passage's places in the vocabulary. Held as lists all at once, they would take ten times the memory."""
        for keys, places, borders in self.postings:
            numbers = np.searchsorted(self.vocabulary, keys)[places].tolist()
            yield from (numbers[start:stop] for start, stop in pairwise(borders))
