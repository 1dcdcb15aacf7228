"""The description of a model folder."""

import json
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from hoptrail.errors import HoptrailError
from hoptrail.methods import MethodSettings, find_method
from hoptrail.methods.calibration import Calibration

FILE = "model.json"
FORMAT = 1
FileName = Annotated[str, Field(pattern=r"^(\w[\w.-]*/)?\w[\w.-]*$")]
"""It cannot lead out of the model folder."""


class ModelManifest(BaseModel):
    format: int = FORMAT
    method: str
    stages: dict[str, Any]
    """The job file's `stages`, with defaults filled in and each encoder's revision pinned."""
    calibration: Calibration = Calibration()
    training: dict[str, Any] = {}
    scores: dict[str, float] = {}
    """On the validation questions, from 0 to 100."""
    files: dict[FileName, str] = {}
    """The SHA-256 of each other file of the model."""

    @property
    def settings(self) -> MethodSettings:
        return find_method(self.method).settings.model_validate(self.stages)

    @classmethod
    def parse(cls, content: bytes, where: str) -> "ModelManifest":
        try:
            fields = json.loads(content)
            if fields["format"] != FORMAT:
                raise HoptrailError(
                    f"{where}: model format {fields['format']} is newer than this hoptrail reads; upgrade it"
                )
            manifest = cls.model_validate(fields)
            manifest.settings  # noqa: B018 (validates them)
        except (ValidationError, ValueError, KeyError, TypeError) as error:
            raise HoptrailError(f"{where}: {FILE} is damaged ({' '.join(str(error).split())[:200]})") from error
        return manifest
