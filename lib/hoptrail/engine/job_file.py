"""A training job: a YAML file, with `key=value` overrides."""

import os
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator, Field, ValidationError

from hoptrail.engine.storage import Location
from hoptrail.errors import UsageError
from hoptrail.methods import Recipe
from hoptrail.nn.hub import Settings

PathList = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class DataSettings(Settings):
    train: PathList
    dev: PathList
    dev_limit: int | None = Field(None, gt=0)
    """Validates and calibrates on only this many questions from the start of each `dev` file."""
    credit: str = ""
    """Who made the data and on what terms. It is copied into the model folder."""


class Job(Recipe):
    data: DataSettings
    output: str
    start_from: str | None = None
    """A model whose stages of the same names give the first weights."""
    start_stages: list[str] | None = None
    """Takes only these from it."""
    workers: int = Field(1, gt=0)
    gpu: bool = False
    seed: int = 0
    zero_stage: Literal[0, 1, 2, 3] = 2
    max_steps: int | None = Field(None, gt=0)
    """For each stage."""
    checkpoint_seconds: float = Field(300, ge=0)
    keep_checkpoints: bool = False
    """Keeps the trained stages, so that a job that changes only later ones starts from them."""
    overwrite: bool = False
    max_rejected: float = Field(0.05, ge=0, le=1)


def load_job(path: str | os.PathLike[str], overrides: Sequence[str] | Mapping[str, Any] = ()) -> Job:
    location = Location.of(path)
    if not location.file():
        raise UsageError(f"{path}: no such job file")
    fields = _parse(location.read(), str(path))
    if not isinstance(fields, dict):
        raise UsageError(f"{path}: a job file is a YAML mapping with method, data, output and stages")
    for key, value in overrides.items() if isinstance(overrides, Mapping) else map(_override, overrides):
        fields = _with(fields, key.split("."), os.fspath(value) if isinstance(value, os.PathLike) else value)
    section = []
    try:
        job = Job.model_validate(fields)
        section = ["prepare"]
        preparation = job.preparation
        section = ["stages"]
        prepare = preparation.pinned(job.settings).model_dump(mode="json")
        return job.model_copy(update={"prepare": prepare, "stages": job.settings.model_dump()})
    except ValidationError as error:
        problems = [
            ".".join(map(str, [*section, *problem["loc"]]))
            + (": unknown key" if problem["type"] == "extra_forbidden" else f": {problem['msg']}")
            for problem in error.errors()
        ]
        raise UsageError(f"{path}: {'; '.join(problems)}") from error


def _override(given: str) -> tuple[str, Any]:
    key, equals, value = given.partition("=")
    if not equals:
        raise UsageError(f'"{given}" is not key=value')
    is_path = key in ("output", "start_from", "data.train", "data.dev") and not value.startswith(
        "["
    )  # A folder may be named 2027.
    return key, value if is_path else _parse(value, given)


def _with(section: Any, keys: list[str], value: Any) -> Any:
    """Copies on the way down, since YAML anchors share one mapping between stages."""
    if not keys:
        return value
    section = section if isinstance(section, dict) else {}
    return section | {keys[0]: _with(section.get(keys[0]), keys[1:], value)}


def _parse(content: str | bytes, where: str) -> Any:
    try:
        return yaml.safe_load(content)
    except yaml.YAMLError as error:
        raise UsageError(f"{where}: not valid YAML ({' '.join(str(error).split())})") from error
