"""Finds a question's passages hop by hop: each later query holds what an earlier passage adds and leaves open."""

from collections.abc import Iterable
from pathlib import Path

import bm25s
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from hoptrail.records import Document, Example
from hoptrail.retrieval.build import KEYS, PASSAGES
from hoptrail.retrieval.keys import mention_keys, name_keys, term_keys
from hoptrail.text.passages import Origin, Passages
from hoptrail.text.sentences import split_sentences
from hoptrail.text.terms import proper_words, words_of

FIRST_HOP = 10
LATER_HOPS = ((3, 4), (1, 2))
"""For each: from how many passages of the hop before it sets out, and how many new ones each of them adds."""
_BRIDGE_WORDS = 8


class Index:
    """Its files are memory-mapped, so the processes of one machine share them."""

    def __init__(self, folder: Path) -> None:
        self._table = pa.ipc.open_file(pa.memory_map(str(folder / PASSAGES))).read_all()
        self._keys = np.load(folder / KEYS, mmap_mode="r")
        self._bm25 = bm25s.BM25.load(folder, mmap=True, load_vocab=False, show_progress=False)

    def search(self, example: Example) -> Passages:
        """The example with the passages found for its question in place of its documents."""
        words = words_of(example.question)
        asked, named = set(term_keys(words)), mention_keys(words)
        found = {number: self._passage(number) for number in self._best(self._known(asked | named), FIRST_HOP, ())}
        frontier = [(number, asked) for number in found]
        for sources, count in LATER_HOPS:
            reached = []
            for source, wanted in frontier[:sources]:
                passage = found[source][0]
                unmet = wanted.difference(term_keys(words_of(f"{passage.title} {passage.text}")))
                for number in self._best(self._onward(passage, asked, unmet), count, found):
                    found[number] = self._passage(number)
                    reached.append((number, unmet))
            frontier = reached
        documents = [passage for passage, _ in found.values()]
        return Passages(example.over(documents), [origin for _, origin in found.values()])

    def _onward(self, passage: Document, asked: set[int], unmet: set[int]) -> NDArray[np.intp]:
        """The next hop's query: the rest of the question, the names that the passage mentions and its rarest words."""
        mentioned = mention_keys(words_of(passage.text)) - name_keys(passage)
        bridges = self._known(set(term_keys(proper_words(passage.text))) - asked)
        starts = self._bm25.scores["indptr"]
        holders = starts[bridges + 1] - starts[bridges]
        rarest = bridges[holders > 1][np.argsort(holders[holders > 1], kind="stable")[:_BRIDGE_WORDS]]
        return np.concatenate([self._known(unmet | mentioned), rarest])

    def _known(self, keys: set[int]) -> NDArray[np.intp]:
        """Places in the vocabulary."""
        wanted = np.array(sorted(keys), np.int64)
        places = np.searchsorted(self._keys, wanted).clip(max=len(self._keys) - 1)
        return places[self._keys[places] == wanted]

    def _best(self, query: NDArray[np.intp], count: int, without: Iterable[int]) -> list[int]:
        scores = self._bm25.get_scores_from_ids(query)
        scores[list(without)] = 0
        # Each block's best bounds the answer from below, which spares sorting the whole corpus.
        blocks = np.sort(np.maximum.reduceat(scores, np.arange(0, len(scores), 1_024)))
        candidates = np.flatnonzero(scores >= max(blocks[-count] if len(blocks) >= count else 0, 1e-9))
        return candidates[np.argsort(-scores[candidates], kind="stable")[:count]].tolist()

    def _passage(self, number: int) -> tuple[Document, Origin]:
        (row,) = self._table.slice(number, 1).to_pylist()
        sentences = tuple(map(tuple, row["sentences"])) or split_sentences(row["text"])
        origin = Origin(row["document"], row["sentence"], row["offset"])
        return Document(row["text"], row["title"], row["id"], sentences), origin
