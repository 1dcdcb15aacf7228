"""Reads the selected sentences and picks a span."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from torch import Tensor

from hoptrail.methods.answers import answer_spans
from hoptrail.methods.frames import queries
from hoptrail.methods.frames.quantities import ask_quantity
from hoptrail.methods.frames.settings import AnswerSettings
from hoptrail.methods.labels import answer_sentences
from hoptrail.methods.reader import ReaderStage, Sample
from hoptrail.methods.sampling import drop_titles, shuffled
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Trail
from hoptrail.nn.batch import Batch
from hoptrail.records import Example, Fact
from hoptrail.text.windows import Reading


class AnswerStage(ReaderStage):
    needs = "an answer that is a piece of a document"

    def __init__(self, settings: AnswerSettings, stored: Path | None) -> None:
        super().__init__(settings, stored, abstains=settings.unanswerable > 0)
        self.echo_cost = settings.echo_cost
        self.reasoning = None
        if settings.reasoning:
            from hoptrail.methods.frames.reasoning import GraphReasoning  # torch-geometric is slow to import.

            self.reasoning = GraphReasoning(self.encoder.hidden, settings.reasoning)

    def samples(self, examples: Sequence[Example], earlier: Sequence[Stage], random: Random) -> list[Sample]:
        others = drop_titles([*examples[1:], *examples[:1]], self.settings, random)
        return [sample for pair in zip(examples, others, strict=True) for sample in self._draw(*pair, random)]

    def _draw(self, example: Example, other: Example, random: Random) -> Iterator[Sample]:
        settings = self.settings
        query = self._query(example, random)
        (example,) = drop_titles([query or example], settings, random)
        if query:
            example = queries.with_echo(example, random)
        holding = answer_sentences(example)
        if example.unanswerable:
            facts = self._excerpt(example, example.selection, random.choice(example.selection), random, 2)
            yield Sample.unanswerable(self._read(example, facts))
        gold = [fact for fact in example.supporting_facts if fact in example.selection] or holding
        if not (gold := [fact for fact in gold if fact in example.selection]):
            return
        facts = self._excerpt(example, example.selection, gold[0], random)
        shown, strange = example, list[Fact]()
        if other.documents != example.documents and other.selection:
            added = (replace(document, annotation=None) for document in other.documents)
            shown = replace(example, documents=(*example.documents, *added))
            around = self._excerpt(other, other.selection, random.choice(other.selection), random, 0.5)
            strange = [(len(example.documents) + index, sentence) for index, sentence in around]
        reading = self._read(shown, facts + strange * (random.random() < settings.distractors), random)
        if spans := answer_spans(reading):
            yield Sample(reading, spans)
        if random.random() < settings.unanswerable:
            rest = [fact for fact in example.selection if fact not in holding and fact not in gold]
            if rest and not query and (random.random() < 0.7 or not strange):
                near = min(rest, key=lambda fact: (fact[0] != gold[0][0], abs(fact[1] - gold[0][1])))
                yield Sample.unanswerable(self._read(example, self._excerpt(example, rest, near, random), random))
            elif strange:
                yield Sample.unanswerable(self._read(shown, strange, random))

    def _query(self, example: Example, random: Random) -> Example | None:
        short = example.answers and len(queries.bare_answer(example)) <= queries.LONGEST_ANSWER
        share, make = (self.settings.queries, queries.as_query) if short else (self.settings.quantities, ask_quantity)
        return make(example, random) if share and example.answers and random.random() < share else None

    def _excerpt(
        self, example: Example, facts: Sequence[Fact], at: Fact, random: Random, scale: float = 1
    ) -> list[Fact]:
        """Lengths vary widely, so that the reader also learns to read a full window."""
        if not self.settings.excerpt:
            return list(facts)
        room = scale * self.settings.excerpt * random.gammavariate(2, 0.5)
        sizes = [end - start for start, end in (example.documents[d].sentences[s] for d, s in facts)]
        first = last = facts.index(at)
        while last - first + 1 < len(facts):
            back = first > 0 and (last + 1 == len(facts) or random.random() < 0.5)
            added = sizes[first - 1 if back else last + 1]
            if sum(sizes[first : last + 1]) + added / 2 > room:
                break
            first, last = first - back, last + (not back)
        return list(facts[first : last + 1])

    def _read(self, example: Example, facts: Sequence[Fact], random: Random | None = None) -> Reading:
        documents = sorted({index for index, _ in facts})
        return self.encoder.layout.read(example, [shuffled(documents, random) if random else documents], set(facts))[0]

    def reading(self, trail: Trail) -> Reading:
        return self._read(trail.example, trail.example.selection)

    def token_scores(self, batch: Batch) -> Tensor:
        encoded = self.encoder(batch)
        scores = self.span_scores(encoded, batch)
        return scores + self.reasoning(encoded.tokens, batch) if self.reasoning else scores
