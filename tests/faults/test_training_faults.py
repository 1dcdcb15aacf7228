"""Training that is interrupted ends with the very weights of training that was not."""

import json
import os
import re

import pytest
import yaml
from hoptrail.engine.storage import Location, StorageError
from support import world
from support.processes import BIN, hoptrail, running, wait_for
from support.runs import kill_worker


@pytest.fixture(scope="module")
def job(encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("job")
    data = {
        "train": str(world.write_lines(folder / "train.jsonl", world.records(120))),
        "dev": str(world.write_lines(folder / "dev.jsonl", world.records(6, start=500))),
    }
    stages = world.stages()
    stages["pair"] = stages["pair"] | {"epochs": 3}
    fields = {"method": "multistage", "data": data, "workers": 2, "checkpoint_seconds": 0.3, "stages": stages}
    (folder / "job.yaml").write_text(yaml.safe_dump(fields))
    return folder / "job.yaml"


def weights(output):
    return json.loads((output / "model.json").read())["files"]


@pytest.fixture(scope="module")
def uninterrupted(job):
    assert hoptrail("train", job, f"output={job.parent / 'model'}").returncode == 0
    return weights(Location.of(job.parent / "model"))


def is_in_the_pair_stage(output):
    try:
        states = [json.loads(file.location.read()) for file in output.files() if file.location.name == "state.json"]
    except (StorageError, ValueError):  # Ray is replacing the checkpoint.
        return False
    return any(state["stage"] == "pair" and state["step"] > 17 for state in states)


def resumed_step(log):
    return int(re.search(r"pair: resumed at step (\d+)", log)[1])


def test_after_the_driver_is_killed_training_resumes_at_its_stage_and_step(job, uninterrupted, place, tmp_path):
    with running([BIN / "hoptrail", "train", job, f"output={place}"], tmp_path / "log"):
        wait_for(lambda: is_in_the_pair_stage(place))
    result = hoptrail("train", job, f"output={place}")
    assert result.returncode == 0, result.stderr
    assert "first: already trained" in result.stderr
    assert resumed_step(result.stderr) > 0
    assert weights(place) == uninterrupted


def test_training_survives_a_killed_worker(job, uninterrupted, tmp_path):
    output = Location.of(tmp_path / "model")
    with running([BIN / "hoptrail", "train", job, f"output={output}"], tmp_path / "log") as driver:
        wait_for(lambda: is_in_the_pair_stage(output))
        kill_worker(driver, "RayTrainWorker")
        assert driver.wait(300) == 0, (tmp_path / "log").read_text()
    assert resumed_step((tmp_path / "log").read_text()) > 0
    assert weights(output) == uninterrupted


def test_on_one_cpu_a_changed_stage_starts_again_and_the_stages_before_it_are_kept(job, tmp_path):
    output, env = Location.of(tmp_path / "model"), os.environ | {"RAY_OVERRIDE_RESOURCES": '{"CPU": 1}'}
    command = ["train", job, f"output={output}", "workers=1"]
    with running([BIN / "hoptrail", *command], tmp_path / "log", env):
        wait_for(lambda: is_in_the_pair_stage(output))
    result = hoptrail(*command, "stages.pair.epochs=1", env=env)
    assert result.returncode == 0, result.stderr
    assert "first: already trained" in result.stderr
    assert "resumed" not in result.stderr
    assert "pair: epoch 1, step 30" in result.stderr
