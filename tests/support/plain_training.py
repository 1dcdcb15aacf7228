"""Trains a model folder in this process, for tests that need a model and not the train job."""

from pathlib import Path
from random import Random

import torch
from hoptrail.engine.models import digest, read_folder
from hoptrail.engine.storage import Location
from hoptrail.formats import parse_record
from hoptrail.methods import find_method
from hoptrail.methods.manifest import ModelManifest
from hoptrail.methods.model import load_stage
from torch.utils._pytree import tree_leaves

CPU = torch.device("cpu")


def examples(records, method="multistage", prepare=None):
    preparer = find_method(method).preparation.model_validate(prepare or {}).start(training=True)
    return preparer([parse_record(record, None, at, labels=True) for at, record in enumerate(records)])


def course(stage, samples):
    """What ZeRO 3 hooks: each module that is called, and each tensor with a gradient that it returns."""
    calls = []

    def note(module, _, output):
        calls.append((type(module), sum(getattr(leaf, "requires_grad", False) for leaf in tree_leaves(output))))

    with torch.random.fork_rng(), torch.nn.modules.module.register_module_forward_hook(note):
        stage(samples)
    return calls


def train_model(folder, stages, records, steps, method="multistage", prepare=None):
    """Returns the stages as they stood after their last step, gradients included."""
    found = find_method(method)
    settings, data = found.settings.model_validate(stages), examples(records, method, prepare)
    torch.manual_seed(0)
    random, trained, loaded = Random(0), {}, []
    for name, stage_settings in settings.stages():
        stage = trained[name] = found.build(name, stage_settings, None)
        stage.start_training(CPU)
        optimizer = torch.optim.Adam([p for p in stage.parameters() if p.requires_grad], stage_settings.learning_rate)
        usable = list(filter(stage.learns_from, data))
        for step in range(steps):
            # At a constant rate the last step may land on a spike of the loss, and rounding decides on which machines.
            optimizer.param_groups[0]["lr"] = stage_settings.learning_rate * min(1, 3 * (1 - step / steps))
            if samples := stage.samples(random.sample(usable, 6), loaded, random):
                optimizer.zero_grad()
                stage(samples).backward()
                torch.nn.utils.clip_grad_norm_(stage.parameters(), 1.0)
                optimizer.step()
        if samples:
            assert course(stage, samples[:1]) == course(stage, samples), f"{name}: ZeRO 3's workers would deadlock"
        stage.save(Path(folder), name)
        loaded.append(load_stage(found, name, stage_settings, Path(folder), CPU, "float32"))
    files = {name: digest(content) for name, content in read_folder(Location.of(folder)).items()}
    manifest = ModelManifest(method=method, prepare=prepare or {}, stages=settings.model_dump(), files=files)
    Path(folder, "model.json").write_text(manifest.model_dump_json())
    return trained
