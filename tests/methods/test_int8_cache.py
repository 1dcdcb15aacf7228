"""A kept encoder changes how long a load takes, and nothing else."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import hoptrail
import pytest
import torch
from hoptrail.nn import int8_cache
from support import world
from support.plain_training import train_model


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache" / "hoptrail" / "int8"


def answers(folder, precision="int8"):
    return hoptrail.load(folder, precision=precision).answer_batch(world.records(6, start=500), always_answer=True)


@pytest.mark.parametrize(("kind", "files"), [("bert", 3), ("roberta", 3), ("electra", 3), ("deberta-v2", 0)])
def test_a_second_load_answers_exactly_as_the_first(tmp_path, cache, kind, files):
    stages = world.stages(world.save_encoder(tmp_path / "encoder", kind))
    stages["answer"]["encoder"] |= {"normalize": True, "window": 64, "overlap": 16}
    train_model(tmp_path / "model", stages, world.records(10), steps=1)
    first = answers(tmp_path / "model")
    assert len(list(cache.glob("*"))) == files
    assert answers(tmp_path / "model") == first


def test_a_second_load_imports_no_slow_library(model_folder):
    program = f"""
import sys, hoptrail
hoptrail.load({str(model_folder)!r}).answer_batch({world.records(1)!r})
print(sorted({{"transformers", "torch_geometric", "torch._dynamo"}} & sys.modules.keys()))"""
    answers(model_folder)
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"


def test_a_model_trained_again_in_the_same_folder_does_not_get_the_old_encoders(encoder, tmp_path, monkeypatch):
    for steps in (1, 3):
        shutil.rmtree(tmp_path / "model", ignore_errors=True)
        train_model(tmp_path / "model", world.stages(), world.records(10), steps=steps)
        beside_the_old = answers(tmp_path / "model")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
    assert beside_the_old == answers(tmp_path / "model")


def test_another_precision_ignores_it(model_folder):
    before = answers(model_folder, "float32")
    assert answers(model_folder) != before == answers(model_folder, "float32")


@pytest.mark.parametrize("share", [0, 0.9])
def test_a_file_cut_short_is_made_again(model_folder, cache, share):
    first, sizes = answers(model_folder), {file: file.stat().st_size for file in cache.iterdir()}
    for file, size in sizes.items():
        os.truncate(file, int(size * share))
    assert answers(model_folder) == first
    assert {file: file.stat().st_size for file in cache.iterdir()} == sizes


def test_a_cache_that_cannot_be_written_costs_only_time(model_folder, tmp_path, monkeypatch):
    first = answers(model_folder)
    (tmp_path / "a file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "a file"))
    assert answers(model_folder) == first


def test_writers_at_once_leave_one_whole_file_that_only_its_owner_reads(cache):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: int8_cache.write(cache / "a", {"values": torch.ones(100_000)}, []), range(8)))
    assert [file.name for file in cache.iterdir()] == ["a"]
    assert int8_cache.read(cache / "a")[0]["values"].sum() == 100_000
    assert cache.stat().st_mode & 0o077 == 0


def test_what_was_used_longest_ago_makes_room(cache, monkeypatch):
    monkeypatch.setattr(int8_cache, "MOST_BYTES", 10_000)
    for time, name in enumerate("ab"):
        int8_cache.write(cache / name, {"values": torch.ones(1_000)}, [])
        os.utime(cache / name, (time, time))
    assert int8_cache.is_whole(cache / "a")
    int8_cache.write(cache / "c", {"values": torch.ones(1_000)}, [])
    assert sorted(file.name for file in cache.iterdir()) == ["a", "c"]
