"""The `prepare` and `stages` sections of a chains job file."""

from dataclasses import replace
from typing import Self
from zlib import crc32

from pydantic import Field, model_validator

from hoptrail.methods.chains.oracle import LONGEST_CHAIN, Criterion, oracle_chain
from hoptrail.methods.settings import (
    EncoderStageSettings,
    LinkSettings,
    MethodSettings,
    Preparation,
    Preparer,
    TitleDropout,
)
from hoptrail.records import Example
from hoptrail.text.annotation.annotator import Annotator
from hoptrail.text.annotation.memory import Memory
from hoptrail.text.annotation.pipelines import AnnotatorSettings, load_pipeline


class OracleChains(Preparation):
    """For training, an example's oracle chain takes the place of any supporting facts. Answering needs nothing."""

    annotator: AnnotatorSettings = AnnotatorSettings()
    oracle: Criterion = "overlap"

    @property
    def annotates_with(self) -> AnnotatorSettings:
        return self.annotator

    def check(self, training: bool) -> None:
        if training:
            self.annotator.check()

    def start(self, training: bool, memory: Memory | None = None, gpu: bool = False) -> Preparer:
        if not training:
            return list
        annotate = Annotator(load_pipeline(self.annotator, ("entities",), gpu), memory)
        return lambda examples: [replace(e, supporting_facts=oracle_chain(e, self.oracle)) for e in annotate(examples)]


class ExtractorSettings(EncoderStageSettings, TitleDropout):
    width: int = Field(256, gt=0)
    ordered: bool = True
    """False scores each sentence alone, and takes the best two, three and so on for its chains."""
    chains: int = Field(5, gt=0)
    """How many go on to the reader."""
    beam: int = Field(8, gt=0)
    longest_chain: int = Field(LONGEST_CHAIN, ge=LONGEST_CHAIN)
    link_features: bool = False
    """Also scores each step by the link scorer's verdict and by the names that the two sentences share."""
    documents: int | None = Field(None, gt=1)
    """With `links`, how many documents are read: this many, and up to twice as many where the link scorer is unsure."""
    held_out: float = Field(0.2, ge=0, lt=1)
    """The share of the questions that is kept from the extractor, for the reader to train on."""
    fewest_documents: int = Field(1, gt=0)
    """Questions with fewer are left to the reader too."""

    def trains_on(self, example: Example) -> bool:
        kept = crc32(example.question.encode()) / 2**32 >= self.held_out
        return kept and bool(example.supporting_facts) and len(example.readable) >= self.fewest_documents


class AnswerSettings(EncoderStageSettings, TitleDropout):
    longest_answer: int = Field(40, gt=0)
    unanswerable: float = Field(0.0, ge=0, le=1)
    """The share of questions also shown without the documents of their chain, to be answered with none."""


class ChainsSettings(MethodSettings):
    links: LinkSettings | None = None
    extractor: ExtractorSettings
    answer: AnswerSettings

    @model_validator(mode="after")
    def _links_are_there_if_used(self) -> Self:
        if (self.extractor.link_features or self.extractor.documents) and not self.links:
            raise ValueError("`extractor.link_features` and `extractor.documents` need `links`")
        if self.extractor.link_features and not self.extractor.documents:
            raise ValueError("`extractor.link_features` needs `extractor.documents`")
        return self
