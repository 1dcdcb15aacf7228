"""Annotations that have been made, so that a paragraph shared by many questions is annotated once."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from cachetools import LRUCache

_BYTES = 256 << 20


class Memory(Protocol):
    def recall(self, keys: Sequence[bytes]) -> dict[bytes, bytes]: ...

    def keep(self, items: Mapping[bytes, bytes]) -> None: ...


class LocalMemory:
    def __init__(self) -> None:
        self.items = LRUCache[bytes, bytes](_BYTES, getsizeof=len)

    def recall(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        return {key: self.items[key] for key in keys if key in self.items}

    def keep(self, items: Mapping[bytes, bytes]) -> None:
        self.items.update((key, value) for key, value in items.items() if len(value) <= _BYTES)
