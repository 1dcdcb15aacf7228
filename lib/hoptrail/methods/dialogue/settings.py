"""The `prepare` and `stages` sections of a dialogue job file."""

from dataclasses import replace
from typing import Self

from pydantic import Field, model_validator

from hoptrail.methods.settings import EncoderStageSettings, MethodSettings, Preparation, Preparer
from hoptrail.nn.hub import Settings
from hoptrail.records import Example
from hoptrail.text.annotation.memory import Memory
from hoptrail.text.transcripts import as_dialogue


class Utterances(Preparation):
    def start(self, training: bool, memory: Memory | None = None, gpu: bool = False) -> Preparer:
        return lambda examples: list(map(_in_utterances, examples))


def _in_utterances(example: Example) -> Example:
    return replace(example, documents=tuple(map(as_dialogue, example.documents)), supporting_facts=())


class Losses(Settings):
    """Their weights in eq. 8. 0 switches one off."""

    answer: float = Field(1.0, ge=0)
    link: float = Field(1.0, ge=0)
    relation: float = Field(1.0, ge=0)


class AnswerSettings(EncoderStageSettings):
    losses: Losses = Losses()
    relations: tuple[str, ...] = ()
    """The data's relation types. A link of another type trains the link alone."""
    width: int = Field(128, gt=0)
    reach: int = Field(16, gt=0)
    """How many of the utterances before it may be an utterance's parent."""
    link_features: bool = False
    """Adds the distance between two utterances, whether they have one speaker, and whether one names the other's."""
    pool_utterances: bool = False
    """Adds the mean of an utterance's tokens to its separator's vector."""
    graph_layers: int = Field(0, ge=0)
    """RGCN layers over the predicted links, before the span head."""
    without_question: float = Field(0.1, ge=0, le=1)
    """The share of dialogues also trained on without a question, which is how they are parsed."""
    longest_answer: int = Field(60, gt=0)

    @model_validator(mode="after")
    def _parts_fit(self) -> Self:
        if not (self.losses.answer or self.losses.link):
            raise ValueError("switch on the answer loss or the link loss")
        if self.losses.relation and not (self.losses.link and self.relations):
            raise ValueError("the relation loss needs the link loss and `relations`")
        if self.graph_layers and not (self.losses.link and self.losses.answer):
            raise ValueError("graph_layers needs the answer loss and the link loss")
        return self


class DialogueSettings(MethodSettings):
    answer: AnswerSettings
