"""Readings joined into flat tensors: no dimension is padded, and index vectors say what belongs to what."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor

from hoptrail.text.batching import fill
from hoptrail.text.windows import NOWHERE, Ints, Reading

T = TypeVar("T")


class Batch:
    def __init__(self, readings: Sequence[Reading], device: torch.device) -> None:
        self.readings, self.device = readings, device
        self.windows = [window for reading in readings for window in reading.windows]
        self.token_counts = [len(reading.tokens) for reading in readings]
        self.node_counts = [len(reading.facts) + 1 for reading in readings]
        self.first_tokens = np.cumsum([0, *self.token_counts])
        self.first_nodes = np.cumsum([0, *self.node_counts])

    def __len__(self) -> int:
        return len(self.readings)

    def join(self, arrays: Sequence[np.ndarray], axis: int = 0) -> Tensor:
        return torch.from_numpy(np.concatenate(arrays, axis)).to(self.device, non_blocking=True)

    @cached_property
    def slots(self) -> Tensor:
        """[window tokens] the token that each one speaks for, or NOWHERE."""
        pairs = zip(self.readings, self.first_tokens, strict=False)
        return self.join([_shifted(window.slots, first) for reading, first in pairs for window in reading.windows])

    @cached_property
    def token_nodes(self) -> Tensor:
        """[tokens] the node of each token, or NOWHERE."""
        pairs = zip(self.readings, self.first_nodes, strict=False)
        return self.join([_shifted(reading.tokens["node"], first) for reading, first in pairs])

    @cached_property
    def in_question(self) -> Tensor:
        return self.join([reading.tokens["node"] == 0 for reading in self.readings])

    @cached_property
    def in_sentence(self) -> Tensor:
        return self.join([reading.tokens["node"] > 0 for reading in self.readings])

    @cached_property
    def token_readings(self) -> Tensor:
        return self._owners(self.token_counts)

    @cached_property
    def node_readings(self) -> Tensor:
        return self._owners(self.node_counts)

    @cached_property
    def window_readings(self) -> Tensor:
        return self._owners([len(reading.windows) for reading in self.readings])

    def per_sentence(self, node_values: Tensor) -> list[Tensor]:
        """Each reading's values for its sentences, in the order of `Reading.facts`."""
        return [values[1:] for values in node_values.split(self.node_counts)]

    def _owners(self, counts: list[int]) -> Tensor:
        return self.join([np.repeat(np.arange(len(counts)), counts)])


def _shifted(indices: Ints, by: int) -> Ints:
    return np.where(indices == NOWHERE, NOWHERE, indices + by)


def token_budget(device: torch.device) -> int:
    """Tokens in one pass at inference: what stays in a CPU's cache, or what fills a GPU."""
    return 1_024 * min(torch.get_num_threads(), 8) if device.type == "cpu" else 32_768


def map_by_length(
    run: Callable[[Batch, list[int]], Sequence[T]], readings: Sequence[Reading], device: torch.device
) -> list[T]:
    """Calls `run` on batches of similar length, with their indices, and returns its results in the original order."""
    order = sorted(range(len(readings)), key=lambda index: readings[index].cost)
    results: dict[int, T] = {}
    for group in fill([readings[index].cost for index in order], token_budget(device)):
        chosen = order[group]
        results.update(zip(chosen, run(Batch([readings[index] for index in chosen], device), chosen), strict=True))
    return [results[index] for index in range(len(readings))]
