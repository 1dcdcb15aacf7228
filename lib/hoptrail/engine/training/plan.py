"""What a training run is: its settings, data and encoders, and where its checkpoints go."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from hoptrail.engine.job_file import Job
from hoptrail.engine.models import Files, ModelSource, digest
from hoptrail.engine.storage import File, Location
from hoptrail.errors import HoptrailError, UsageError
from hoptrail.methods.calibration import Calibration
from hoptrail.nn.hub import fetch

CHECKPOINTS = "checkpoints"
DONE = "done.json"
"""Written last in a finished stage's folder, with the course of its training."""
START = ""
"""The files of `start_from` travel with the encoder folders, under this name."""
_ENCODER_SUFFIXES = (".json", ".txt", ".model", ".safetensors")


@dataclass(frozen=True)
class Plan:
    job: Job
    """With each hub encoder's revision pinned."""
    keys: dict[str, str]
    """For each stage, a hash of all that its weights depend on. Checkpoints are stored under it."""

    @classmethod
    def make(cls, job: Job, train: Sequence[File], dev: Sequence[File]) -> tuple["Plan", dict[str, Files]]:
        """Also returns the files of the encoders that are given as folders, which workers may be unable to see."""
        stages, folders = dict(job.stages), dict[str, Files]()
        for name, encoder in job.settings.encoders():
            if encoder.revision is None and Location.of(encoder.name).is_folder():
                folders[encoder.name] = folders.get(encoder.name) or _read_encoder(Location.of(encoder.name))
            else:
                revision = fetch(encoder.name, encoder.revision).name
                stages[name] = stages[name] | {"encoder": stages[name]["encoder"] | {"revision": revision}}
        job = job.model_copy(update={"stages": stages})

        if job.start_from:
            folders[START] = _read_start(job)
        for name, settings in job.settings.stages():
            taken = f"{name}.safetensors" in folders.get(START, ())
            if not taken and (not settings.epochs or name in (job.start_stages or ())):
                raise UsageError(
                    f"the {name} stage has 0 epochs or is in start_stages, and start_from does not supply it"
                )
        hashes = {name: {file: digest(content) for file, content in files.items()} for name, files in folders.items()}
        history: list[Any] = [job.model_dump(include={"method", "workers", "gpu", "seed", "zero_stage", "max_steps"})]
        history += [
            job.prepare,
            hashes.get(START),
            job.data.dev_limit,
            *([(str(f.location), f.size, f.modified) for f in fs] for fs in (train, dev)),
        ]
        keys = {}
        for name, _ in job.settings.stages():
            history += [name, stages[name], hashes.get(stages[name].get("encoder", {}).get("name"))]
            keys[name] = digest(json.dumps(history, sort_keys=True).encode())[:16]
        return cls(job, keys), folders

    @property
    def key(self) -> str:
        return list(self.keys.values())[-1]

    @property
    def checkpoints(self) -> Location:
        return Location.of(self.job.output) / CHECKPOINTS

    def finished(self, stage: str) -> Location:
        return self.checkpoints / f"{stage}-{self.keys[stage]}"


class Outcome(NamedTuple):
    """What the workers hand back. Reading it imports neither torch nor DeepSpeed."""

    calibration: Calibration
    scores: dict[str, float]


def _read_start(job: Job) -> Files:
    source = ModelSource.find(job.start_from)
    names = {name for name, _ in job.settings.stages() if job.start_stages is None or name in job.start_stages}
    files = {file: content for file, content in source.read().items() if file.removesuffix(".safetensors") in names}
    if not files:
        raise UsageError(f"start_from: {source.name} has none of this job's stages")
    theirs = dict(source.manifest.settings.encoders())
    for name, ours in job.settings.encoders():
        if name in names & theirs.keys() and (ours.name, ours.revision) != (theirs[name].name, theirs[name].revision):
            raise UsageError(
                f"start_from: the {name} stage needs {theirs[name].name}, revision {theirs[name].revision}"
            )
    return files


def _read_encoder(folder: Location) -> Files:
    found = [file.location for file in folder.files(recursive=False) if file.location.name.endswith(_ENCODER_SUFFIXES)]
    if not any(file.name.endswith(".safetensors") for file in found):
        raise HoptrailError(f"encoder {folder}: holds no safetensors weights; save it with save_pretrained")
    return {file.name: file.read() for file in found}
