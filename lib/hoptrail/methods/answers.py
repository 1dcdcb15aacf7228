"""What the methods' readers share: their targets, and the step from scores to an answer."""

import math
import re
from collections.abc import Mapping, Sequence

from torch import Tensor

from hoptrail.methods.labels import is_yes_or_no
from hoptrail.methods.trail import as_signal
from hoptrail.nn.spans import Answer, Spans, decode_span, no_answer_log_odds, span_losses
from hoptrail.records import Fact
from hoptrail.text.terms import mentions
from hoptrail.text.windows import Reading, Segment


def _token_spans(phrases: Sequence[str], reading: Reading, flags: int, in_documents: bool = True) -> Spans:
    texts = [segment for segment in dict.fromkeys(reading.segments) if (segment.document is not None) == in_documents]
    found = {text: [at for phrase in phrases for at in mentions(phrase.strip(), text.text, flags)] for text in texts}
    located = (reading.locate(index, *at) for index, text in enumerate(reading.segments) for at in found.get(text, ()))
    return sorted({span for span in located if span})


def answer_spans(reading: Reading) -> Spans:
    """Each mention of a gold answer; those in supporting sentences, if there are any."""
    example = reading.example
    answers = [answer for answer in example.answers if answer.strip()]
    in_documents = not (is_yes_or_no(example) and reading.segments[:1] and reading.segments[0].document is None)
    for flags in (0, re.IGNORECASE):
        if spans := _token_spans(answers, reading, flags, in_documents):
            gold = example.supporting_facts
            return [span for span in spans if any(fact in gold for fact in facts_of(reading, [span]))] or spans
    return []


def best_answer(scores: Tensor, reading: Reading, longest: int, echo_cost: float = 0.0) -> Answer | None:
    """Among choices, the one whose mentions are likeliest together."""
    if not (choices := reading.example.choices):
        return decode_span(scores, reading, longest, echo_cost) if reading.facts else None
    found = {choice: spans for choice in choices if (spans := _token_spans([choice], reading, re.IGNORECASE))}
    if not found:
        return Answer(Segment(choices[0]), 0, len(choices[0]), -math.log(len(choices) + 1))
    best = (-span_losses([scores] * len(found), list(found.values()))).log_softmax(0).max(0)
    choice = list(found)[int(best.indices)]
    return Answer(Segment(choice), 0, len(choice), float(best.values))


def answer_signals(answer: Answer, scores: Tensor) -> dict[str, float]:
    return {
        "answer": as_signal(answer.log_probability),
        "answer_probability": math.exp(answer.log_probability),
        "answer_is_choice": float(answer.segment.document is None),
        "no_answer": as_signal(no_answer_log_odds(scores)),
    }


def facts_of(reading: Reading, spans: Spans) -> list[Fact]:
    return [reading.facts[node - 1] for span in spans for node in reading.tokens["node"][list(span)] if node > 0]


def facts_under(answer: Answer, reading: Reading) -> list[Fact]:
    """The sentences that hold the answer."""
    index = answer.segment.document
    if index is None or answer.segment.is_title:
        return []
    spans = reading.example.documents[index].sentences
    return [(d, s) for d, s in reading.facts if d == index and spans[s][0] < answer.end and answer.start < spans[s][1]]


def best_mention(answer: Answer, reading: Reading, sentences: Mapping[Fact, float]) -> Answer:
    """The same words in the sentence that best supports them, and in the text rather than a title.

    Training rewards every mention alike, so which one the reader points at means little.
    """
    if answer.segment.document is None:
        return answer
    candidates = [answer] + [
        answer._replace(segment=segment, start=start, end=end)
        for segment in dict.fromkeys(reading.segments)
        if segment.document is not None and not segment.is_title
        for start, end in mentions(answer.text, segment.text)[:50]
    ]

    def support(mention: Answer) -> float:
        """Capped, so that among clearly supporting sentences the reader's own choice stands."""
        return min(0.0, max((sentences[fact] for fact in facts_under(mention, reading)), default=-math.inf))

    return max(candidates, key=support)
