"""The index job."""

import json
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hoptrail.engine import inputs
from hoptrail.engine.cluster import connect, plain_errors
from hoptrail.engine.corpus import FILE, VERSIONS, Corpus, IndexManifest
from hoptrail.engine.documents import list_documents
from hoptrail.engine.lock import Lock
from hoptrail.engine.models import digest
from hoptrail.engine.progress import Display, Update
from hoptrail.engine.storage import File, Location
from hoptrail.errors import HoptrailError, UsageError
from hoptrail.formats.documents import document_records, parse_document
from hoptrail.records import Document
from hoptrail.retrieval.build import Builder, analyse

_CHUNK_BYTES = 8 << 20
_FILES_TOGETHER = 1_000


@dataclass(frozen=True)
class IndexSummary:
    output: str
    documents: int
    passages: int
    skipped: list[str]
    changed: bool

    def __str__(self) -> str:
        counts = f"{self.documents:,} documents, {self.passages:,} passages, {len(self.skipped):,} files skipped"
        return f"{counts}, in {self.output}{'' if self.changed else ' (unchanged)'}"


def index(paths: inputs.Paths, out: str | os.PathLike[str]) -> IndexSummary:
    """Indexes text files, document tables and folders of them. Called again, it rebuilds only if they have changed."""
    output = Location.of(out)
    if any(place.is_within(output) for place in inputs.locations(paths)):
        raise UsageError(f"{output}: holds the documents; give the index a folder of its own")
    files, skipped = list_documents(paths, output)
    listing = digest(json.dumps([[(str(f.location), f.size, f.modified) for f in files], skipped]).encode())
    with Lock(output) as claim, tempfile.TemporaryDirectory(prefix="hoptrail-") as work:
        before = manifest = IndexManifest.read(output)
        whole = before is not None and Corpus(output, before).is_whole()
        if not (manifest and whole and manifest.listing == listing):
            builder = _gather(files, Path(work))
            version = builder.finish()
            manifest = IndexManifest(
                version=version,
                previous=None if before is None else before.previous if before.version == version else before.version,
                documents=builder.documents,
                passages=builder.passages,
                listing=listing,
                skipped=skipped,
                files={file.name: file.stat().st_size for file in sorted(Path(work).iterdir())},
            )
            if before and whole and before.version == version:
                manifest.files = before.files
            else:
                for name in manifest.files:
                    (Location.of(work) / name).copy_to(Corpus(output, manifest).data / name)
            claim.check()
            (output / FILE).write(manifest.model_dump_json(indent=1).encode() + b"\n")
            _remove_old_versions(output, manifest)
    changed = before is None or before.version != manifest.version
    return IndexSummary(str(output), manifest.documents, manifest.passages, skipped, changed)


def _gather(files: Sequence[File], work: Path) -> Builder:
    """Ray Data reads and analyses the documents, and this process takes the results in their order."""
    builder, total, done = Builder(work), sum(file.size for file in files), 0
    groups = [files[start : start + _FILES_TOGETHER] for start in range(0, len(files), _FILES_TOGETHER)]
    with connect() as cluster, plain_errors(), Display() as display:
        dataset = inputs.stream(groups, _read, _CHUNK_BYTES, cluster, any(file.location.is_local for file in files))
        execution = dataset.context.execution_options
        execution.resource_limits = execution.resource_limits.copy(object_store_memory=(128 << 20) * cluster.cpus)
        for batch in dataset.map_batches(_analyse, batch_size=None).iter_batches(batch_size=None):
            for part, covered in inputs.unpack(batch):
                builder.add(part)
                done += covered
                display.show(Update("index", min(0.99, done / (total + 1)), f"{builder.passages:,} passages"))
    if not any(len(postings.keys) for postings in builder.postings):
        raise HoptrailError(f"{files[0].location}: the documents hold no text to search")
    return builder


def _read(files: Sequence[File]) -> Iterator[tuple[list[Document], int]]:
    """Chunks of documents, each with about how many stored bytes it accounts for."""
    documents, size, covered = [], 0, 0
    for file in files:
        with file.location.open() as opened:
            for raw in document_records(opened, str(file.location)):
                documents.append(parse_document(raw, str(file.location)))
                size += len(documents[-1].text) + 100
                if size >= _CHUNK_BYTES:
                    reached = file.size if opened.closed else opened.tell()  # A text file is read whole.
                    yield documents, covered + reached
                    documents, size, covered = [], 0, -reached
        covered += file.size
    yield documents, covered


def _analyse(batch: dict[str, Any]) -> Iterator[dict[str, Any]]:
    return (inputs.pack((analyse(documents), covered)) for documents, covered in inputs.unpack(batch))


def _remove_old_versions(output: Location, manifest: IndexManifest) -> None:
    for file in (output / VERSIONS).files():
        version, _, name = file.location.relative_to(output / VERSIONS).partition("/")
        ours = re.fullmatch(r"[0-9a-f]{16}", version) and name in manifest.files
        if ours and version not in (manifest.version, manifest.previous):
            file.location.delete()
            if not file.location.parent.files():
                file.location.parent.delete_folder()
