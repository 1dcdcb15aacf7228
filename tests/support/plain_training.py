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

CPU = torch.device("cpu")
METHOD = find_method("multistage")


def examples(records):
    return [METHOD.annotate(parse_record(record, None, at, labels=True)) for at, record in enumerate(records)]


def train_model(folder, stages, records, steps):
    """Returns the stages as they stood after their last step, gradients included."""
    settings, data = METHOD.settings.model_validate(stages), examples(records)
    torch.manual_seed(0)
    random, trained, loaded = Random(0), {}, []
    for name, stage_settings in settings.stages():
        stage = trained[name] = METHOD.build(name, stage_settings, None)
        stage.start_training(CPU)
        optimizer = torch.optim.Adam([p for p in stage.parameters() if p.requires_grad], stage_settings.learning_rate)
        for _ in range(steps):
            optimizer.zero_grad()
            stage(stage.samples(random.sample(data, 6), loaded, random)).backward()
            optimizer.step()
        stage.save(Path(folder), name)
        loaded.append(load_stage(METHOD, name, stage_settings, Path(folder), CPU, "float32"))
    files = {name: digest(content) for name, content in read_folder(Location.of(folder)).items()}
    manifest = ModelManifest(method="multistage", stages=settings.model_dump(), files=files)
    Path(folder, "model.json").write_text(manifest.model_dump_json())
    return trained
