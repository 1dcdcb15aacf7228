"""The shipped models together: each question goes to the one for its language and kind."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from hoptrail.methods.answerer import Answerer
from hoptrail.methods.calibration import Policy
from hoptrail.records import Example, Prediction
from hoptrail.text.passages import Searchable
from hoptrail.text.terms import is_chinese
from hoptrail.text.transcripts import is_transcript

ENGLISH, CHOICES, CHINESE, DIALOGUE = NAMES = ("multihop-en", "chains-en", "reader-zh", "dialogue-en")


def default_for(example: Example) -> str:
    if is_chinese(example.question):
        return CHINESE
    if example.choices:
        return CHOICES
    return DIALOGUE if len(example.documents) == 1 and is_transcript(example.documents[0]) else ENGLISH


class DefaultModels(Answerer):
    """A model, and its encoders, are loaded when a question first needs them."""

    def __init__(self, load: Callable[[str], Answerer]) -> None:
        self.model = cache(load)

    def predict(
        self, examples: Sequence[Example], policy: Policy, corpus: Searchable | None = None
    ) -> list[Prediction]:
        groups, predictions = defaultdict[str, list[int]](list), dict[int, Prediction]()
        for at, example in enumerate(examples):
            groups[default_for(example.over(()) if corpus else example)].append(at)
        for name, places in groups.items():
            predictions.update(
                zip(places, self.model(name).predict([examples[at] for at in places], policy, corpus), strict=True)
            )
        return [predictions[at] for at in range(len(examples))]
