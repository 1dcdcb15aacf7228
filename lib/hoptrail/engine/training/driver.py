"""Starts the training workers, and assembles their stages into a model folder."""

import contextlib
import json
import os
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hoptrail.engine.cluster import Cluster, connect, plain_errors
from hoptrail.engine.inputs import find_sources
from hoptrail.engine.job_file import load_job
from hoptrail.engine.lock import Lock
from hoptrail.engine.models import Files, ModelSource, digest, read_folder, unpacked
from hoptrail.engine.progress import Display
from hoptrail.engine.storage import File, Location, StorageError
from hoptrail.engine.training.data import Shard, read_examples
from hoptrail.engine.training.plan import CHECKPOINTS, DONE, Outcome, Plan
from hoptrail.engine.versions import versions
from hoptrail.errors import HoptrailError
from hoptrail.methods import manifest
from hoptrail.methods.manifest import ModelManifest

_RESTARTS = 3


def train(job_file: str | os.PathLike[str], overrides: Sequence[str] | Mapping[str, Any] = ()) -> ModelSource:
    """Trains every stage of a job file into its `output` folder. Run again after a failure, it resumes."""
    job = load_job(job_file, overrides)
    output = Location.of(job.output)
    job = job.model_copy(update={"output": str(output)})
    sources = {"train": find_sources(job.data.train, output), "dev": find_sources(job.data.dev, output)}
    with Lock(output / CHECKPOINTS) as claim:
        plan, encoders = Plan.make(job, sources["train"], sources["dev"])
        if job.overwrite or not (output / manifest.FILE).file():
            with connect() as cluster, plain_errors(), Display() as display:
                cluster.require(job.workers, job.gpu)
                outcome, counts = _fit(plan, sources, encoders, cluster, display)
            claim.check()
            names = {role: [Location.of(path).name for path in getattr(job.data, role)] for role in sources}
            data = {role: {"files": names[role], "questions": counts[role]} for role in sources}
            _publish(plan, outcome, data)
    model = ModelSource.find(str(output))
    finished = model.manifest.training.get("key") == plan.key
    _tidy(plan, finished and not job.keep_checkpoints)
    if not finished:
        raise HoptrailError(
            f"{output}: holds a model trained with other settings or data; add overwrite=true to replace it"
        )
    return model


def _fit(
    plan: Plan, sources: dict[str, list[File]], encoders: dict[str, Files], cluster: Cluster, display: Display
) -> tuple[Outcome, dict[str, int]]:
    import ray
    from ray import train
    from ray.train.torch import TorchTrainer

    from hoptrail.engine.training.group import GroupConfig

    job = plan.job
    examples = read_examples(sources["train"], job, cluster, None)
    examples = examples.random_shuffle(seed=job.seed).materialize()
    dev = read_examples(sources["dev"], job, cluster, job.data.dev_limit)
    counts, datasets = {"train": examples.count(), "dev": dev.count()}, dict[str, Any]()
    for role, dataset in (("train", examples), ("dev", dev)):
        # Fixed shares: Ray's streaming split deals rows differently each time, which no run could resume.
        borders = [counts[role] * (rank + 1) // job.workers for rank in range(job.workers)]
        datasets |= {f"{role}-{rank}": part for rank, part in enumerate(dataset.split_at_indices(borders)[:-1])}

    threads = max(1, cluster.cpus // job.workers) if cluster.private else 1
    backend = "nccl" if job.gpu else "gloo"
    with _updates(display, cluster) as queue, tempfile.TemporaryDirectory(prefix="hoptrail-") as meeting:
        sizes = {name: part.count() for name, part in datasets.items()}
        trainer = TorchTrainer(
            _work,
            train_loop_config={
                "plan": plan,
                "sizes": sizes,
                "encoders": [ray.put(encoders)],
                "queue": queue,
                "threads": threads,
            },
            torch_config=GroupConfig(backend, folder=meeting if cluster.private else None),
            scaling_config=train.ScalingConfig(num_workers=job.workers, use_gpu=job.gpu),
            datasets=datasets,
            dataset_config=train.DataConfig(datasets_to_split=[], execution_options=dev.context.execution_options),
            run_config=train.RunConfig(
                name=f"run-{plan.key}",
                storage_path=plan.checkpoints.path,
                storage_filesystem=plan.checkpoints.filesystem,
                failure_config=train.FailureConfig(max_failures=_RESTARTS),
                checkpoint_config=train.CheckpointConfig(num_to_keep=1),
            ),
        )
        outcome = trainer.fit().return_value
    if isinstance(outcome, HoptrailError):
        raise outcome
    return outcome, counts


def _work(config: dict[str, Any]) -> Outcome | HoptrailError:
    import ray.train
    import torch

    from hoptrail.engine.training.loop import Worker

    torch.set_num_threads(config["threads"])
    rank = ray.train.get_context().get_world_rank()
    shard, dev = (Shard(ray.train.get_dataset_shard(n), config["sizes"][n]) for n in (f"train-{rank}", f"dev-{rank}"))
    with contextlib.ExitStack() as stack:
        encoders = {
            name: stack.enter_context(unpacked(files)) for name, files in ray.get(config["encoders"][0]).items()
        }
        try:
            return Worker(config["plan"], shard, dev, encoders, config["queue"].actor.put.remote).run()
        except StorageError:
            raise
        except HoptrailError as error:
            return error  # Raised, it would restart the workers only to fail the same way.


@contextlib.contextmanager
def _updates(display: Display, cluster: Cluster) -> Iterator[Any]:
    """A queue whose items are shown here."""
    from ray.util.queue import Queue

    def relay() -> None:
        for update in iter(queue.get, None):
            display.show(update)

    queue = Queue(actor_options={"num_cpus": 0, "label_selector": cluster.here})
    thread = threading.Thread(target=relay, daemon=True)
    thread.start()
    try:
        yield queue
    finally:
        queue.put(None)
        thread.join()


def _publish(plan: Plan, outcome: Outcome, data: dict[str, Any]) -> None:
    job, output = plan.job, Location.of(plan.job.output)
    replaced = ModelSource.find(str(output)).manifest.files if (output / manifest.FILE).file() else {}
    hashes, history = {}, {}
    for stage in plan.keys:
        files = read_folder(plan.finished(stage))
        state = json.loads(files.pop(DONE))
        history[stage] = {key: state[key] for key in ("step", "samples", "seconds", "best_epoch", "validations")}
        for name, content in files.items():
            (output / name).write(content)
            hashes[name] = digest(content)
    training = job.model_dump(include={"workers", "gpu", "seed", "zero_stage", "max_steps", "start_from"})
    training |= {"key": plan.key, "data": data | {"credit": job.data.credit}, "stages": history, "versions": versions()}
    description = ModelManifest(
        method=job.method, prepare=job.prepare, stages=job.stages, training=training, files=hashes, **outcome._asdict()
    )
    (output / manifest.FILE).write(description.model_dump_json(indent=1).encode() + b"\n")
    for name in replaced.keys() - hashes.keys():
        (output / name).delete()


def _tidy(plan: Plan, remove_checkpoints: bool) -> None:
    if remove_checkpoints:
        for folder in (plan.checkpoints / f"run-{plan.key}", *map(plan.finished, plan.keys)):
            folder.delete_folder()
    if all(file.location.is_within(plan.checkpoints / "_state") for file in plan.checkpoints.files()):
        plan.checkpoints.delete_folder()
