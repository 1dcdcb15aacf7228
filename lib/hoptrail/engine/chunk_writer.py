"""What a Ray Data actor does with a chunk: parse, transform and commit, each record exactly once."""

import gc
import time
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

import pyarrow as pa

from hoptrail.engine import inputs
from hoptrail.engine.cluster import Cluster, limit_exit
from hoptrail.engine.lock import Claim
from hoptrail.engine.run_folder import REJECTED, Kind, encode_part, held_records, part_name
from hoptrail.engine.storage import Location
from hoptrail.errors import BadRecord, HoptrailError
from hoptrail.formats.containers import Raw
from hoptrail.nn.allocator import collector_paused
from hoptrail.records import REJECTION_SCHEMA, Example, Rejection

COMMIT_SECONDS = 15


class Task(Protocol):
    """The part of a job that differs between prepare and predict. It is copied to each actor."""

    kind: Kind
    schema: pa.Schema
    preparations: list[dict[str, Any]]
    """Shards among the input must have been made in one of these ways."""
    identity: dict[str, Any]
    worker_bytes: int
    """The input that makes one more actor worth starting."""
    group_bytes: int
    """How much input to transform in one call."""

    def check(self) -> None:
        """Runs on the driver before anything is written."""

    def share(self, cluster: Cluster) -> None:
        """Runs on the driver before each pass with several actors."""

    def start(self, threads: int) -> dict[str, Any]:
        """Runs once in each actor, and describes it for the manifest."""

    def parse(self, raw: Raw, source: str) -> Example: ...

    def transform(self, examples: Sequence[Example]) -> list[dict[str, Any]]:
        """One row for each example, or BadRecord."""

    def describe(self, output: Location) -> dict[str, Any]:
        """For the manifest of a finished run."""


class Report(NamedTuple):
    source: str
    written: int
    rejected: int
    size: int
    worker: dict[str, Any]


class ChunkWriter:
    def __init__(self, task: Task, claim: Claim, threads: int) -> None:
        limit_exit()
        self.task, self.claim, self.threads = task, claim, threads
        self.worker: dict[str, Any] | None = None

    def __call__(self, batch: dict[str, Any]) -> dict[str, Any]:
        try:
            return inputs.pack([self.write(i) if isinstance(i, inputs.Chunk) else i for i in inputs.unpack(batch)])
        except HoptrailError as error:
            return inputs.pack([error])  # Raised, it would reach the driver only as the text of a traceback.

    def write(self, chunk: inputs.Chunk) -> Report:
        """Safe to repeat: whichever attempt makes a part has seen the earlier ones, and left their records out."""
        if self.worker is None:  # Not in the constructor, whose errors Ray would bury.
            self.claim.check()
            with collector_paused():
                self.worker = self.task.start(self.threads)
                gc.freeze()  # Every full collection would walk all that was just loaded.
        output, naming = self.claim.output, (chunk.source, chunk.records[0].position, self.claim.generation)
        pending, rejections, number = chunk.records, dict[int, Rejection](), 0
        while pending:
            part = output / self.task.kind / part_name(*naming, number)
            made = None if part.file() else self._make_part(chunk, pending, rejections)
            if made is not None and not made:
                break
            self.claim.check()
            if made and part.create(encode_part(list(made.values()), self.task.schema, made)):
                held = {raw.position for raw in made}
            else:
                held = set(held_records(part))
            pending = [raw for raw in pending if raw.position not in held and raw.position not in rejections]
            number += 1
        ordered = sorted(rejections.values())
        if ordered:
            self.claim.check()
            (output / REJECTED / part_name(*naming)).write(
                encode_part([r._asdict() for r in ordered], REJECTION_SCHEMA)
            )
        return Report(chunk.source, len(chunk.records) - len(ordered), len(ordered), chunk.covers, self.worker)

    def _make_part(
        self, chunk: inputs.Chunk, pending: list[Raw], rejections: dict[int, Rejection]
    ) -> dict[Raw, dict[str, Any]]:
        """Rows for the first pending records, as many as fit before the next commit is due."""
        rows: dict[Raw, dict[str, Any]] = {}
        deadline = time.monotonic() + COMMIT_SECONDS
        for group in inputs.in_chunks(chunk.source, pending, self.task.group_bytes):
            parsed = {}
            for raw in group.records:
                try:
                    parsed[raw] = self.task.parse(raw, chunk.source)
                except BadRecord as error:
                    rejections[raw.position] = chunk.reject(raw, error)
            for raw, outcome in self._transform(parsed):
                if isinstance(outcome, BadRecord):
                    rejections[raw.position] = chunk.reject(raw, outcome)
                else:
                    rows[raw] = outcome
            if rows and time.monotonic() > deadline:
                break
        return rows

    def _transform(self, parsed: dict[Raw, Example]) -> Iterator[tuple[Raw, dict[str, Any] | BadRecord]]:
        try:
            yield from zip(parsed, self.task.transform(list(parsed.values())), strict=True)
        except BadRecord as error:
            for raw, example in parsed.items():
                yield from self._transform({raw: example}) if len(parsed) > 1 else [(raw, error)]
