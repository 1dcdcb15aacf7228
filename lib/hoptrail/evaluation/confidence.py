"""How well confidence tells right outcomes from wrong ones."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

_BINS = 10
_POINTS = 200


class Bin(NamedTuple):
    size: int
    confidence: float
    accuracy: float


class Outcomes:
    def __init__(self, confidences: Sequence[float], right: Sequence[bool]) -> None:
        self.confidences, self.right = np.array(confidences, float), np.array(right, bool)

    def reliability(self) -> list[Bin]:
        """The occupied bins among ten of equal width."""
        numbers = np.minimum(self.confidences * _BINS, _BINS - 1).astype(int)
        chosen = (numbers == number for number in np.unique(numbers))
        return [Bin(int(c.sum()), float(self.confidences[c].mean()), float(self.right[c].mean())) for c in chosen]

    def calibration_error(self) -> float:
        return sum(size * abs(said - found) for size, said, found in self.reliability()) / len(self.right)

    def auroc(self) -> float | None:
        """The chance that a right outcome has more confidence than a wrong one. None unless there are both."""
        right, wrong = self.confidences[self.right], np.sort(self.confidences[~self.right])
        if not (len(right) and len(wrong)):
            return None
        beaten = np.searchsorted(wrong, right, "left") + np.searchsorted(wrong, right, "right")
        return float(beaten.mean() / 2 / len(wrong))

    def precision_by_coverage(self) -> list[tuple[float, float]]:
        """The share kept and the share of those that are right, as the threshold falls."""
        order = np.argsort(-self.confidences)
        kept = np.flatnonzero(np.diff(self.confidences[order], append=-1)) + 1  # No threshold parts equal ones.
        kept = kept[np.unique(np.linspace(0, len(kept) - 1, _POINTS).astype(int))]
        return list(
            zip((kept / len(order)).tolist(), (self.right[order].cumsum()[kept - 1] / kept).tolist(), strict=True)
        )
