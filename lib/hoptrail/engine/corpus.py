"""An index folder: `index.json` names the current version, whose files lie under `versions/` and never change."""

import hashlib
import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from filelock import FileLock
from pydantic import BaseModel, Field

from hoptrail.engine.storage import Location, cache_folder
from hoptrail.errors import HoptrailError, UsageError

if TYPE_CHECKING:
    from hoptrail.retrieval.search import Index

FILE, VERSIONS, FORMAT = "index.json", "versions", 1


class IndexManifest(BaseModel):
    format: int = FORMAT
    version: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    """A digest of the corpus."""
    previous: str | None = None
    """Kept, since a running job may still be reading it."""
    documents: int
    passages: int
    listing: str
    """A digest of the input files' names, sizes and times."""
    skipped: list[str]
    files: dict[Annotated[str, Field(pattern=r"^\w[\w.]*$")], int]
    """The size of each."""

    @classmethod
    def read(cls, folder: Location) -> "IndexManifest | None":
        if not (folder / FILE).file():
            return None
        try:
            fields = json.loads((folder / FILE).read())
            if fields["format"] > FORMAT:
                raise HoptrailError(
                    f"{folder}: index format {fields['format']} is newer than this hoptrail reads; upgrade it"
                )
            return cls.model_validate(fields)
        except (ValueError, KeyError, TypeError) as error:
            raise HoptrailError(f"{folder / FILE}: damaged, or not written by `hoptrail index`") from error


@dataclass(frozen=True)
class Corpus:
    """One version of an index."""

    folder: Location
    manifest: IndexManifest

    @classmethod
    def find(cls, path: str | os.PathLike[str]) -> "Corpus":
        folder = Location.of(path)
        if not (manifest := IndexManifest.read(folder)):
            raise UsageError(f"{folder}: not an index; make one with `hoptrail index PATH --out INDEX`")
        return cls(folder, manifest)

    @property
    def data(self) -> Location:
        return self.folder / VERSIONS / self.manifest.version

    def is_whole(self) -> bool:
        return self.manifest.files.items() <= {file.location.name: file.size for file in self.data.files()}.items()

    def open(self) -> "Index":
        from hoptrail.retrieval.search import Index

        if not self.is_whole():
            raise HoptrailError(f"{self.data}: damaged or not visible on this node; index again, to S3 for a cluster")
        if self.folder.is_local:
            return Index(Path(self.data.path))
        cache = cache_folder()
        own = cache / hashlib.sha256(self.folder.uri.encode()).hexdigest()[:16]
        with Location.of(cache).errors():
            cache.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(own.with_suffix(".lock")):
                return Index(self._download(own))

    def _download(self, own: Path) -> Path:
        """Once for each machine. An older version's files stay readable to whoever has them mapped."""
        copy = own / self.manifest.version
        if not copy.is_dir():
            shutil.rmtree(own, ignore_errors=True)
            for name in self.manifest.files:
                (self.data / name).copy_to(Location.of(own / "partial" / name))
            (own / "partial").rename(copy)
        return copy


def open_index(path: str | os.PathLike[str]) -> "Index":
    """Opens an index, to give as `corpus` to a loaded model."""
    return Corpus.find(path).open()
