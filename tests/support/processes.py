"""The `hoptrail` command and the servers that tests run."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import time
import uuid
from pathlib import Path
from urllib.request import urlopen

import psutil
import pytest

BIN = Path(sys.executable).parent


def hoptrail(*arguments, env=None, timeout=400):
    return subprocess.run(
        [BIN / "hoptrail", *map(str, arguments)], capture_output=True, text=True, env=env, timeout=timeout
    )


@contextlib.contextmanager
def running(command, log, env=None):
    """A background process. It and its descendants are gone afterwards."""
    with Path(log).open("ab") as output:
        process = psutil.Popen(list(map(str, command)), stdout=output, stderr=output, env=env)
    try:
        yield process
    finally:
        kill_tree(process)


def kill_tree(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        for member in [process, *process.children(recursive=True)]:
            with contextlib.suppress(psutil.NoSuchProcess):
                member.kill()
    process.wait()


def is_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.1)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def program(name):
    return shutil.which(name) or pytest.skip(f"needs {name} on PATH")


class Minio:
    SECRET = "a-secret-that-must-not-leak"

    def __init__(self, folder):
        self.folder, self.port, self.stack = folder, free_port(), contextlib.ExitStack()
        self.env = {
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{self.port}",
            "AWS_ACCESS_KEY_ID": "tests",
            "AWS_SECRET_ACCESS_KEY": self.SECRET,
            "AWS_DEFAULT_REGION": "us-east-1",
        }

    def start(self):
        settings = {"MINIO_ROOT_USER": "tests", "MINIO_ROOT_PASSWORD": self.SECRET, "MINIO_BROWSER": "off"}
        command = [program("minio"), "server", self.folder / "data", "--address", f"127.0.0.1:{self.port}"]
        self.stack.enter_context(running(command, self.folder / "log", os.environ | settings))
        wait_for(self.is_ready)

    def is_ready(self):
        """MinIO listens, and answers 503, before it has loaded its disks, buckets and users."""
        with contextlib.suppress(OSError), urlopen(f"http://127.0.0.1:{self.port}/minio/health/cluster", timeout=5):
            return True
        return False

    def stop(self):
        self.stack.close()

    def bucket(self):
        import boto3

        name = f"test-{uuid.uuid4().hex[:12]}"
        boto3.client("s3").create_bucket(Bucket=name)
        return f"s3://{name}"
