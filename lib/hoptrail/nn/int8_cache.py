"""Keeps encoders on disk once they are in int8, so that a later load needs neither transformers nor the conversion."""

import contextlib
import hashlib
import json
import os
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file

from hoptrail.nn.int8 import Tensors
from hoptrail.nn.precision import has_vnni

MOST_BYTES = 2 << 30
_FAILURES = (OSError, SafetensorError)


class Cache(NamedTuple):
    """One model's share of a folder."""

    folder: Path
    digest: str

    def file(self, stage: str) -> Path:
        return self.folder / f"{self.digest[:32]}-{stage}-{_maker()}.safetensors"


@cache
def _maker() -> str:
    """A digest of all else that a file depends on. It serves as the format version: other code makes its own file."""
    sources = [file.read_bytes() for file in sorted(Path(__file__).parents[1].rglob("*.py"))]
    versions = [version(name) for name in ("torch", "transformers", "tokenizers", "numba")]
    return hashlib.sha256(repr((sources, versions, has_vnni())).encode()).hexdigest()[:16]


def is_whole(file: Path) -> bool:
    try:
        with safe_open(file, "pt"):
            os.utime(file)
    except _FAILURES:
        return False
    return True


def read(file: Path) -> tuple[Tensors, list[Any]]:
    """The tensors are memory-mapped, so a machine's workers share the embeddings."""
    with safe_open(file, "pt") as opened:
        return opened.get_tensors(), json.loads(opened.metadata()["description"])


def write(file: Path, tensors: Tensors, description: list[Any]) -> None:
    """Makes room by deleting what was used longest ago. A full or read-only disk costs only time."""
    with contextlib.suppress(*_FAILURES):
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=file.parent) as folder:
            partial = Path(folder, file.name)
            save_file(tensors, partial, {"description": json.dumps(description)})
            with partial.open() as written:
                os.fsync(written)
            partial.replace(file)
        total, files = 0, (path for path in file.parent.rglob("*") if path.is_file())
        for kept in sorted(files, key=lambda path: -path.stat().st_mtime):
            if (total := total + kept.stat().st_size) > MOST_BYTES:
                kept.unlink()
