"""With no protective setting, the product stays on loopback. A guard refuses any other call before it is made."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support import world
from support.processes import hoptrail, program


@pytest.fixture
def guard(tmp_path, unprotected_environment):
    """The environment of a user with a fresh home, and the guard's log."""
    log, library, home = tmp_path / "guard.log", tmp_path / "guard.so", tmp_path / "home"
    source = Path(__file__).parents[1] / "support" / "network_guard.c"
    subprocess.run(
        [program("cc"), "-shared", "-fPIC", f'-DGUARD_LOG="{log}"', source, "-o", library, "-ldl"], check=True
    )
    home.mkdir()
    log.touch()
    env = unprotected_environment | {"HOME": str(home), "LD_PRELOAD": str(library)}

    # Nothing runs unprotected until the guard has stopped a grandchild, on a second loopback address of the test's own.
    with socket.create_server(("127.0.0.2", 0)) as server:
        attempt = f"import socket; socket.create_connection({server.getsockname()})"
        child = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {attempt!r}])"
        assert (
            "PermissionError"
            in subprocess.run([sys.executable, "-c", child], env=env, capture_output=True, text=True).stderr
        )
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert log.read_text().startswith("connect 127.0.0.2")
    log.write_text("")
    return env, log


def test_training_and_predicting_stay_on_loopback_and_leave_no_ray_file_at_home(guard, encoder, minio, tmp_path):
    env, log = guard
    env |= minio.env
    questions, out = world.write_lines(tmp_path / "questions.jsonl", world.records(16)), f"{minio.bucket()}/run"
    dev = world.write_lines(tmp_path / "dev.jsonl", world.records(4, start=500))
    job = {"method": "multistage", "data": {"train": str(questions), "dev": str(dev)}, "stages": world.stages()}
    (tmp_path / "job.yaml").write_text(yaml.safe_dump(job))

    trained = hoptrail(
        "train", tmp_path / "job.yaml", f"output={tmp_path / 'model'}", "max_steps=2", "workers=2", env=env
    )
    assert trained.returncode == 0, trained.stderr + log.read_text()
    assert trained.stdout.startswith("The model is in ")
    predicted = hoptrail("predict", dev, "--out", out, "--model", tmp_path / "model", env=env)
    assert predicted.returncode == 0, predicted.stderr + log.read_text()

    assert predicted.stdout == f"4 records: 4 written, 0 rejected, in {out}\n"
    assert [line for line in predicted.stderr.splitlines() if not line.startswith("predictions: ")] == []
    assert log.read_text() == ""
    assert [path for path in Path(env["HOME"]).rglob("*") if "ray" in path.name.lower()] == []
