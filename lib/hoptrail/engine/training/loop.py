"""What each training worker runs: every stage in order, from wherever the last run stopped."""

import json
import math
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any

import ray.train
import ray.train.torch
import torch
from safetensors.torch import load_file

from hoptrail.engine.models import read_folder, unpacked
from hoptrail.engine.progress import Update
from hoptrail.engine.storage import Location
from hoptrail.engine.training.data import Shard
from hoptrail.engine.training.group import gather
from hoptrail.engine.training.optimizer import Optimizer
from hoptrail.engine.training.plan import DONE, START, Outcome, Plan
from hoptrail.errors import BadRecord, HoptrailError
from hoptrail.evaluation.discourse import link_scores
from hoptrail.methods import find_method
from hoptrail.methods.absence import UNANSWERABLE_SHARE, unanswerable_copies
from hoptrail.methods.calibration import Calibration, Policy
from hoptrail.methods.model import load_stage
from hoptrail.methods.settings import StageSettings
from hoptrail.methods.stage import Stage, follow
from hoptrail.methods.trail import Trail

_STATE, _BEST = "state.json", "best"


@dataclass
class State:
    """Where a stage's training stands."""

    stage: str
    step: int = 0
    epoch: int = 0
    rows: list[int] = field(default_factory=list)
    """How far each worker is in this epoch."""
    samples: int = 0
    seconds: float = 0.0
    validations: list[dict[str, float]] = field(default_factory=list)
    best_epoch: int | None = None


