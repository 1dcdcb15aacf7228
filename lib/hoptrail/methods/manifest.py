"""The description of a model folder."""

import json
from typing import Annotated, Any

from pydantic import Field, ValidationError

from hoptrail.errors import HoptrailError
from hoptrail.methods import Recipe
from hoptrail.methods.calibration import Calibration

FILE = "model.json"
FORMAT = 1
FileName = Annotated[str, Field(pattern=r"^(\w[\w.-]*/)?\w[\w.-]*$")]
"""It cannot lead out of the model folder."""


class ModelManifest(Recipe):
    """`prepare` and `stages` are the job file's, with defaults filled in and each encoder's revision pinned."""

    format: int = FORMAT
    calibration: Calibration = Calibration()
    training: dict[str, Any] = Field(default_factory=dict)
    scores: dict[str, float] = Field(default_factory=dict)
    """On the validation questions, from 0 to 100."""
    files: dict[FileName, str] = Field(default_factory=dict)
    """The SHA-256 of each other file of the model."""

    @classmethod
    def parse(cls, content: bytes, where: str) -> "ModelManifest":
        try:
            fields = json.loads(content)
            if fields["format"] != FORMAT:
                raise HoptrailError(
                    f"{where}: model format {fields['format']} is newer than this hoptrail reads; upgrade it"
                )
            manifest = cls.model_validate(fields)
            manifest.preparation, manifest.settings  # noqa: B018 (validates them)
        except (ValidationError, ValueError, KeyError, TypeError) as error:
            raise HoptrailError(f"{where}: {FILE} is damaged ({' '.join(str(error).split())[:200]})") from error
        return manifest
