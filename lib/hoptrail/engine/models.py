"""Finds a model by name, folder or URI, and carries it to processes that cannot see that place."""

import contextlib
import hashlib
import os
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from hoptrail.engine import default_models
from hoptrail.engine.storage import Location, cache_folder
from hoptrail.errors import HoptrailError, UsageError
from hoptrail.methods import manifest
from hoptrail.methods.answerer import Answerer
from hoptrail.methods.manifest import ModelManifest
from hoptrail.nn.allocator import collector_paused
from hoptrail.nn.hub import Precision, check_precision, fetch

SHIPPED = Path(__file__).parent.parent / "pretrained"
Files = Mapping[str, bytes]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@dataclass(frozen=True)
class ModelSource:
    name: str
    folder: Location
    manifest: ModelManifest
    digest: str
    """Changes whenever any file of the model does."""

    @classmethod
    def find(cls, model: str | os.PathLike[str] | None) -> "ModelSource":
        shipped = sorted(file.parent.name for file in SHIPPED.glob(f"*/{manifest.FILE}"))
        model = default_models.ENGLISH if model is None else model
        folder = Location.of(SHIPPED / model if model in shipped else model)
        if not (folder / manifest.FILE).file():
            raise UsageError(
                f"{model}: neither a shipped model ({', '.join(shipped)}) nor a folder with {manifest.FILE}"
            )
        content = (folder / manifest.FILE).read()
        name = str(model if model in shipped else folder)
        return cls(name, folder, ModelManifest.parse(content, name), digest(content))

    def read(self) -> Files:
        files = {name: (self.folder / name).read() for name in self.manifest.files}
        for name, content in files.items():
            if digest(content) != self.manifest.files[name]:
                raise HoptrailError(f"{self.folder / name}: damaged, or not the file that {manifest.FILE} describes")
        return files

    def fetch_encoders(self) -> None:
        """Downloads once what every worker on this machine would, and fails early if the hub is out of reach."""
        for stage, encoder in self.manifest.settings.encoders():
            if f"{stage}/config.json" not in self.manifest.files:
                fetch(encoder.name, encoder.revision)


@dataclass(frozen=True)
class Choice:
    """One model, or with none named all the shipped ones, as files that any process can load."""

    sources: dict[str, ModelSource]
    files: dict[str, Files]

    @classmethod
    def of(cls, model: str | os.PathLike[str] | None) -> "Choice":
        sources = [ModelSource.find(name) for name in (default_models.NAMES if model is None else [model])]
        return cls({source.name: source for source in sources}, {source.name: source.read() for source in sources})

    def load(self, device: str | None, precision: Precision) -> Answerer:
        check_precision(precision)

        @collector_paused()
        def build(name: str) -> Answerer:
            from hoptrail.methods.model import Model
            from hoptrail.nn.int8_cache import Cache

            cache = Cache(cache_folder() / "int8", self.sources[name].digest)
            with unpacked(self.files[name]) as folder:
                return Model(name, self.sources[name].manifest, folder, device, precision, cache)

        return build(*self.sources) if len(self.sources) == 1 else default_models.DefaultModels(build)


def load(
    model: str | os.PathLike[str] | None = None, device: str | None = None, precision: Precision = "auto"
) -> Answerer:
    """Loads a shipped model by name, or a model folder, to answer questions in this process.

    With none named, each question goes to the shipped model for its language and kind.
    """
    return Choice.of(model).load(device, precision)


def download(model: str | os.PathLike[str] | None = None) -> None:
    """Puts a model's encoders, or those of all the shipped models, in the Hugging Face cache."""
    for source in Choice.of(model).sources.values():
        source.fetch_encoders()


@contextlib.contextmanager
def unpacked(files: Files) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="hoptrail-") as name:
        for relative, content in files.items():
            path = Path(name, relative)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        yield Path(name)


def read_folder(folder: Location) -> dict[str, bytes]:
    return {file.location.relative_to(folder): file.location.read() for file in folder.files()}
