"""The `prepare` section of a frames job file: which sentences are read, and their entity graph."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from math import log
from typing import Any, Self

from pydantic import Field

from hoptrail.errors import UsageError
from hoptrail.methods.frames.entity_graph import entity_graph
from hoptrail.methods.frames.lexicons import LexiconSettings, load_lexicons
from hoptrail.methods.frames.selection import relevance, select
from hoptrail.methods.frames.settings import GraphSettings, SelectionSettings
from hoptrail.methods.settings import Preparation, Preparer
from hoptrail.records import Example
from hoptrail.text.annotation.annotator import Annotator
from hoptrail.text.annotation.memory import Memory
from hoptrail.text.annotation.pipelines import AnnotatorSettings, load_pipeline
from hoptrail.text.terms import terms_of, words_of


class FramePreparation(Preparation):
    """Without `selection` and `graph` it needs no annotator and no lexicon."""

    documents: int = Field(4, gt=0)
    """Of more passages than this, those that hold most of the question's words are read."""
    selection: SelectionSettings | None = None
    graph: GraphSettings | None = None
    annotator: AnnotatorSettings = AnnotatorSettings(language="zh")
    lexicons: LexiconSettings = LexiconSettings()

    @property
    def annotates_with(self) -> AnnotatorSettings | None:
        return self.annotator if self.selection or self.graph else None

    def identity(self, method: str) -> dict[str, Any]:
        identity = super().identity(method)
        del identity["lexicons"]["folder"]
        return identity

    def pinned(self, stages: Any) -> Self:
        lexicons = self.lexicons
        if stages.answer.reasoning and not self.graph:
            raise UsageError("`stages.answer.reasoning` needs `prepare.graph`")
        has_frames = lexicons.framenet or lexicons.frame_words or lexicons.cfn
        if self.selection and self.selection.word_weight < 1 and not has_frames:
            raise UsageError("`prepare.selection` needs a frame lexicon in `prepare.lexicons`, or a word_weight of 1")
        return (
            self.model_copy(update={"lexicons": lexicons.pinned(stages.answer.encoder)})
            if self.annotates_with
            else self
        )

    def check(self, training: bool) -> None:
        if self.annotates_with:
            self.annotator.check()
            self.lexicons.check()

    def start(self, training: bool, memory: Memory | None = None, gpu: bool = False) -> Preparer:
        if not self.annotates_with:
            return lambda examples: [_shortlisted(example, self.documents) for example in examples]
        annotator = Annotator(load_pipeline(self.annotator, ("syntax",), gpu), memory)
        lexicons = load_lexicons(self.lexicons, self.selection.frame_distance if self.selection else 0)

        def analyse(example: Example) -> Example:
            scores = relevance(example, lexicons, self.selection) if self.selection and example.readable else {}
            if self.selection:
                example = replace(example, selected=select(scores, self.selection.threshold))
            return replace(example, graph=entity_graph(example, scores, lexicons, self.graph) if self.graph else None)

        def prepare(examples: Sequence[Example]) -> list[Example]:
            fresh = map(analyse, annotator([_shortlisted(e, self.documents) for e in examples if not e.annotation]))
            return [example if example.annotation else next(fresh) for example in examples]

        return prepare


def _shortlisted(example: Example, count: int) -> Example:
    """By BM25 with each term counted once."""
    if len(readable := example.readable) <= count:
        return example
    asked, documents = terms_of(words_of(example.question)), example.documents
    held = {
        index: asked & terms_of(words_of(f"{documents[index].title} {documents[index].text}")) for index in readable
    }
    holders = Counter(term for terms in held.values() for term in terms)
    mean = sum(len(documents[index].text) for index in readable) / len(readable)

    def score(index: int) -> float:
        rarity = sum(
            log(1 + (len(readable) - holders[term] + 0.5) / (holders[term] + 0.5)) for term in sorted(held[index])
        )
        return rarity / (1.7 + 0.5 * len(documents[index].text) / mean)

    kept = set(nlargest(count, readable, score))
    return replace(example, selected=tuple(fact for fact in example.selection if fact[0] in kept))
