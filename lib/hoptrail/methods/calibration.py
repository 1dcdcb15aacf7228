"""Turns the stages' signals into the probability that an answer is right."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from hoptrail.nn.hub import Settings

RIGHT_F1 = 0.5


class Calibration(Settings):
    """A logistic regression."""

    bias: float = 0.0
    weights: dict[str, float] = {}  # noqa: RUF012 (pydantic copies defaults)
    questions: int = 0
    """How many held-out questions it was fitted on."""

    def log_odds(self, signals: Mapping[str, float]) -> float:
        return self.bias + math.fsum(weight * signals.get(name, 0.0) for name, weight in self.weights.items())

    @classmethod
    def fit(cls, signals: Sequence[Mapping[str, float]], answer_f1: Sequence[float]) -> "Calibration":
        names = sorted({name for row in signals for name in row})
        x = np.array([[1.0, *(row.get(name, 0.0) for name in names)] for row in signals]).reshape(-1, len(names) + 1)
        y = np.array(answer_f1) >= RIGHT_F1
        ridge, w = (
            np.eye(len(names) + 1),
            np.zeros(len(names) + 1),
        )  # The prior keeps a tiny dev set from giving 0 or 1.
        for _ in range(25):  # Newton's method
            p = 0.5 + 0.5 * np.tanh(x @ w / 2)
            w -= np.linalg.solve((x.T * p * (1 - p)) @ x + ridge, x.T @ (p - y) + ridge @ w)
        return cls(bias=w[0], weights=dict(zip(names, w[1:], strict=True)), questions=len(y))
