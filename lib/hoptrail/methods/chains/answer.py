"""Reads the union of the best chains, and picks a span, "yes", "no" or one of the given choices."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from hoptrail.methods.absence import unanswerable
from hoptrail.methods.answers import answer_spans, best_mention, facts_under
from hoptrail.methods.chains.settings import AnswerSettings
from hoptrail.methods.labels import YES_NO
from hoptrail.methods.reader import ReaderStage, Sample
from hoptrail.methods.sampling import drop_titles, has_distractors
from hoptrail.methods.stage import Stage, follow
from hoptrail.methods.trail import Trail, as_signal
from hoptrail.nn.spans import Answer
from hoptrail.records import Example
from hoptrail.text.windows import Reading


class AnswerStage(ReaderStage):
    needs = "an answer in their documents, beyond those that the extractor trained on"

    def __init__(self, settings: AnswerSettings, stored: Path | None) -> None:
        super().__init__(settings, stored, settings.unanswerable > 0, YES_NO)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Sample]:
        extractor, share = earlier[-1].settings, self.settings.unanswerable
        unseen = [example for example in examples if not (extractor.held_out and extractor.trains_on(example))]
        unseen = drop_titles(unseen, self.settings, random)
        # Without its chain's documents, any question is new to the extractor.
        absent = [unanswerable(e) for e in examples if has_distractors(e) and random.random() < share]
        readings = [self.reading(trail) for trail in follow(earlier, list(map(Trail, unseen + absent))) if trail.chains]
        samples = (Sample(r, answer_spans(r)) if r.example.answers else Sample.unanswerable(r) for r in readings)
        return [sample for sample in samples if sample.spans]

    def reading(self, trail: Trail) -> Reading:
        documents = list(dict.fromkeys(index for index, _ in trail.sentences))
        return self.encoder.layout.read(trail.example, [documents], only=trail.sentences)[0]

    def with_evidence(self, trail: Trail, reading: Reading, answer: Answer) -> Trail:
        """The best chain that passes through the answer."""
        answer = best_mention(answer, reading, trail.sentences)
        holding = facts_under(answer, reading)
        best = next((chain for chain in trail.chains if not set(holding).isdisjoint(chain)), trail.chains[0])
        signals = {**trail.signals, "support_best": as_signal(trail.sentences[best[-1]])}
        return replace(trail, answer=answer, support=tuple(dict.fromkeys([*best, *holding])), signals=signals)
