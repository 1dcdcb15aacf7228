"""The whole command, with a fault injected once some of its work is durable."""

import os

import pytest
from hoptrail.engine.storage import Location
from support import world
from support.processes import BIN, hoptrail, is_alive, running, wait_for
from support.runs import assert_complete, kill_worker, parts

COUNT = 2_500


@pytest.fixture
def command(model_folder, tmp_path):
    source = world.write_lines(tmp_path / "in.jsonl", [record | {"_id": "same"} for record in world.records(COUNT)])
    return lambda out: ["predict", source, "--out", out, "--model", model_folder]


def test_after_the_driver_is_killed_the_same_command_finishes(command, place, tmp_path):
    env = os.environ | {"RAY_OVERRIDE_RESOURCES": f'{{"CPU": {1 if place.is_local else 2}}}'}
    with running([BIN / "hoptrail", *command(place)], tmp_path / "log", env) as driver:
        wait_for(lambda: parts(place))
        family = driver.children(recursive=True)
        driver.kill()
        driver.wait()
        assert not (place / "manifest.json").file()
        earlier = parts(place)
        result = hoptrail(*command(place), env=env)
    assert result.returncode == 0, result.stderr
    assert_complete(place, COUNT, earlier)
    # Ray's two agents try for a minute to report their node's death before they leave.
    wait_for(lambda: not any(map(is_alive, family)))


def test_a_second_run_is_stopped_and_a_killed_worker_is_replaced(command, place, tmp_path):
    with running([BIN / "hoptrail", *command(place)], tmp_path / "log") as driver:
        wait_for(lambda: (place / "_state" / "locks").files())
        second = hoptrail(*command(place))
        assert second.returncode == 1
        assert "another run" in second.stderr
        wait_for(lambda: parts(place))
        kill_worker(driver, "ChunkWriter")
        assert driver.wait(300) == 0, (tmp_path / "log").read_text()
    assert_complete(place, COUNT)


def test_after_a_storage_outage_the_same_command_finishes(command, minio, tmp_path):
    run = Location.of(minio.bucket())
    with running([BIN / "hoptrail", *command(run)], tmp_path / "log") as driver:
        wait_for(lambda: parts(run))
        minio.stop()
        try:
            assert driver.wait(120) == 1
        finally:
            minio.start()
    *progress, message = (tmp_path / "log").read_text().splitlines()
    assert all(line.startswith("predictions: ") for line in progress)
    assert message.startswith(f"hoptrail: {run}")
    earlier = parts(run)
    assert hoptrail(*command(run)).returncode == 0
    assert_complete(run, COUNT, earlier)


def test_a_killed_prepare_is_finished_by_the_same_command(model_folder, tmp_path):
    source, run = world.write_lines(tmp_path / "in.jsonl", world.records(1_000) * 60), Location.of(tmp_path / "out")
    command = ["prepare", source, "--out", run, "--model", model_folder]
    with running([BIN / "hoptrail", *command], tmp_path / "log"):
        wait_for(lambda: parts(run, "shards"))
    assert not (run / "manifest.json").file()
    earlier = parts(run, "shards")
    assert hoptrail(*command).returncode == 0
    assert_complete(run, 60_000, earlier, "shards")
