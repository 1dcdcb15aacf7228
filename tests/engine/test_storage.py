import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hoptrail.engine import lock
from hoptrail.engine.storage import Location
from hoptrail.errors import HoptrailError, UsageError
from support import world
from support.processes import free_port, hoptrail


def test_of_rival_creators_exactly_one_wins(place):
    file = place / "a b" / "é+%20.bin"
    with ThreadPoolExecutor(8) as pool:
        won = list(pool.map(lambda number: file.create(bytes([number])), range(8)))
    assert sum(won) == 1
    assert file.read() == bytes([won.index(True)])
    assert [found.location for found in place.files()] == [file]


def test_a_file_that_is_being_rewritten_is_read_whole(place):
    file, versions = place / "lock", [b"short", b"a longer version"]
    assert file.read_if_present() is None
    file.write(versions[0])
    with ThreadPoolExecutor(1) as pool:
        writing, seen = pool.submit(lambda: [file.write(content) for content in versions * 100]), set()
        while not writing.done():
            seen |= {file.read(), file.read_if_present()}
    assert writing.result()
    assert seen <= set(versions)


@pytest.mark.parametrize(
    "uri", ["s3://key:hunter2@bucket/x", "s3://bucket/x?secret=hunter2", "https://me:hunter2@host/x"]
)
def test_a_uri_with_a_secret_is_refused_without_repeating_it(uri):
    with pytest.raises(UsageError) as error:
        Location.of(uri)
    assert "hunter2" not in str(error.value)


def test_a_live_lock_stops_a_second_run_and_a_released_one_does_not(place, monkeypatch):
    monkeypatch.setattr(lock, "BEAT_SECONDS", 0.1)
    with lock.Lock(place), pytest.raises(HoptrailError, match=r"another run, on .*, is writing here"), lock.Lock(place):
        pass
    with lock.Lock(place) as claim:
        assert claim.generation == 2


def test_a_dead_runs_lock_is_waited_out(place, monkeypatch):
    monkeypatch.setattr(lock, "LEASE_SECONDS", 0.3)
    with lock.Lock(place) as dead:
        held = dead.file.read()
    dead.file.write(held)
    with lock.Lock(place) as claim:
        claim.check()
        with pytest.raises(HoptrailError, match="took over"):
            dead.check()


@pytest.mark.parametrize("fault", ["bucket", "secret", "endpoint", "local"])
def test_an_unusable_output_fails_in_one_line_before_ray_starts(minio, model_folder, tmp_path, fault):
    source = world.write_lines(tmp_path / "in.jsonl", world.records(1))
    out, settings, cause = {
        "bucket": ("s3://absent/run", {}, "no such bucket"),
        "secret": (minio.bucket(), {"AWS_SECRET_ACCESS_KEY": "hunter2"}, "access denied"),
        "endpoint": (minio.bucket(), {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{free_port()}"}, "Could not connect"),
        "local": (source / "run", {}, "Not a directory"),
    }[fault]
    result = hoptrail(
        "predict",
        source,
        "--out",
        out,
        "--model",
        model_folder,
        env=os.environ | settings | {"PYTHONPROFILEIMPORTTIME": "1"},
    )
    (message,) = [line for line in result.stderr.splitlines() if not line.startswith("import time:")]
    assert result.returncode == 1
    assert cause in message
    assert "hunter2" not in message
    assert not [line for line in result.stderr.splitlines() if line.endswith((" ray", " torch"))]
