"""Keeps memory management from taking the time of a model."""

import contextlib
import ctypes
import gc
from collections.abc import Iterator

_TRIM_THRESHOLD, _TOP_PAD, _MMAP_THRESHOLD = -1, -2, -3  # The names of glibc's malloc.h.


def reuse_freed_memory() -> None:
    """Otherwise every layer of an encoder faults its pages in anew, which takes a seventh of the time."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(_MMAP_THRESHOLD, 32 << 20)
    mallopt(_TRIM_THRESHOLD, 256 << 20)
    mallopt(_TOP_PAD, 64 << 20)  # Other threads' heaps ignore the trim threshold.


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """For imports and loading. They make no garbage, yet set off collections that take a fifth of their time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():
            gc.freeze()  # These two make every object old at once. Otherwise each younger generation would walk them.
            gc.unfreeze()
        if enabled:
            gc.enable()
