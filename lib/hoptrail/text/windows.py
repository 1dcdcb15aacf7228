"""Lays a question and its documents out as tokens, and cuts the layout into overlapping encoder windows.

A `Reading` is the sequence that an encoder with an endless window would see. Each window repeats the question and
says which of the reading's tokens it speaks for, so later layers see one vector per token and one score scale,
however long the text is.
"""

import math
import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from hoptrail.errors import BadRecord
from hoptrail.records import Example, Fact
from hoptrail.text.sentences import BLANK_LINE, with_line_feeds

Ints = NDArray[np.int64]

TOKEN = np.dtype(
    [
        ("id", "i8"),
        ("node", "i8"),  # 0 for the question, then one per sentence; NOWHERE for markers
        ("segment", "i8"),  # index into Reading.segments; NOWHERE where no answer can lie
        ("start", "i8"),  # character offsets into the segment's string
        ("end", "i8"),
        ("opens_word", "?"),
        ("closes_word", "?"),
    ]
)
NOWHERE = -1
_SPACE = re.compile(r"[^\S ]")


class Segment(NamedTuple):
    """A string that an answer can be a slice of: a choice such as "yes", a title, or a document's text.

    A document has one for each run of its sentences, so that no answer crosses a paragraph break or unread text.
    """

    text: str
    document: int | None = None
    is_title: bool = False


class Window(NamedTuple):
    ids: Ints
    types: Ints
    slots: Ints
    """For each token, its place in the reading, or NOWHERE if another window gives it more context."""


@dataclass(frozen=True, slots=True)
class Reading:
    example: Example
    tokens: NDArray[np.void]
    segments: list[Segment]
    facts: list[Fact]
    """The sentence behind each of the nodes 1, 2, ..."""
    windows: list[Window]

    @property
    def cost(self) -> int:
        return sum(len(window.ids) for window in self.windows)

    def locate(self, segment: int, start: int, end: int) -> tuple[int, int] | None:
        """The first and last token that cover these characters of a segment."""
        tokens = self.tokens
        inside = np.flatnonzero((tokens["segment"] == segment) & (tokens["end"] > start) & (tokens["start"] < end))
        return (int(inside[0]), int(inside[-1])) if len(inside) else None


