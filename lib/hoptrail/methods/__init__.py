"""The question-answering methods. Each is a folder here whose `__init__` defines `METHOD`.

Finding a method and reading its settings imports no torch; building its stages does.
"""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hoptrail.errors import UsageError
from hoptrail.methods.settings import MethodSettings, Preparation
from hoptrail.nn.hub import Settings

if TYPE_CHECKING:
    from hoptrail.methods.stage import Stage


@dataclass(frozen=True)
class Method:
    preparation: type[Preparation]
    settings: type[MethodSettings]
    build: Callable[[str, Any, Path | None], "Stage"]
    """Makes a stage from its name, its settings and the folder of its stored encoder, if any."""
    whole_documents: bool = False
    """Otherwise long documents are cut into passages before they are prepared."""


def find_method(name: str) -> Method:
    known = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    if name not in known:
        raise UsageError(f'unknown method "{name}" (known: {", ".join(known)})')
    return importlib.import_module(f"{__name__}.{name}").METHOD


class Recipe(Settings):
    """What a job file and the model that it makes have in common."""

    method: str
    prepare: dict[str, Any] = {}  # noqa: RUF012 (pydantic copies defaults)
    stages: dict[str, Any]

    @property
    def preparation(self) -> Preparation:
        return find_method(self.method).preparation.model_validate(self.prepare)

    @property
    def shards(self) -> dict[str, Any]:
        """How shards must have been made to be used with it."""
        return self.preparation.identity(self.method)

    @property
    def settings(self) -> MethodSettings:
        return find_method(self.method).settings.model_validate(self.stages)
