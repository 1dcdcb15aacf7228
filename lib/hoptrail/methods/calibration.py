"""Turns the stages' signals into probabilities, and those into the choice between an answer and none."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from hoptrail.errors import UsageError
from hoptrail.evaluation.scorers import RIGHT_F1
from hoptrail.nn.hub import Settings

Signals = Mapping[str, float]


def sigmoid(value: float) -> float:
    return 0.5 + 0.5 * math.tanh(value / 2)


def log_odds(probability: float) -> float:
    return math.log((probability + 1e-3) / (1 - probability + 1e-3))


@dataclass(frozen=True)
class Policy:
    """When the best answer is withheld. By default, when "not in these documents" is likelier."""

    min_confidence: float = 0.0
    always_answer: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.min_confidence <= 1:
            raise UsageError("min_confidence is a probability, from 0 to 1")
        if self.min_confidence and self.always_answer:
            raise UsageError("give min_confidence or always_answer, not both")


class Logistic(Settings):
    bias: float = 0.0
    weights: dict[str, float] = {}  # noqa: RUF012 (pydantic copies defaults)

    def probability(self, signals: Signals) -> float:
        return sigmoid(self.bias + math.fsum(weight * signals.get(name, 0.0) for name, weight in self.weights.items()))

    @classmethod
    def fit(cls, signals: Sequence[Signals], labels: Sequence[bool], weights: Sequence[float]) -> "Logistic":
        names = sorted({name for row in signals for name in row})
        x = np.array([[1.0, *(row.get(name, 0.0) for name in names)] for row in signals]).reshape(-1, len(names) + 1)
        ridge = np.eye(len(names) + 1)  # The prior keeps a tiny dev set from giving 0 or 1.
        w, weighted = np.zeros(len(ridge)), x.T * weights
        for _ in range(25):  # Newton's method
            p = 0.5 + 0.5 * np.tanh(x @ w / 2)
            w -= np.linalg.solve((weighted * p * (1 - p)) @ x + ridge, weighted @ (p - labels) + ridge @ w)
        return cls(bias=w[0], weights=dict(zip(names, w[1:], strict=True)))


class Calibration(Settings):
    right: Logistic = Logistic()
    """That the best answer is right, if the documents hold one."""
    absent: Logistic | None = None
    """That they hold none. Without it, the model always answers."""
    questions: int = 0
    """How many held-out questions it was fitted on."""

    def decide(self, signals: Signals, policy: Policy) -> tuple[bool, float]:
        """Whether to give the best answer, and the probability that this outcome is right."""
        absent = self.absent.probability(signals) if self.absent else 0.0
        right = (1 - absent) * self.right.probability(signals)
        answers = policy.always_answer or right >= max(absent, policy.min_confidence)
        return answers, right if answers else absent

    @classmethod
    def fit(
        cls,
        answerable: Sequence[Signals],
        f1: Sequence[float],
        unanswerable: Sequence[Signals],
        weights: Sequence[float],
    ) -> "Calibration":
        """`weights` says for how many answerable questions each unanswerable one counts."""
        count, others = len(answerable), len(unanswerable)
        right, absent = Logistic.fit(answerable, [value >= RIGHT_F1 for value in f1], [1] * count), None
        if count and others:
            labels = [False] * count + [True] * others
            absent = Logistic.fit([*answerable, *unanswerable], labels, [*[1.0] * count, *weights])
        return cls(right=right, absent=absent, questions=count)
