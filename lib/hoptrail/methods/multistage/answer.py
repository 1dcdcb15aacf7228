"""Stage 4: reads the chosen documents, guided by the supporting sentences, and picks a span, "yes" or "no"."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from hoptrail.methods.absence import documents_to_remove
from hoptrail.methods.multistage.reader import Reader, Support
from hoptrail.methods.multistage.sampling import documents_of, drop_titles, gold_route, has_distractors, ranked_pairs
from hoptrail.methods.multistage.sentences import choose_support, sentence_scores, support_loss
from hoptrail.methods.multistage.settings import AnswerSettings
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Trail, as_signal
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoder
from hoptrail.nn.spans import NO_ANSWER, Answer, decode_span, no_answer_log_odds, span_loss
from hoptrail.records import Example, Fact
from hoptrail.text.terms import terms_of, words_of
from hoptrail.text.windows import Reading

CHOICES = ("yes", "no")
READER_SHARE = 0.65
"""The reader's weight beside stage 3's when it rescores support: its encoder is the larger."""
_LONE_DISTRACTED = 0.75  # Stage 2 passes on a pair even where one document is enough.


class Sample(NamedTuple):
    reading: Reading
    spans: list[tuple[int, int]]
    sentences: Mapping[Fact, float]
    support: Sequence[Fact]


class AnswerStage(Stage):
    needs = 'an answer that is "yes", "no" or a piece of a document'

    def __init__(self, settings: AnswerSettings, stored: Path | None) -> None:
        super().__init__()
        self.settings, self.metric = settings, "answer_f1"
        self.encoder = Encoder(settings.encoder, stored, CHOICES)
        self.reader = Reader(self.encoder.hidden, settings)

    def start_training(self, device: torch.device) -> None:
        self.encoder.warm(self.reader.span, "qa_outputs")
        super().start_training(device)

    def learns_from(self, example: Example) -> bool:
        return bool(example.answers and example.readable)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Sample]:
        # Support comes from stage 3, not from the labels, so that the reader learns how far to trust it.
        stage_three, samples = earlier[-1], []
        drawn = [
            item
            for example in drop_titles(examples, self.settings, random)
            for item in self._draw(example, earlier, random)
        ]
        with torch.no_grad():
            trails = stage_three.extend([trail for trail, _ in drawn])
        for trail, (_, answerable) in zip(trails, drawn, strict=True):
            reading = self._reading(trail)
            if spans := answer_spans(reading) if answerable else [(NO_ANSWER, NO_ANSWER)]:
                noise = self.settings.support_noise * stage_three.learns_from(trail.example)
                sentences = {fact: score + random.gauss(0, noise) for fact, score in trail.sentences.items()}
                support = choose_support(sentences, self.settings.threshold)
                holding = _facts_of(reading, spans)
                if self.settings.mask == "hard" and set(holding).isdisjoint(support):
                    support += tuple(holding[:1])  # A target behind the mask could not be learned.
                samples.append(Sample(reading, spans, sentences, support))
        return samples

    def _draw(self, example: Example, earlier: Sequence[Stage], random: Random) -> Iterator[tuple[Trail, bool]]:
        """Routes to read, and whether each holds the answer."""
        settings, gold = self.settings, example.gold_documents
        varied = has_distractors(example) and (settings.distractors or settings.unanswerable)
        ranked = ranked_pairs(example, earlier, random) if varied else []
        share = _LONE_DISTRACTED if len(gold) == 1 and settings.distractors else settings.distractors
        distractors = documents_of(ranked, gold)[: random.random() < share]
        yield Trail(example, (gold_route(example, random, distractors),)), True
        if random.random() < settings.unanswerable:
            removed = documents_to_remove(example, random)
            for route in [route for route in ranked if removed.isdisjoint(route.documents)][:1]:
                yield Trail(example, (route,)), False

    def forward(self, samples: Sequence[Sample]) -> Tensor:
        batch = Batch([sample.reading for sample in samples], self.device)
        scores, rescored = self._scores(batch, samples)
        loss = torch.stack([span_loss(own, sample.spans) for own, sample in zip(scores, samples, strict=True)]).mean()
        return loss if rescored is None else loss + 2 * support_loss(rescored, batch)

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        def read(batch: Batch, indices: list[int]) -> list[Trail]:
            chosen = [trails[index] for index in indices]
            scores, rescored = self._scores(batch, chosen)
            sentences = [{}] * len(batch) if rescored is None else sentence_scores(rescored, batch)
            return list(map(self._conclude, chosen, batch.readings, scores, sentences))

        return map_by_length(read, [self._reading(trail) for trail in trails], self.device)

    def _reading(self, trail: Trail) -> Reading:
        return self.encoder.layout.read(trail.example, [trail.routes[0].documents])[0]

    def _scores(self, batch: Batch, known: Sequence[Sample | Trail]) -> tuple[Sequence[Tensor], Tensor | None]:
        support = Support.of(batch, [item.sentences for item in known], [item.support for item in known])
        scores, rescored = self.reader(self.encoder(batch).tokens, support, batch)
        return scores.split(batch.token_counts), rescored

    def _conclude(self, trail: Trail, reading: Reading, scores: Tensor, rescored: Mapping[Fact, float]) -> Trail:
        answer = decode_span(scores, reading, self.settings.longest_answer) if reading.facts else None
        if answer is None:
            return trail
        sentences = {fact: trail.sentences.get(fact, -10.0) for fact in reading.facts}
        sentences |= {
            fact: (1 - READER_SHARE) * sentences[fact] + READER_SHARE * score for fact, score in rescored.items()
        }
        answer = _best_mention(answer, reading, sentences)
        holding = _facts_under(answer, reading)
        support = choose_support(sentences, self.settings.threshold, holding)
        signals = {
            "answer": as_signal(answer.log_probability),
            "answer_probability": math.exp(answer.log_probability),
            "answer_is_choice": float(answer.segment.document is None),
            "no_answer": as_signal(no_answer_log_odds(scores)),
            "support_best": as_signal(max(sentences[fact] for fact in support)),
            "support_worst": as_signal(min(sentences[fact] for fact in support)),
        }
        return replace(
            trail,
            sentences=sentences,
            support=_in_reasoning_order(support, answer, trail.example),
            answer=answer,
            signals={**trail.signals, **signals},
        )


def _mentions(answer: str, text: str, flags: int = 0) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(rf"(?<!\w){re.escape(answer)}(?!\w)", text, flags)]


def answer_spans(reading: Reading) -> list[tuple[int, int]]:
    """The first and last token of each mention of a gold answer; those in supporting sentences, if there are any."""
    answers = [answer.strip() for answer in reading.example.answers if answer.strip()]
    closed = any(answer.lower() in CHOICES for answer in answers)
    for flags in (0, re.IGNORECASE):
        located = (
            reading.locate(index, *mention)
            for index, segment in enumerate(reading.segments)
            if (segment.document is None) == closed
            for answer in answers
            for mention in _mentions(answer, segment.text, flags)
        )
        if spans := sorted({span for span in located if span}):
            gold = reading.example.supporting_facts
            return [span for span in spans if any(fact in gold for fact in _facts_of(reading, [span]))] or spans
    return []


def _facts_of(reading: Reading, spans: Sequence[tuple[int, int]]) -> list[Fact]:
    return [reading.facts[node - 1] for span in spans for node in reading.tokens["node"][list(span)] if node > 0]


def _facts_under(answer: Answer, reading: Reading) -> list[Fact]:
    """The sentences that hold the answer."""
    index = answer.segment.document
    if index is None or answer.segment.is_title:
        return []
    spans = reading.example.documents[index].sentences
    return [(d, s) for d, s in reading.facts if d == index and spans[s][0] < answer.end and answer.start < spans[s][1]]


def _best_mention(answer: Answer, reading: Reading, sentences: Mapping[Fact, float]) -> Answer:
    """The same words in the sentence that best supports them, and in the text rather than a title.

    Training rewards every mention alike, so which one the reader points at means little.
    """
    if answer.segment.document is None:
        return answer
    candidates = [answer] + [
        answer._replace(segment=segment, start=start, end=end)
        for segment in reading.segments
        if segment.document is not None and not segment.is_title
        for start, end in _mentions(answer.text, segment.text)[:50]
    ]

    def support(mention: Answer) -> float:
        """Capped, so that among clearly supporting sentences the reader's own choice stands."""
        return min(0.0, max((sentences[fact] for fact in _facts_under(mention, reading)), default=-math.inf))

    return max(candidates, key=support)


def _in_reasoning_order(support: Sequence[Fact], answer: Answer, example: Example) -> tuple[Fact, ...]:
    """From the document that says most of the question to the one that holds the answer."""
    unmet = {index: terms_of(words_of(example.question)) for index, _ in support}
    for index, sentence in support:
        document = example.documents[index]
        unmet[index] -= terms_of(words_of(f"{document.title} {document.text[slice(*document.sentences[sentence])]}"))
    return tuple(sorted(support, key=lambda fact: (fact[0] == answer.segment.document, len(unmet[fact[0]]), fact)))
