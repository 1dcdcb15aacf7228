"""What the index matches on: terms and whole names, each as a 64-bit hash, so that workers need no vocabulary."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b

from hoptrail.records import Document
from hoptrail.text.terms import STOP, stem, subject_name, title_name, words_of

_NAME_WORDS = 6
"""A longer name is known by its start."""


def _key(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


@lru_cache(1 << 18)
def _term_key(word: str) -> int:
    return _key(stem(word))


def _name_key(words: Sequence[str]) -> int:
    return _key(f"={' '.join(words)}")


def term_keys(words: Iterable[str]) -> list[int]:
    return [_term_key(word) for word in words if word not in STOP]


def name_keys(passage: Document) -> set[int]:
    """The names that a passage goes by: its title, and what its text opens with."""
    names = (words_of(name) for name in (title_name(passage.title), subject_name(passage.text)))
    return {_name_key(words[words[0] == "the" :][:_NAME_WORDS]) for words in names if not STOP.issuperset(words)}


def passage_keys(passage: Document) -> list[int]:
    return [*term_keys(words_of(f"{passage.title} {passage.text}")), *name_keys(passage)]


def mention_keys(words: Sequence[str]) -> set[int]:
    """Every run of words that could be a name."""
    return {_name_key(words[at : at + size]) for at in range(len(words)) for size in range(1, _NAME_WORDS + 1)}
