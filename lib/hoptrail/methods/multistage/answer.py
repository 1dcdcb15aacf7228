"""Stage 4: reads the chosen documents, guided by the supporting sentences, and picks a span, "yes" or "no"."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from hoptrail.methods.absence import documents_to_remove
from hoptrail.methods.answers import (
    answer_signals,
    answer_spans,
    best_answer,
    best_mention,
    facts_of,
    facts_under,
)
from hoptrail.methods.labels import YES_NO, answer_sentences
from hoptrail.methods.multistage.reader import Reader, Support
from hoptrail.methods.multistage.sentences import choose_support, sentence_scores, support_loss, worth_reading
from hoptrail.methods.multistage.settings import AnswerSettings
from hoptrail.methods.sampling import (
    documents_of,
    drop_titles,
    gold_route,
    has_distractors,
    ranked_pairs,
    tempting_route,
)
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Trail, as_signal
from hoptrail.nn.batch import Batch, map_by_length
from hoptrail.nn.encoder import Encoder
from hoptrail.nn.spans import NO_ANSWER, Answer, Spans, per_reading, span_losses
from hoptrail.records import Example, Fact
from hoptrail.text.terms import terms_of, words_of
from hoptrail.text.windows import Reading

READER_SHARE = 0.65
"""The reader's weight beside stage 3's when it rescores support: its encoder is the larger."""
_LONE_DISTRACTED = 0.75  # Stage 2 passes on a pair even where one document is enough.


class Sample(NamedTuple):
    reading: Reading
    spans: Spans
    sentences: Mapping[Fact, float]
    support: Sequence[Fact]


class AnswerStage(Stage):
    needs = 'an answer that is "yes", "no" or a piece of a document'

    def __init__(self, settings: AnswerSettings, stored: Path | None) -> None:
        super().__init__()
        self.settings, self.metric = settings, "answer_f1"
        self.encoder = Encoder(settings.encoder, stored, YES_NO)
        self.reader = Reader(self.encoder.hidden, settings)

    def start_training(self, device: torch.device) -> None:
        self.encoder.warm(self.reader.span, "qa_outputs")
        super().start_training(device)

    def learns_from(self, example: Example) -> bool:
        return bool((example.answers or (example.unanswerable and self.settings.unanswerable)) and example.readable)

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
            example = trail.example
            noise = self.settings.support_noise * stage_three.learns_from(example)
            sentences = {fact: score + random.gauss(0, noise) for fact, score in trail.sentences.items()}
            needed = (example.supporting_facts or answer_sentences(example)) if answerable else ()
            reading = self._reading(replace(trail, sentences=sentences), needed)
            if spans := answer_spans(reading) if answerable else [(NO_ANSWER, NO_ANSWER)]:
                support = choose_support(sentences, self.settings.threshold)
                holding = facts_of(reading, spans)
                if self.settings.mask == "hard" and set(holding).isdisjoint(support):
                    support += tuple(holding[:1])  # A target behind the mask could not be learned.
                samples.append(Sample(reading, spans, sentences, support))
        return samples

    def _draw(self, example: Example, earlier: Sequence[Stage], random: Random) -> Iterator[tuple[Trail, bool]]:
        """Routes to read, and whether each holds the answer."""
        if example.unanswerable:
            yield Trail(example, (tempting_route(example, earlier, random),)), False
            return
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
        loss = span_losses(scores, [sample.spans for sample in samples]).mean()
        return loss if rescored is None else loss + 2 * support_loss(rescored, batch)

    def extend(self, trails: Sequence[Trail]) -> list[Trail]:
        def read(batch: Batch, indices: list[int]) -> list[Trail]:
            chosen = [trails[index] for index in indices]
            scores, rescored = self._scores(batch, chosen)
            sentences = [{}] * len(batch) if rescored is None else sentence_scores(rescored, batch)
            return list(map(self._conclude, chosen, batch.readings, scores, sentences))

        return map_by_length(read, [self._reading(trail) for trail in trails], self.device)

    def _reading(self, trail: Trail, needed: Sequence[Fact] = ()) -> Reading:
        least = self.settings.least_support
        only = worth_reading(trail.sentences, least).union(needed) if least and trail.sentences else None
        return self.encoder.layout.read(trail.example, [trail.routes[0].documents], only)[0]

    def _scores(self, batch: Batch, known: Sequence[Sample | Trail]) -> tuple[Sequence[Tensor], Tensor | None]:
        support = Support.of(batch, [item.sentences for item in known], [item.support for item in known])
        scores, rescored = self.reader(self.encoder(batch).tokens, support, batch)
        return per_reading(scores, batch, self.settings.unanswerable > 0), rescored

    def _conclude(self, trail: Trail, reading: Reading, scores: Tensor, rescored: Mapping[Fact, float]) -> Trail:
        answer = best_answer(scores, reading, self.settings.longest_answer)
        if answer is None:
            return trail
        sentences = {fact: trail.sentences.get(fact, -10.0) for fact in reading.facts}
        sentences |= {
            fact: (1 - READER_SHARE) * sentences[fact] + READER_SHARE * score for fact, score in rescored.items()
        }
        answer = best_mention(answer, reading, sentences)
        holding = facts_under(answer, reading)
        support = choose_support(sentences, self.settings.threshold, holding)
        signals = answer_signals(answer, scores) | {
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


def _in_reasoning_order(support: Sequence[Fact], answer: Answer, example: Example) -> tuple[Fact, ...]:
    """From the document that says most of the question to the one that holds the answer."""
    unmet = {index: terms_of(words_of(example.question)) for index, _ in support}
    for index, sentence in support:
        document = example.documents[index]
        unmet[index] -= terms_of(words_of(f"{document.title} {document.text[slice(*document.sentences[sentence])]}"))
    return tuple(sorted(support, key=lambda fact: (fact[0] == answer.segment.document, len(unmet[fact[0]]), fact)))
