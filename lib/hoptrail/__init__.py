"""Question answering over documents that shows the trail of evidence behind each answer.

Each name is imported when first used, so that `import hoptrail` loads neither torch nor Ray.
"""

import importlib
from typing import TYPE_CHECKING, Any

from hoptrail.errors import BadRecord, HoptrailError, UsageError

if TYPE_CHECKING:
    from hoptrail.engine.ask import ask
    from hoptrail.engine.batch_job import TooManyRejected
    from hoptrail.engine.corpus import open_index
    from hoptrail.engine.index import index
    from hoptrail.engine.inspect import inspect
    from hoptrail.engine.models import download, load
    from hoptrail.engine.predict import predict
    from hoptrail.engine.prepare import prepare
    from hoptrail.engine.results import evaluate, export, read_predictions, report
    from hoptrail.engine.training.driver import train
    from hoptrail.records import Document, Evidence, Prediction

_HOMES = {
    "ask": "engine.ask",
    "TooManyRejected": "engine.batch_job",
    "open_index": "engine.corpus",
    "index": "engine.index",
    "inspect": "engine.inspect",
    "download": "engine.models",
    "load": "engine.models",
    "predict": "engine.predict",
    "prepare": "engine.prepare",
    "evaluate": "engine.results",
    "export": "engine.results",
    "read_predictions": "engine.results",
    "report": "engine.results",
    "train": "engine.training.driver",
    "Document": "records",
    "Evidence": "records",
    "Prediction": "records",
}

__all__ = [
    "BadRecord",
    "Document",
    "Evidence",
    "HoptrailError",
    "Prediction",
    "TooManyRejected",
    "UsageError",
    "ask",
    "download",
    "evaluate",
    "export",
    "index",
    "inspect",
    "load",
    "open_index",
    "predict",
    "prepare",
    "read_predictions",
    "report",
    "train",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
