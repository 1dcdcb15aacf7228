"""Where an example's answer stands in its documents."""

import re

from hoptrail.records import Example, Fact
from hoptrail.text.terms import mentions

YES_NO = ("yes", "no")


def is_yes_or_no(example: Example) -> bool:
    return any(answer.strip().lower() in YES_NO for answer in example.answers) and not example.choices


def answer_sentences(example: Example) -> list[Fact]:
    """Those in which a mention of the answer starts. A title counts with its document's first sentence."""
    answers = [] if is_yes_or_no(example) else [answer.strip() for answer in example.answers if answer.strip()]
    facts = []
    for index in example.readable if answers else ():
        document = example.documents[index]
        starts = [start for answer in answers for start, _ in mentions(answer, document.text, re.IGNORECASE)]
        if any(mentions(answer, document.title, re.IGNORECASE) for answer in answers):
            starts.append(next(start for start, end in document.sentences if start < end))
        facts += [(index, at) for at, (a, b) in enumerate(document.sentences) if any(a <= s < b for s in starts)]
    return facts
