"""The benchmarks' own rules for comparing one answer, or one set of supporting facts, with the gold."""

import re
import string
from collections import Counter
from collections.abc import Callable, Hashable, Sequence, Set
from difflib import SequenceMatcher
from typing import NamedTuple

from hoptrail.text.terms import IDEOGRAPHS

RIGHT_F1 = 0.5
"""An answer counts as right from this F1 up."""


class Match(NamedTuple):
    exact: float
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        total = self.precision + self.recall
        return 2 * self.precision * self.recall / total if total else 0.0

    def joint(self, other: "Match") -> "Match":
        return Match(*(mine * theirs for mine, theirs in zip(self, other, strict=True)))


def _match(exact: bool, shared: int, predicted: int, gold: int) -> Match:
    return Match(float(exact), shared / predicted, shared / gold) if shared else Match(float(exact), 0.0, 0.0)


_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_ARTICLE = re.compile(r"\b(a|an|the)\b")


def _words(text: str) -> list[str]:
    return _ARTICLE.sub(" ", text.lower().translate(_NO_PUNCTUATION)).split()


def _word_overlap(predicted: list[str], gold: list[str]) -> Match:
    return _match(predicted == gold, (Counter(predicted) & Counter(gold)).total(), len(predicted), len(gold))


def hotpot(predicted: str, gold: str) -> Match:
    """Word overlap, with no partial credit for or against "yes" and "no"."""
    ours, theirs = _words(predicted), _words(gold)
    if ours != theirs and any(words in (["yes"], ["no"], ["noanswer"]) for words in (ours, theirs)):
        return Match(0.0, 0.0, 0.0)
    return _word_overlap(ours, theirs)


def squad(predicted: str, gold: str) -> Match:
    """SQuAD 2.0: word overlap, with full credit for rightly giving no answer."""
    ours, theirs = _words(predicted), _words(gold)
    return _word_overlap(ours, theirs) if ours or theirs else Match(1.0, 1.0, 1.0)


_NO_CHINESE_PUNCTUATION = str.maketrans("", "", ":_`，。：？！()“”；’《》·、,「」（）－～『』|")
_CHINESE_TOKEN = re.compile(f"[{IDEOGRAPHS}=]|[^{IDEOGRAPHS}=]+")


def dureader(predicted: str, gold: str) -> Match:
    """The longest common run of ideographs and of the stretches between them."""
    ours, theirs = (
        _CHINESE_TOKEN.findall(text.lower().translate(_NO_CHINESE_PUNCTUATION)) for text in (predicted, gold)
    )
    shared = SequenceMatcher(None, ours, theirs, autojunk=False).find_longest_match().size
    return _match(ours == theirs, shared, len(ours), len(theirs))


Scorer = Callable[[str, str], Match]
SCORERS: dict[str, Scorer] = {"hotpot": hotpot, "squad": squad, "dureader": dureader}


def match_answer(predicted: str | None, golds: Sequence[str], scorer: Scorer = hotpot) -> Match:
    """The best match among the gold answers. No gold answer means that no answer is right."""
    if not golds:
        return Match(*[float(not predicted)] * 3)
    matches = [scorer(predicted or "", gold) for gold in golds]
    return max(matches, key=lambda match: match.f1)._replace(exact=max(match.exact for match in matches))


def match_support(predicted: Set[Hashable], gold: Set[Hashable]) -> Match:
    return _match(predicted == gold, len(predicted & gold), len(predicted), len(gold))
