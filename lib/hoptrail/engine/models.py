"""Finds a model by name, folder or URI, and carries it to processes that cannot see that place."""

import contextlib
import hashlib
import os
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from hoptrail.engine.storage import Location
from hoptrail.errors import HoptrailError, UsageError
from hoptrail.methods import manifest
from hoptrail.methods.manifest import ModelManifest
from hoptrail.nn.hub import Precision, fetch

if TYPE_CHECKING:
    from hoptrail.methods.model import Model

SHIPPED = Path(__file__).parent.parent / "pretrained"
DEFAULT = "multihop-en"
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
        model = DEFAULT if model is None else model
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


def build(description: ModelManifest, files: Files, device: str | None, precision: Precision) -> "Model":
    from hoptrail.methods.model import Model

    with unpacked(files) as folder:
        return Model(description, folder, device, precision)


def load(
    model: str | os.PathLike[str] | None = None, device: str | None = None, precision: Precision = "auto"
) -> "Model":
    """Loads a shipped model by name, or a model folder, to answer questions in this process."""
    source = ModelSource.find(model)
    return build(source.manifest, source.read(), device, precision)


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
