"""A trained model, ready to answer in this process. It needs no Ray."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from hoptrail.errors import HoptrailError
from hoptrail.formats import parse_record
from hoptrail.methods import EncoderStageSettings, Method, StageSettings, find_method
from hoptrail.methods.manifest import ModelManifest
from hoptrail.methods.stage import Stage
from hoptrail.methods.trail import Trail, sigmoid
from hoptrail.nn.hub import Precision, fetch
from hoptrail.nn.precision import best_device, resolve
from hoptrail.records import Document, Example, Prediction
from hoptrail.text.passages import Passages

Documents = Sequence[str | Mapping[str, Any] | Document]
_QUESTIONS_AT_ONCE = 256


class Model:
    def __init__(
        self, manifest: ModelManifest, folder: Path, device: str | None = None, precision: Precision = "auto"
    ) -> None:
        self.manifest, self.method = manifest, find_method(manifest.method)
        self.device = torch.device(device) if device else best_device()
        self.precision = resolve(precision, self.device)
        self.stages = [
            load_stage(self.method, name, settings, folder, self.device, self.precision)
            for name, settings in manifest.settings.stages()
        ]

    def answer(self, question: str, documents: Documents) -> Prediction:
        """Answers one question. A document is a string, a `{"title": ..., "text": ...}` mapping or a `Document`."""
        return self.answer_batch([{"question": question, "documents": documents}])[0]

    def answer_batch(self, records: Iterable[Mapping[str, Any] | tuple[str, Documents]]) -> list[Prediction]:
        """Answers many questions, faster than one at a time. Each is `(question, documents)` or an input record."""
        named = ({"question": r[0], "documents": r[1]} if isinstance(r, tuple) else r for r in records)
        examples = (parse_record(record, None, position, labels=False) for position, record in enumerate(named))
        predictions = []
        while group := list(islice(examples, _QUESTIONS_AT_ONCE)):
            predictions += self.predict(group)
        return predictions

    def predict(self, examples: Sequence[Example]) -> list[Prediction]:
        split = [Passages.of(example) for example in examples]
        trails = follow(self.stages, [Trail(self.method.annotate(passages.example)) for passages in split])
        return [
            passages.restore(trail.prediction(self._confidence(trail)))
            for passages, trail in zip(split, trails, strict=True)
        ]

    def _confidence(self, trail: Trail) -> float:
        # Only documents without any text give no answer, and then that outcome is certain.
        return sigmoid(self.manifest.calibration.log_odds(trail.signals)) if trail.answer else 1.0


@torch.no_grad()
def follow(stages: Iterable[Stage], trails: Sequence[Trail]) -> list[Trail]:
    """Takes trails through stages. One whose documents hold no text stays as it is."""
    open_trails = {index: trail for index, trail in enumerate(trails) if trail.example.readable}
    for stage in stages:
        open_trails = dict(zip(open_trails, stage.extend(list(open_trails.values())), strict=True))
    return [open_trails.get(index, trail) for index, trail in enumerate(trails)]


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
