"""A chunk may be tried any number of times, and stopped anywhere, without a row lost or repeated."""

import contextlib
from random import Random

import pyarrow.parquet as pq
import pytest
from hoptrail.engine import chunk_writer, inputs, lock, run_folder
from hoptrail.engine.prepare import PrepareTask
from hoptrail.engine.storage import Location
from hoptrail.errors import HoptrailError
from hoptrail.formats.containers import Raw
from hoptrail.methods import Recipe
from support import world

RECIPE = Recipe(method="multistage", stages={})


class Killed(Exception):
    pass


def chunk(count, broken=()):
    rows = world.lines(world.records(count)).splitlines()
    return inputs.Chunk("source", [Raw(at, b"{" if at in broken else row) for at, row in enumerate(rows)])


@pytest.mark.parametrize("seed", range(8))
def test_attempts_that_die_at_random_and_cut_parts_differently_write_each_record_once(tmp_path, monkeypatch, seed):
    random, task, work = Random(seed), PrepareTask(RECIPE), chunk(25, broken=(0, 11, 24))
    monkeypatch.setattr(chunk_writer, "COMMIT_SECONDS", -1)
    create = Location.create

    def create_and_perhaps_die(location, content):
        created = create(location, content)
        if random.random() < 0.4:
            raise Killed
        return created

    with lock.Lock(Location.of(tmp_path)) as claim:
        monkeypatch.setattr(Location, "create", create_and_perhaps_die)
        reports = []
        while len(reports) < 2:
            task.group_bytes = random.choice([1, 1_000, 3_000])
            with contextlib.suppress(Killed):
                reports.append(chunk_writer.ChunkWriter(task, claim, 1).write(work))

    assert sorted(pq.read_table(tmp_path / "shards")["position"].to_pylist()) == sorted(set(range(25)) - {0, 11, 24})
    assert pq.read_table(tmp_path / "rejected")["position"].to_pylist() == [0, 11, 24]
    assert {(report.written, report.rejected) for report in reports} == {(22, 3)}


def test_a_run_that_lost_its_lock_writes_nothing(tmp_path):
    output = Location.of(tmp_path)
    with lock.Lock(output) as old:
        pass
    with lock.Lock(output), pytest.raises(HoptrailError, match="another run took over"):
        chunk_writer.ChunkWriter(PrepareTask(RECIPE), old, 1).write(chunk(2))
    assert not (tmp_path / "shards").exists()


def test_of_two_parts_that_overlap_the_later_is_removed(tmp_path):
    task, output = PrepareTask(RECIPE), Location.of(tmp_path)
    for count in (2, 3):
        with lock.Lock(output) as claim:
            chunk_writer.ChunkWriter(task, claim, 1).write(chunk(count))
    (parts,) = run_folder.parts_by_source(output / "shards").values()
    assert sorted(run_folder.done_records(parts)) == [0, 1]
    assert pq.read_table(tmp_path / "shards").num_rows == 2
