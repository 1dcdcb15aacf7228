"""A trained model, ready to answer in this process. It needs no Ray."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from safetensors.torch import load_file

from hoptrail.errors import HoptrailError, UsageError
from hoptrail.methods import Method, find_method
from hoptrail.methods.answerer import Answerer
from hoptrail.methods.calibration import Policy
from hoptrail.methods.manifest import ModelManifest
from hoptrail.methods.settings import EncoderStageSettings, StageSettings
from hoptrail.methods.stage import Stage, follow
from hoptrail.methods.trail import Trail
from hoptrail.nn import int8_cache
from hoptrail.nn.hub import Precision, fetch
from hoptrail.nn.precision import best_device, resolve
from hoptrail.records import Example, Prediction
from hoptrail.text.passages import Passages, Searchable
from hoptrail.text.transcripts import as_dialogue, is_transcript


class Model(Answerer):
    def __init__(
        self,
        name: str,
        manifest: ModelManifest,
        folder: Path,
        device: str | None,
        precision: Precision,
        cache: int8_cache.Cache,
    ) -> None:
        self.name, self.manifest, self.method = name, manifest, find_method(manifest.method)
        self.device = torch.device(device) if device else best_device()
        self.precision = resolve(precision, self.device)
        self.prepare = manifest.preparation.start(training=False, gpu=self.device.type == "cuda")
        self.stages = [
            load_stage(self.method, stage, settings, folder, self.device, self.precision, cache)
            for stage, settings in manifest.settings.stages()
        ]

    def predict(
        self, examples: Sequence[Example], policy: Policy, corpus: Searchable | None = None
    ) -> list[Prediction]:
        if corpus and self.method.whole_documents:
            raise UsageError(f"{self.name} reads whole dialogues, so it cannot search a corpus")
        cut = Passages.whole if self.method.whole_documents else Passages.of
        questions = list(map(corpus.search if corpus else cut, examples))
        trails = follow(self.stages, list(map(Trail, self.prepare([passages.example for passages in questions]))))
        predictions = (replace(self._decide(trail, policy), model=self.name) for trail in trails)
        restored = map(Passages.restore, questions, predictions)
        return list(restored if corpus else map(_with_speaker, restored, examples))

    def _decide(self, trail: Trail, policy: Policy) -> Prediction:
        if trail.answer is None:  # The documents hold no text, or the model was trained to parse alone.
            return trail.prediction(0.0 if trail.discourse and trail.example.readable else 1.0)
        answers, confidence = self.manifest.calibration.decide(trail.signals, policy)
        return (trail if answers else trail.unanswered()).prediction(confidence)


def _with_speaker(prediction: Prediction, example: Example) -> Prediction:
    if prediction.document is None or prediction.start is None:
        return prediction
    document = example.documents[prediction.document]
    if not (prediction.utterances or is_transcript(document)):
        return prediction
    dialogue = as_dialogue(document)
    utterance = dialogue.sentence_at(prediction.start)
    return replace(prediction, utterance=utterance, speaker=dialogue.speakers[utterance] or None)


def load_stage(
    method: Method,
    name: str,
    settings: StageSettings,
    folder: Path,
    device: torch.device,
    precision: Precision,
    cache: int8_cache.Cache | None = None,
) -> Stage:
    precision, weights = resolve(precision, device), load_file(folder / f"{name}.safetensors")
    stored = folder / name if (folder / name).is_dir() else None
    kept = cache.file(name) if cache and precision == "int8" else None
    if kept and int8_cache.is_whole(kept):
        stored, weights = kept, {key: value for key, value in weights.items() if not key.startswith("encoder.")}
    if isinstance(settings, EncoderStageSettings) and not stored:
        base = fetch(settings.encoder.name, settings.encoder.revision)
        if not any(base.glob("model.safetensors*")):  # Loading a model never unpickles.
            raise HoptrailError(f"encoder {settings.encoder.name}: has no safetensors weights")
    stage = method.build(name, settings, stored)
    try:
        stage.restore(weights, device, precision, kept)
    except HoptrailError as error:
        raise HoptrailError(f"the model's {name} stage cannot be loaded: {error}") from error
    return stage
