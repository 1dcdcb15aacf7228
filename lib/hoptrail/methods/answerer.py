"""The Python interface for asking questions."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from hoptrail.formats import parse_record
from hoptrail.methods.calibration import Policy
from hoptrail.records import Document, Example, Prediction
from hoptrail.text.passages import Searchable

Documents = Sequence[str | Mapping[str, Any] | Document]
_QUESTIONS_AT_ONCE = 256


class Answerer(ABC):
    @abstractmethod
    def predict(
        self, examples: Sequence[Example], policy: Policy, corpus: Searchable | None = None
    ) -> list[Prediction]:
        """With `corpus`, the examples' own documents are not read."""

    def answer(
        self,
        question: str,
        documents: Documents | None = None,
        *,
        corpus: Searchable | None = None,
        min_confidence: float = 0.0,
        always_answer: bool = False,
    ) -> Prediction:
        """Answers one question. A document is a string, a `{"title": ..., "text": ...}` mapping or a `Document`."""
        record = {"question": question, "documents": documents}
        return self.answer_batch([record], corpus=corpus, min_confidence=min_confidence, always_answer=always_answer)[0]

    def answer_batch(
        self,
        records: Iterable[str | tuple[str, Documents] | Mapping[str, Any]],
        *,
        corpus: Searchable | None = None,
        min_confidence: float = 0.0,
        always_answer: bool = False,
    ) -> list[Prediction]:
        """Answers many questions, faster than one at a time.

        Each is `(question, documents)` or an input record. With `corpus`, from `open_index`, a question alone will do.
        """
        policy, predictions = Policy(min_confidence, always_answer), []
        examples = (parse_record(_named(r), None, at, False, corpus is None) for at, r in enumerate(records))
        while group := list(islice(examples, _QUESTIONS_AT_ONCE)):
            predictions += self.predict(group, policy, corpus)
        return predictions


def _named(record: Any) -> Any:
    if isinstance(record, tuple):
        return {"question": record[0], "documents": record[1]}
    return {"question": record} if isinstance(record, str) else record
