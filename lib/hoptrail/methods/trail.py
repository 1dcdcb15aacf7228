"""What is known about a question so far. Each stage narrows it: documents, then sentences, then a span."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hoptrail.evaluation.scorers import dureader, hotpot, match_answer, match_support
from hoptrail.methods.calibration import sigmoid
from hoptrail.methods.labels import answer_sentences
from hoptrail.nn.spans import Answer
from hoptrail.records import AnswerType, Evidence, Example, Fact, Link, Prediction
from hoptrail.text.terms import is_chinese


class Route(NamedTuple):
    """Documents that may answer the question together, with a log-scale score."""

    documents: tuple[int, ...]
    score: float = 0.0

    def fits(self, gold: Sequence[int]) -> bool:
        """Whether it holds as many of the gold documents as a route of its length can."""
        return len(set(gold).intersection(self.documents)) == min(len(gold), len(self.documents))


@dataclass(frozen=True, slots=True)
class Trail:
    example: Example
    routes: tuple[Route, ...] = ()
    """Best first. Empty until a stage has chosen among the documents."""
    links: tuple[Route, ...] = ()
    """Every pair of documents that could extend a route, best first."""
    sentences: Mapping[Fact, float] = field(default_factory=dict)
    """For each sentence of the best route, the log-odds that it supports the answer."""
    chains: tuple[tuple[Fact, ...], ...] = ()
    """Sequences of sentences that may lead to the answer, best first."""
    support: tuple[Fact, ...] = ()
    """The supporting sentences, in reasoning order."""
    discourse: tuple[tuple[Link, ...], ...] = ()
    """For each document, the links between its utterances."""
    answer: Answer | None = None
    signals: Mapping[str, float] = field(default_factory=dict)
    """What the stages report about their own certainty. Confidence is fitted on these."""

    def scores(self) -> dict[str, float]:
        """How the trail compares with the example's labels, from 0 to 1, for the labels that it has."""
        example, scores = self.example, {}
        scorer = dureader if is_chinese(example.question) else hotpot
        answer = match_answer(self.answer and self.answer.text, example.answers, scorer)
        support = match_support(set(self.support), set(example.supporting_facts))
        if example.answers or example.unanswerable:
            scores["answer_f1"] = answer.f1
        if self.chains and (holding := answer_sentences(example)):
            scores["answer_found"] = float(any(fact in holding for chain in self.chains for fact in chain))
        if example.supporting_facts:
            right = [route.fits(example.gold_documents) for route in self.routes]
            exact = {index for index, _ in self.support} == set(example.gold_documents)
            scores |= {
                "documents_em": float(exact if self.support else any(right[:1])),
                "support_f1": support.f1,
            }
            if self.routes:
                scores["documents_kept"] = float(any(right))
        if example.answers and example.supporting_facts:
            scores["joint_f1"] = answer.joint(support).f1
        return scores

    def unanswered(self) -> "Trail":
        return replace(self, answer=None, support=())

    def prediction(self, confidence: float) -> Prediction:
        prediction = self._outcome(confidence)
        if not self.discourse:
            return prediction
        index = prediction.document or 0
        document = self.example.documents[index]
        utterances = tuple(document.text[start:end] for start, end in document.sentences)
        return replace(prediction, links=self.discourse[index], utterances=utterances)

    def _outcome(self, confidence: float) -> Prediction:
        example, answer = self.example, self.answer
        heading = (example.id, example.question, example.source, example.position)
        if answer is None:
            return Prediction(*heading, None, "none", confidence)
        evidence = tuple(map(self._evidence, self.support))
        index = answer.segment.document
        if index is None:
            kind: AnswerType = "choice" if example.choices else "yes" if answer.text == "yes" else "no"
            return Prediction(*heading, answer.text, kind, confidence, evidence=evidence)
        start, end = (None, None) if answer.segment.is_title else (answer.start, answer.end)
        return Prediction(
            *heading, answer.text, "span", confidence, index, example.documents[index].id, start, end, evidence
        )

    def _evidence(self, fact: Fact) -> Evidence:
        index, sentence = fact
        document = self.example.documents[index]
        start, end = document.sentences[sentence]
        return Evidence(
            index,
            document.id,
            document.title,
            sentence,
            start,
            end,
            document.text[start:end],
            sigmoid(self.sentences[fact]),
        )


def as_signal(log_scale: float) -> float:
    """Bounded, so that text unlike any that confidence was fitted on cannot push it to an extreme."""
    return max(-8.0, min(8.0, log_scale)) / 4
