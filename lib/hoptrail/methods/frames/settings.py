"""The settings of a frames job file."""

from pydantic import Field

from hoptrail.methods.settings import EncoderStageSettings, MethodSettings, TitleDropout
from hoptrail.nn.hub import Settings


class SelectionSettings(Settings):
    word_weight: float = Field(0.5, ge=0, le=1)
    """Frame matches have the rest (eq. 4)."""
    threshold: float = Field(0.1, ge=0)
    similarity: float = Field(0.7, gt=0, lt=1)
    """Two words match when their vectors' cosine is above this."""
    frame_distance: int = Field(2, ge=0)


class GraphSettings(Settings):
    similarity: float = Field(0.8, gt=0, lt=1)
    """Two entities are joined when they are more alike than this."""
    most_entities: int = Field(160, gt=0)


class EdgeWeights(Settings):
    """In the order of the graph's relations. 0 leaves a kind out."""

    same_sentence: float = Field(0.5, ge=0)
    same_entity: float = Field(1.0, ge=0)
    key_entity: float = Field(1.0, ge=0)
    dependency: float = Field(1.5, ge=0)
    similar: float = Field(1.0, ge=0)


class ReasoningSettings(Settings):
    width: int = Field(128, gt=0)
    rounds: int = Field(2, gt=0)
    edges: EdgeWeights = EdgeWeights()
    weighted: bool = True
    """False gives every joined pair the weight 1."""


class AnswerSettings(EncoderStageSettings, TitleDropout):
    reasoning: ReasoningSettings | None = None
    """The layers over the entity graph. Without them the span head sits on the encoder."""
    longest_answer: int = Field(80, gt=0)
    excerpt: int | None = Field(None, gt=0)
    """Trains on the sentences around the answer, of about this many characters on average, instead of on all."""
    unanswerable: float = Field(0.0, ge=0, le=1)
    """The share of questions also shown without their answer, to be answered with none."""
    distractors: float = Field(0.0, ge=0, le=1)
    """The share of questions shown with a piece of another question's passage too."""
    queries: float = Field(0.0, ge=0, le=1)
    """The share of the questions with a short answer that are rewritten as search queries."""
    quantities: float = Field(0.0, ge=0, le=1)
    """The share of the others that give way to a generated query for a quantity in their passage."""
    echo_cost: float = Field(0.0, ge=0)
    """When decoding, what each token that is also in the question takes from an answer's log-probability."""


class FramesSettings(MethodSettings):
    answer: AnswerSettings
