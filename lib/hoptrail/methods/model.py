"""A trained model, ready to answer in this process. It needs no Ray."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from hoptrail.errors import HoptrailError
from hoptrail.formats import parse_record
from hoptrail.methods import Method, find_method
from hoptrail.methods.calibration import Policy
from hoptrail.methods.manifest import ModelManifest
from hoptrail.methods.settings import EncoderStageSettings, StageSettings
from hoptrail.methods.stage import Stage, follow
from hoptrail.methods.trail import Trail
from hoptrail.nn.hub import Precision, fetch
from hoptrail.nn.precision import best_device, resolve
from hoptrail.records import Document, Prediction
from hoptrail.text.passages import Passages, Searchable

Documents = Sequence[str | Mapping[str, Any] | Document]
_QUESTIONS_AT_ONCE = 256


class Model:
    def __init__(
        self, manifest: ModelManifest, folder: Path, device: str | None = None, precision: Precision = "auto"
    ) -> None:
        self.manifest, self.method = manifest, find_method(manifest.method)
        self.device = torch.device(device) if device else best_device()
        self.precision = resolve(precision, self.device)
        self.prepare = manifest.preparation.start(training=False, gpu=self.device.type == "cuda")
        self.stages = [
            load_stage(self.method, name, settings, folder, self.device, self.precision)
            for name, settings in manifest.settings.stages()
        ]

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
            predictions += self.predict(list(map(corpus.search if corpus else Passages.of, group)), policy)
        return predictions

    def predict(self, questions: Sequence[Passages], policy: Policy) -> list[Prediction]:
        trails = follow(self.stages, list(map(Trail, self.prepare([passages.example for passages in questions]))))
        return [passages.restore(self._decide(t, policy)) for passages, t in zip(questions, trails, strict=True)]

    def _decide(self, trail: Trail, policy: Policy) -> Prediction:
        if trail.answer is None:  # The documents hold no text.
            return trail.prediction(1.0)
        answers, confidence = self.manifest.calibration.decide(trail.signals, policy)
        return (trail if answers else trail.unanswered()).prediction(confidence)


def _named(record: Any) -> Any:
    if isinstance(record, tuple):
        return {"question": record[0], "documents": record[1]}
    return {"question": record} if isinstance(record, str) else record


def load_stage(
    method: Method, name: str, settings: StageSettings, folder: Path, device: torch.device, precision: Precision
) -> Stage:
    stored = folder / name if (folder / name).is_dir() else None
    if isinstance(settings, EncoderStageSettings) and not stored:
        base = fetch(settings.encoder.name, settings.encoder.revision)
        if not any(base.glob("model.safetensors*")):  # Loading a model never unpickles.
            raise HoptrailError(f"encoder {settings.encoder.name}: has no safetensors weights")
    stage = method.build(name, settings, stored)
    try:
        stage.restore(load_file(folder / f"{name}.safetensors"), device, resolve(precision, device))
    except HoptrailError as error:
        raise HoptrailError(f"the model's {name} stage cannot be loaded: {error}") from error
    return stage
