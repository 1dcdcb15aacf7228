"""Sentence boundaries as offsets."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

import sentencex

from hoptrail.records import Span
from hoptrail.text.terms import IDEOGRAPHS

LONGEST_SENTENCE = 1_000
"""Characters. Text without punctuation (a log, a table) is cut at a line or a space so that evidence stays short."""

BLANK_LINE = re.compile(r"\n[^\S\n]*\n")
_ITEM_START = re.compile(r"^(?=[ \t]*(?:[-*+•] |\d{1,3}[.)] |#{1,6} |\|))", re.MULTILINE)
HEADING = re.compile(r"^#{1,6} .*", re.MULTILINE)
_LINE_BREAK = re.compile(r"[\r\n]")
_LONE_RETURN = re.compile(r"\r(?!\n)")
# Not within the brackets of a title.
_CHINESE_END = re.compile(rf"(?:[。！？]|(?<=[{IDEOGRAPHS}])[!?])[。！？!?”’」』）]*+(?![^《]{{0,30}}》)")
_NUMBER_IN_CHINESE = re.compile(rf"(?<=\d)\.(?=[{IDEOGRAPHS}])")
_LIST_NUMBER = re.compile(r"\s*\d{1,3}[.)] ")


def with_line_feeds(text: str) -> str:
    """A lone carriage return becomes a line feed. No offset moves."""
    return _LONE_RETURN.sub("\n", text)


def split_sentences(text: str) -> tuple[Span, ...]:
    """The sentences of `text`, without the space around them. Line endings and wrapping make no difference."""
    text, cuts = with_line_feeds(text), {0, len(text)}
    for pattern in (BLANK_LINE, _ITEM_START, HEADING, _CHINESE_END):
        cuts.update(match.end() for match in pattern.finditer(text))
    spans = (span for start, end in pairwise(sorted(cuts)) for span in _split_block(text, start, end))
    return tuple((start, end) for start, end in trimmed(text, spans) if start < end)


def join_sentences(sentences: Sequence[str]) -> tuple[str, tuple[Span, ...]]:
    """The text that given sentences make, and where each lies in it."""
    text = "".join(sentences)
    return text, tuple(trimmed(text, pairwise(accumulate(map(len, sentences), initial=0))))


def _split_block(text: str, start: int, end: int) -> Iterator[Span]:
    number = _LIST_NUMBER.match(text, start, end)
    body = number.end() if number else start
    unwrapped = _LINE_BREAK.sub(" ", text[body:end])
    unwrapped = _NUMBER_IN_CHINESE.sub(" ", unwrapped)
    ends = [body + sentence["end_index"] for sentence in sentencex.get_sentence_boundaries("en", unwrapped)]
    for sentence in pairwise([start, *ends[:-1], end]):
        yield from in_pieces(text, sentence, LONGEST_SENTENCE)


def in_pieces(text: str, span: Span, longest: int) -> Iterator[Span]:
    first, last = span
    while last - first > longest:
        limit = first + longest
        cut = next((at for mark in "\n ，" if (at := text.rfind(mark, first + longest // 2, limit)) > 0), limit)
        yield first, cut
        first = cut
    yield first, last


def trimmed(text: str, spans: Iterable[Span]) -> Iterator[Span]:
    for start, end in spans:
        rest = text[start:end].lstrip()
        yield end - len(rest), end - len(rest) + len(rest.rstrip())
