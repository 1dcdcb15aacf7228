"""The `stages` section of a multistage job file."""

from typing import Literal, Self

from pydantic import Field, model_validator

from hoptrail.methods.settings import EncoderStageSettings, LinkSettings, MethodSettings, TitleDropout
from hoptrail.nn.hub import Settings


class FirstSettings(EncoderStageSettings, TitleDropout):
    beam: int = Field(2, gt=0)
    """How many documents may be the first."""
    most_pairs: int | None = Field(None, gt=0)
    """How many pairs go on. If the link scorer left no more than this, the stage is skipped."""
    negatives: int = Field(8, gt=0)


class GraphSettings(Settings):
    width: int = Field(128, gt=0)
    heads: int = Field(4, gt=0)
    cross_attention: bool = True
    graph_layers: int = Field(2, ge=0)
    threshold: float = Field(0.5, gt=0, lt=1)
    """A sentence supports the answer when its probability is above this."""

    @model_validator(mode="after")
    def _heads_divide_width(self) -> Self:
        if self.width % self.heads:
            raise ValueError("width must be a multiple of heads")
        return self


class SupportSettings(EncoderStageSettings, GraphSettings, TitleDropout):
    pass


class PairSettings(EncoderStageSettings, TitleDropout):
    negatives: int = Field(1, gt=0)
    """Pairs with one relevant document, per question. The loss weighs the three classes equally."""
    support: GraphSettings | None = None
    """Scores sentences in the same encoder pass, in place of a `support` stage."""
    most_documents: int = Field(2, ge=2)
    """In one trail. Above two, documents are added while those read so far are not enough."""


class AnswerSettings(EncoderStageSettings, GraphSettings, TitleDropout):
    graph_layers: int = Field(3, ge=0)
    multi_level: bool = True
    mask: Literal["hard", "soft", "none"] = "soft"
    least_support: float = Field(0.0, ge=0, lt=1)
    """A sentence that stage 3 gives a lower probability is not read."""
    support_noise: float = Field(1.0, ge=0)
    """Standard deviation added to stage 3's log-odds for questions that stage 3 itself trained on."""
    rescore_support: bool = False
    """Also scores sentences with the reader's encoder, and blends that with stage 3."""
    longest_answer: int = Field(40, gt=0)
    unanswerable: float = Field(0.0, ge=0, le=1)
    """The share of questions also shown without the documents that answer them, to be answered with none."""
    distractors: float = Field(0.0, ge=0, le=1)
    """The share of multi-hop questions shown with a wrong document too. Most single-hop questions then are."""


class MultistageSettings(MethodSettings):
    links: LinkSettings | None = None
    first: FirstSettings
    pair: PairSettings
    support: SupportSettings | None = None
    answer: AnswerSettings

    @model_validator(mode="after")
    def _support_is_scored_once(self) -> Self:
        if (self.support is None) == (self.pair.support is None):
            raise ValueError("give exactly one of `support` and `pair.support`")
        if self.pair.most_documents > 2 and not (self.links and self.pair.support):
            raise ValueError("`pair.most_documents` above 2 needs `links` and `pair.support`")
        return self
