"""Compares a job with what its output folder already holds."""

from collections.abc import Sequence
from typing import NamedTuple

from hoptrail.engine import inputs, run_folder
from hoptrail.engine.chunk_writer import Task
from hoptrail.engine.run_folder import MANIFEST, REJECTED, SourceState, State
from hoptrail.engine.storage import File, Location
from hoptrail.errors import HoptrailError


class Pending(NamedTuple):
    """A source that may have records left to do."""

    file: File
    parts: list[Location]


class Resumption(NamedTuple):
    state: State
    pending: list[Pending]
    clear: bool

    def rows(self) -> int:
        """How many are already durable."""
        open_sources = {str(source.file.location) for source in self.pending}
        settled = (source for name, source in self.state.sources.items() if name not in open_sources)
        in_open = sum(len(run_folder.done_records(source.parts)) for source in self.pending)
        return in_open + sum((source.records or 0) - source.rejected for source in settled)


def is_complete(output: Location, task: Task, sources: Sequence[File], overwrite: bool) -> bool:
    """From listings alone, so that an unchanged rerun reads no record."""
    state = run_folder.read_state(output)
    if not (state and state.kind == task.kind and state.identity == task.identity and (output / MANIFEST).file()):
        return False
    if overwrite and len(state.sources) > len(sources):
        return False
    parts = run_folder.parts_by_source(output / task.kind)
    return all(_is_done(file, state, parts) for file in sources)


def plan(output: Location, task: Task, sources: Sequence[File], overwrite: bool) -> Resumption:
    """Decides what is left to do, or refuses."""
    state = run_folder.read_state(output)
    _refuse_foreign_files(output, task, state)
    if state is None or state.identity is None:
        return _fresh(task, sources)
    parts = run_folder.parts_by_source(output / task.kind)
    pending = [
        Pending(file, parts.get(run_folder.source_key(str(file.location)), []))
        for file in sources
        if not _is_done(file, state, parts)
    ]
    given = {str(file.location) for file in sources}
    left_out = [name for name in state.sources if name not in given]
    conflict = _changed_settings(state, task) or next(filter(None, (_changed_content(p, state) for p in pending)), None)
    if overwrite and (conflict or left_out):
        return _fresh(task, sources)
    if conflict:
        raise HoptrailError(f"{output}: {conflict}; use another --out, or --overwrite to start again")
    for name in left_out:
        if state.sources[name].records is None:
            if run_folder.source_key(name) in parts:
                raise HoptrailError(
                    f"{output}: {name} is half done; give it as an input too, or --overwrite to start again"
                )
            del state.sources[name]
    return Resumption(state, pending, clear=False)


def begin(output: Location, task: Task, resumption: Resumption) -> None:
    """Marks the folder as unfinished. Stopped at any point, it leaves a folder that the next run can take up."""
    state = resumption.state
    (output / MANIFEST).delete()
    if resumption.clear:
        state.model_copy(update={"identity": None}).write(output)
        for parts in run_folder.parts_by_source(output / task.kind).values():
            for part in parts:
                part.delete()
    for file, _ in resumption.pending:
        state.sources[str(file.location)] = SourceState(size=file.size, modified=file.modified)
    state.write(output)
    # Rejected records get another try, since the file may have been mended.
    settled = {run_folder.source_key(name) for name, source in state.sources.items() if source.records is not None}
    for key, parts in run_folder.parts_by_source(output / REJECTED).items():
        for part in parts if key not in settled else ():
            part.delete()


def _fresh(task: Task, sources: Sequence[File]) -> Resumption:
    return Resumption(
        State(kind=task.kind, identity=task.identity), [Pending(file, []) for file in sources], clear=True
    )


def _is_unchanged(file: File, state: State) -> bool:
    known = state.sources.get(str(file.location))
    return known is not None and (known.size, known.modified) == (file.size, file.modified)


def _is_done(file: File, state: State, parts: dict[str, list[Location]]) -> bool:
    if not _is_unchanged(file, state):
        return False
    known = state.sources[str(file.location)]
    return known.records is not None and known.parts == len(parts.get(run_folder.source_key(str(file.location)), []))


def _refuse_foreign_files(output: Location, task: Task, state: State | None) -> None:
    if state and state.kind != task.kind:
        raise HoptrailError(f"{output}: holds {state.kind}, not {task.kind}; use another --out")
    found = [file.location for folder in (task.kind, REJECTED) for file in inputs.visible_files(output / folder)]
    foreign = [place for place in found if not (state and run_folder.is_part(place))]
    if state is None and (output / MANIFEST).file():
        foreign.append(output / MANIFEST)
    if foreign:
        raise HoptrailError(
            f"{foreign[0]}: not written by this job, and it would mix with the output; move it or use another --out"
        )


def _changed_settings(state: State, task: Task) -> str | None:
    before = state.identity or {}
    changes = [
        f"{key} was {before.get(key)} and is now {now}" for key, now in task.identity.items() if before.get(key) != now
    ]
    return f"written with other settings: the {', the '.join(changes)}" if changes else None


def _changed_content(source: Pending, state: State) -> str | None:
    if not source.parts or _is_unchanged(source.file, state):
        return None
    done = run_folder.done_records(source.parts)
    for raw in inputs.records(source.file.location):
        if raw.position in done and done.pop(raw.position) != run_folder.content_digest(raw):
            return f"{source.file.location} {raw.place} has changed since it was processed"
    return f"{source.file.location} has lost {len(done)} records that were processed" if done else None
