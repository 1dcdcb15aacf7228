"""Word similarity from HowNet's sememes, after Liu and Li 2002."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

HOWNET_FILES = ("glossary.dat", "whole.dat")
_ALPHA, _UNMATCHED, _APART = 1.6, 0.2, 20
"""Two sememes at distance d in the tree have similarity alpha / (d + alpha). Those of two trees are this far apart."""
_BETAS = (0.5, 0.2, 0.17, 0.13)
Features = tuple[tuple[str, str], ...]
"""Each a role or a symbol, or "", and a sememe."""


class Concept(NamedTuple):
    first: Features
    others: Features
    relations: Features
    symbols: Features


class HowNet:
    def __init__(self, folder: Path) -> None:
        tree = [line.split() for line in (folder / "whole.dat").read_text("utf-8-sig").splitlines() if line.strip()]
        parents = {row[0]: row[-1] for row in tree}
        self.paths: dict[str, list[str]] = {}
        for number, *name, _ in tree:
            path = self.paths.setdefault(" ".join(name).rpartition("|")[2], [number])
            while parents[path[-1]] not in path:
                path.append(parents[path[-1]])
        self.definitions: dict[str, set[str]] = defaultdict(set)
        for line in (folder / "glossary.dat").read_text("utf-8-sig").splitlines():
            if len(columns := line.split(maxsplit=2)) == 3:
                self.definitions[columns[0]].add(columns[2].strip())
        self._sememes = lru_cache(1 << 18)(self._sememe_similarity)
        self._concepts = lru_cache(1 << 18)(self._concept_similarity)

    def __contains__(self, word: str) -> bool:
        return word in self.definitions

    def similarity(self, first: str, second: str) -> float:
        """Of their closest senses, from 0 to 1. It is 0 for a word that HowNet lacks."""
        senses = (
            self._concepts(a, b) for a in self.definitions.get(first, ()) for b in self.definitions.get(second, ())
        )
        return max(senses, default=0.0)

    def similarities(self, words: Sequence[str]) -> NDArray[np.float32]:
        table = np.zeros((len(words), len(words)), np.float32)
        known = [at for at, word in enumerate(words) if word in self]
        for place, row in enumerate(known):
            table[row, known[: place + 1]] = [self.similarity(words[row], words[at]) for at in known[: place + 1]]
        return np.maximum(table, table.T)

    def _concept_similarity(self, first: str, second: str) -> float:
        """Each later part counts only as far as the parts before it agree."""
        total, product = 0.0, 1.0
        for beta, ours, theirs in zip(_BETAS, _concept(first), _concept(second), strict=True):
            product *= self._aligned(ours, theirs)
            total += beta * product
        return total

    def _aligned(self, ours: Features, theirs: Features) -> float:
        """The mean over a greedy pairing of features that have the same role."""
        scored = [
            (self._sememes(a, b), i, j)
            for i, (role, a) in enumerate(ours)
            for j, (other_role, b) in enumerate(theirs)
            if role == other_role
        ]
        left, right, scores = set(), set(), []
        for score, i, j in sorted(scored, reverse=True):
            if i not in left and j not in right:
                left.add(i)
                right.add(j)
                scores.append(score)
        count = max(len(ours), len(theirs))
        return (sum(scores) + _UNMATCHED * (count - len(scores))) / count if count else 1.0

    def _sememe_similarity(self, first: str, second: str) -> float:
        ours, theirs = self.paths.get(first), self.paths.get(second)
        if not (ours and theirs):  # A word in brackets matches only itself.
            return float(first == second)
        distance = len(set(ours) ^ set(theirs)) if ours[-1] == theirs[-1] else _APART
        return _ALPHA / (distance + _ALPHA)


@lru_cache(1 << 15)
def _concept(definition: str) -> Concept:
    plain, relations, symbols = [], [], []
    for item in filter(None, definition.strip("{}").split(",")):
        role, _, value = item.rpartition("=")
        sememe = value.rpartition("|")[2].strip("() ")
        if role:
            relations.append((role, sememe))
        elif item[0] in "#%$*+&@?!~^":
            symbols.append((item[0], sememe))
        else:
            plain.append(("", sememe))
    return Concept(tuple(plain[:1]), tuple(plain[1:]), tuple(relations), tuple(symbols))
