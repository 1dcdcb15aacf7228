"""A dialogue as a document: one `Speaker: text` line for each utterance, and each utterance one of its sentences."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from hoptrail.records import Document
from hoptrail.text.sentences import join_sentences, with_line_feeds

_TIME = r"(?:[\[(]?(?:\d{4}-\d\d-\d\d[ T])?\d{1,2}:\d\d(?::\d\d)?(?: ?[AaPp][Mm])?[\])]?)"
_TURN = re.compile(
    rf"^[ \t]*(?:{_TIME}[ \t]+)?(?:\*\*)?(?P<speaker>[^\s:：#*|•-][^:：\n，。*]{{0,39}}?)(?:\*\*)?"
    rf"(?:[ \t]+{_TIME})?[ \t]*(?:：|:(?![\d/]))",
    re.MULTILINE,
)
_LONGEST_SPEAKER = 4
"""Words."""
_NOT_PEOPLE = frozenset({"q", "a", "question", "answer", "问", "答", "note", "warning", "error", "info", "debug"})


def from_utterances(utterances: Sequence[tuple[str, str]]) -> Document:
    """Each is a speaker, who may be "", and a text."""
    text, sentences = join_sentences([f"{who}: {said}\n" if who else f"{said}\n" for who, said in utterances])
    return Document(text, sentences=sentences, speakers=tuple(who for who, _ in utterances))


def _turns(text: str) -> list[re.Match[str]]:
    return [turn for turn in _TURN.finditer(with_line_feeds(text)) if len(turn["speaker"].split()) <= _LONGEST_SPEAKER]


def is_transcript(document: Document) -> bool:
    """Most lines name a speaker, and two speakers answer each other. A form's labels, by contrast, come in rounds."""
    if document.speakers:
        return True
    speakers = [turn["speaker"].lower() for turn in _turns(document.text)]
    lines = sum(bool(line.strip()) for line in document.text.splitlines())
    distinct = list(dict.fromkeys(speakers))
    in_rounds = len(distinct) > 2 and speakers == distinct * (len(speakers) // len(distinct))
    return 2 * len(speakers) > lines and 1 < len(set(distinct) - _NOT_PEOPLE) < len(speakers) and not in_rounds


def as_dialogue(document: Document) -> Document:
    """A line without a speaker continues the utterance before it. In text without any, each sentence is one."""
    if document.speakers:
        return document
    if not (turns := _turns(document.text)):
        return replace(document, speakers=("",) * len(document.sentences))
    starts, speakers = [turn.start() for turn in turns], [turn["speaker"] for turn in turns]
    if document.text[: starts[0]].strip():
        starts, speakers = [0, *starts], ["", *speakers]
    borders = [0, *starts[1:], len(document.text)]
    _, sentences = join_sentences([document.text[start:end] for start, end in pairwise(borders)])
    return replace(document, sentences=sentences, speakers=tuple(speakers))