class Worker:
    def __init__(
        self, plan: Plan, shard: Shard, dev: Shard, encoders: dict[str, Path], tell: Callable[[Update], None]
    ) -> None:
        self.plan, self.job, self.shard, self.encoders = plan, plan.job, shard, encoders
        self.method = find_method(plan.job.method)
        self.rank = ray.train.get_context().get_world_rank()
        self.device = ray.train.torch.get_device()
        self.tell = tell if self.rank == 0 else lambda _: None
        self.earlier: list[Stage] = []
        self.trails = [Trail(example) for group in dev.groups() for example in group]
        """This worker's validation questions, taken through the stages trained so far."""

    def run(self) -> Outcome:
        for name, settings in self.job.settings.stages():
            stored = self.plan.finished(name)
            with tempfile.TemporaryDirectory(prefix="hoptrail-") as work:
                trails = None
                if gather(bool((stored / DONE).file()))[0]:
                    self.tell(Update(f"{name}: already trained"))
                else:
                    state, trails = self._train(name, settings, Path(work))
                    if self.rank == 0:
                        for file, content in read_folder(Location(work) / _BEST).items():
                            (stored / file).write(content)
                        (stored / DONE).write(json.dumps(asdict(state)).encode())
                    gather(None)
            with unpacked(read_folder(stored)) as folder:
                self.earlier.append(load_stage(self.method, name, settings, folder, self.device, "auto"))
            self.trails = trails or _follow(self.earlier[-1], self.trails)

        calibration = self._calibrate()
        decided = [t if calibration.decide(t.signals, Policy())[0] else t.unanswered() for t in self.trails]
        return Outcome(calibration, _scores(decided))

    def _calibrate(self) -> Calibration:
        """On the validation questions. For a file with no unanswerable ones, also on copies that are made so."""
        self.tell(Update("fitting confidence"))
        answered = [trail for trail in self.trails if trail.answer and trail.example.answers]
        absent = [trail for trail in self.trails if trail.example.unanswerable]
        mixed = set(_all([trail.example.source for trail in absent]))
        originals, copies = [trail.example for trail in answered if trail.example.source not in mixed], []
        if originals:
            prepare = self.job.preparation.start(training=False)
            copies = list(map(Trail, prepare(list(unanswerable_copies(originals)))))
            for stage in self.earlier:
                copies = _follow(stage, copies)
        given, made = (_all([trail.signals for trail in trails if trail.answer]) for trails in (absent, copies))
        wanted = sum(gather(len(originals))) * UNANSWERABLE_SHARE / (1 - UNANSWERABLE_SHARE)
        return Calibration.fit(
            _all([trail.signals for trail in answered]),
            _all([trail.scores()["answer_f1"] for trail in answered]),
            given + made,
            [1.0] * len(given) + [wanted / len(made) for _ in made],
        )

    def _train(self, name: str, settings: StageSettings, work: Path) -> tuple[State, list[Trail] | None]:
        """Leaves the best weights in `work`. Also returns their validation trails, unless an earlier run made them."""
        torch.manual_seed(self.job.seed)
        stage = self.method.build(name, self._with_local_encoder(settings), None)
        stage.start_training(self.device)
        if (start := self.encoders.get(START)) and (start / f"{name}.safetensors").is_file():
            stage.start_from(load_file(start / f"{name}.safetensors"))
        if not settings.epochs:
            stage.save(work / _BEST, name)
            return State(name), None
        optimizer = Optimizer(stage, settings, self.job, self.device)
        state, best = self._resume(name, optimizer, work), None
        while state.epoch < settings.epochs:
            self._epoch(state, optimizer, work)
            optimizer.export(work / "candidate", name)
            candidate = load_stage(self.method, name, settings, work / "candidate", self.device, "auto")
            trails = _follow(candidate, self.trails)
            state.validations.append(scores := _scores(trails))
            # On a tie, or without the labels to tell, the later epoch wins.
            if scores.get(stage.metric, 0) >= max(earlier.get(stage.metric, 0) for earlier in state.validations):
                shutil.copytree(work / "candidate", work / _BEST, dirs_exist_ok=True)
                state.best_epoch, best = state.epoch, trails
            state.epoch, state.rows = state.epoch + 1, [0] * self.job.workers
            shown = ", ".join(f"{key} {value:.1f}" for key, value in scores.items() if value)
            self.tell(Update(f"{name}: epoch {state.epoch}, step {state.step}: {shown}"))
            if state.step == self.job.max_steps:
                break
        optimizer.close()
        return state, best

    def _epoch(self, state: State, optimizer: Optimizer, work: Path) -> None:
        settings, limit, stage = optimizer.settings, self.job.max_steps, optimizer.stage
        seed = f"{self.job.seed} {state.stage} {state.epoch} {self.rank}"
        batches = self.shard.batches(stage, self.earlier, settings.batch_size, seed, state.rows[self.rank])
        samples: list[Any] = []
        losses: list[float] = []
        before = saved = time.monotonic()
        while state.step < (limit or math.inf):
            fresh, rows = next(batches, ([], self.shard.size))
            # Every worker must take every step, so one that has run out repeats a batch.
            samples = (
                fresh
                or samples
                or next(self.shard.batches(stage, self.earlier, settings.batch_size, seed, 0), ([], 0))[0]
            )
            due = time.monotonic() - saved >= self.job.checkpoint_seconds
            counts, able, all_rows, sizes, dues = zip(
                *gather((len(fresh), bool(samples), rows, self.shard.size, due)), strict=True
            )
            if not all(able):
                raise HoptrailError(
                    f"the {state.stage} stage needs training questions with {stage.needs}, on each worker"
                )
            if not any(counts):
                return
            done = (state.epoch + (sum(state.rows) + sum(all_rows)) / 2 / sum(sizes)) / settings.epochs
            fraction = max(done, (state.step + 0.5) / (limit or math.inf))
            torch.manual_seed(hash((self.job.seed, state.step, self.rank)) % 2**63)
            losses.append(optimizer.step(samples, fraction))
            if not all(gather(math.isfinite(losses[-1]))):
                raise HoptrailError(f"the {state.stage} stage diverged at step {state.step}; lower its learning rates")
            state.step, state.rows, state.samples = state.step + 1, list(all_rows), state.samples + sum(counts)
            state.seconds, before = state.seconds + time.monotonic() - before, time.monotonic()
            self.tell(Update(state.stage, fraction, f"step {state.step}, loss {fmean(losses[-50:]):.3f}"))
            if any(dues):
                self._checkpoint(state, optimizer, work)
                saved = time.monotonic()

    def _checkpoint(self, state: State, optimizer: Optimizer, work: Path) -> None:
        with tempfile.TemporaryDirectory(prefix="hoptrail-") as name:
            folder = Path(name)
            (folder / "deepspeed").mkdir()  # DeepSpeed makes it on the first worker alone.
            optimizer.save(folder)
            if self.rank == 0:
                (folder / _STATE).write_text(json.dumps(asdict(state)))
                if state.best_epoch is not None:
                    shutil.copytree(work / _BEST, folder / _BEST)
            ray.train.report({"stage": state.stage, "step": state.step}, ray.train.Checkpoint.from_directory(folder))

    def _resume(self, name: str, optimizer: Optimizer, work: Path) -> State:
        if checkpoint := ray.train.get_checkpoint():
            with checkpoint.as_directory() as folder:
                state = State(**json.loads(Path(folder, _STATE).read_text()))
                if state.stage == name:
                    optimizer.load(Path(folder))
                    if state.best_epoch is not None:
                        shutil.copytree(Path(folder, _BEST), work / _BEST)
                    self.tell(Update(f"{name}: resumed at step {state.step}"))
                    return state
        return State(name, rows=[0] * self.job.workers)

    def _with_local_encoder(self, settings: Any) -> StageSettings:
        if not hasattr(settings, "encoder") or settings.encoder.name not in self.encoders:
            return settings
        local = settings.encoder.model_copy(update={"name": str(self.encoders[settings.encoder.name])})
        return settings.model_copy(update={"encoder": local})


def _follow(stage: Stage, trails: Sequence[Trail]) -> list[Trail]:
    """Leaves out a question that the stage's encoder cannot read."""
    try:
        return follow([stage], trails)
    except BadRecord:
        middle = len(trails) // 2
        return _follow(stage, trails[:middle]) + _follow(stage, trails[middle:]) if middle else []


def _all(own: list[Any]) -> list[Any]:
    """The items of every worker."""
    return [item for items in gather(own) for item in items]


def _scores(trails: Sequence[Trail]) -> dict[str, float]:
    """Means over all workers, from 0 to 100."""
    rows = _all([trail.scores() for trail in trails])
    parses = [(t.example.documents[0].text, t.discourse[0], t.example.links) for t in trails if t.discourse]
    return link_scores(_all(parses)) | {
        key: 100 * fmean(row[key] for row in rows if key in row) for key in sorted({key for row in rows for key in row})
    }