class Layout:
    """Makes readings for one tokenizer: `[CLS] choices question [SEP] title: text [SEP] title: text [SEP]`."""

    def __init__(
        self,
        tokenizer: Tokenizer,
        window: int,
        overlap: int,
        choices: Sequence[str] = (),
        question_tokens: int | None = None,
        separated: bool = False,
        question_last: bool = False,
    ) -> None:
        """`separated` is for dialogues: no title, and after each sentence a separator that belongs to its node."""
        self.separated, self.question_last = separated, question_last
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a document is text.
        self.tokenizer, self.window, self.overlap, self.question_tokens = tokenizer, window, overlap, question_tokens

        pair = tokenizer.encode("a", "a")
        first, second = ([i for i, owner in enumerate(pair.sequence_ids) if owner == n] for n in (0, 1))
        self.opening = _markers(pair.ids[: first[0]])
        self.divider = _markers(pair.ids[first[-1] + 1 : second[0]])
        self.closing = _markers(pair.ids[second[-1] + 1 :])
        self.context_type = pair.type_ids[second[0]]
        self.colon = _markers(tokenizer.encode(":", add_special_tokens=False).ids)
        self.choices = [Segment(choice) for choice in choices]
        self.choice_tokens = [_placed(tokens, NOWHERE, i) for i, tokens in enumerate(self._tokenize(choices))]

    def read(
        self, example: Example, paths: Iterable[Sequence[int]], only: Container[Fact] | None = None
    ) -> list[Reading]:
        """One reading for each sequence of documents, of `only` those sentences if it is given.

        A document in several of the readings is tokenised once.
        """
        lead = self._lead(example.question)
        tokenized: dict[int, list[NDArray[np.void]]] = {}
        readings = []
        for path in paths:
            segments, facts, parts = list(self.choices), list[Fact](), [lead]
            for index in path:
                document = example.documents[index]
                if index not in tokenized:
                    kept = (
                        document.text[start:end] if only is None or (index, number) in only else ""
                        for number, (start, end) in enumerate(document.sentences)
                    )
                    tokenized[index] = self._tokenize(["" if self.separated else document.title, *kept])
                title, *sentences = tokenized[index]
                if not any(map(len, sentences)):
                    continue
                if len(title):  # A title belongs to the node of the first sentence.
                    parts += [_placed(title, len(facts) + 1, len(segments)), self.colon]
                    segments.append(Segment(document.title, index, is_title=True))
                for number, tokens in enumerate(sentences):
                    if len(tokens):
                        start = document.sentences[number][0]
                        if facts and facts[-1][0] == index:
                            gap = document.text[document.sentences[facts[-1][1]][1] : start]
                            if self.separated or gap.strip() or BLANK_LINE.search(with_line_feeds(gap)):
                                segments.append(Segment(document.text, index))
                        facts.append((index, number))
                        parts.append(_placed(tokens, len(facts), len(segments), start))
                        if self.separated:
                            parts.append(_placed(self.closing, len(facts), NOWHERE))
                segments.append(Segment(document.text, index))
                if not self.separated:
                    parts.append(self.closing)
            tokens = _joined(parts if facts and not self.separated else [*parts, self.closing])
            windows = self._windows(tokens["id"], len(lead), widest=len(path) > 1)
            readings.append(Reading(example, tokens, segments, facts, windows))
        return readings

    def _lead(self, question: str) -> NDArray[np.void]:
        tokens = self._tokenize([question])[0][: self.question_tokens]
        if not len(tokens):
            raise BadRecord("the question holds nothing that the model can read")
        if len(tokens) > self.window // 2:  # A pasted message asks at its start or at its end.
            tokens = _joined([tokens[: self.window // 4], tokens[-(self.window // 4) :]])
        return _joined([self.opening, *self.choice_tokens, _placed(tokens, 0, NOWHERE), self.divider])

    def _tokenize(self, strings: Sequence[str]) -> list[NDArray[np.void]]:
        # Byte-level tokenizers tell a word after a space from one after a line break. Readers do not.
        spaced = [" " + _SPACE.sub(" ", string) for string in strings]
        results = []
        for string, encoding in zip(spaced, self.tokenizer.encode_batch(spaced, add_special_tokens=False), strict=True):
            kept = [
                (token, start, end, word)
                for token, (start, end), word in zip(encoding.ids, encoding.offsets, encoding.word_ids, strict=True)
                if string[start:end].strip()
            ]
            ids, starts, ends, words = np.array(kept, dtype=np.int64).reshape(-1, 4).T
            tokens = np.ones(len(ids), TOKEN)
            tokens["id"], tokens["start"], tokens["end"] = ids, np.maximum(starts - 1, 0), ends - 1
            tokens["opens_word"][1:] = tokens["closes_word"][:-1] = words[1:] != words[:-1]
            results.append(tokens)
        return results

    def _windows(self, ids: Ints, lead: int, widest: bool) -> list[Window]:
        """As few windows as will do: the `widest`, so that documents see each other, or else the narrowest."""
        stop = len(ids) - len(self.closing)
        room = self.window - lead - len(self.closing)
        overlap = min(self.overlap, room // 2)
        if not widest and stop - lead > room:
            fresh = stop - lead - overlap
            room = overlap + math.ceil(fresh / math.ceil(fresh / (room - overlap)))
        starts = [*range(lead, stop - room, room - overlap), max(lead, stop - room)]
        # Neighbouring windows divide their overlap in the middle.
        borders = [lead, *((left + room + right) // 2 for left, right in pairwise(starts)), stop]
        windows = []
        for start, (first, last) in zip(starts, pairwise(borders), strict=True):
            places = np.concatenate(
                [np.arange(lead), np.arange(start, min(start + room, stop)), np.arange(stop, len(ids))]
            )
            second = places >= lead
            if self.question_last:  # The question changes places with the text. The markers keep their order.
                opening, text = len(self.opening), len(places) - len(self.closing)
                head, question, divider, body, tail = np.split(places, [opening, lead - len(self.divider), lead, text])
                places = np.concatenate([head, body, divider, question, tail])
                second = np.arange(len(places)) >= len(head) + len(body) + len(divider)
            owned = (places < lead) | (places >= stop) | ((places >= first) & (places < last))
            windows.append(Window(ids[places], second * self.context_type, np.where(owned, places, NOWHERE)))
        return windows


def _markers(ids: Sequence[int]) -> NDArray[np.void]:
    return np.array([(token, NOWHERE, NOWHERE, 0, 0, False, False) for token in ids], TOKEN)


def _placed(tokens: NDArray[np.void], node: int, segment: int, offset: int = 0) -> NDArray[np.void]:
    tokens = tokens.copy()
    tokens["node"], tokens["segment"] = node, segment
    tokens["start"] += offset
    tokens["end"] += offset
    return tokens


def _joined(parts: Sequence[NDArray[np.void]]) -> NDArray[np.void]:
    # np.concatenate compares the fields of every part, which costs more than the copy.
    return np.frombuffer(b"".join(part.tobytes() for part in parts), TOKEN)
