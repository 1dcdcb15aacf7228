"""`ray job submit` to two real nodes. Each has its own home, no hub cache, and only the role's rights on S3."""

import contextlib
import json
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path
from types import SimpleNamespace

import boto3
import hoptrail
import pytest
import yaml
from botocore.exceptions import ClientError
from hoptrail.engine.storage import Location
from support import world
from support.processes import BIN, free_port, kill_tree, listening, running, wait_for
from support.runs import assert_complete, parts


def role_credentials(bucket):
    """Temporary keys under the policy of infra/storage.yaml."""
    policy = yaml.safe_load(Path("infra/storage.yaml").read_text())["Resources"]["Policy"]["Properties"][
        "PolicyDocument"
    ]
    for statement in policy["Statement"]:
        statement["Resource"] = [
            r["Fn::Sub"].replace("${Bucket.Arn}", f"arn:aws:s3:::{bucket.path}") for r in statement["Resource"]
        ]
    keys = boto3.client("sts").assume_role(
        RoleArn="arn:aws:iam::000000000000:role/any", RoleSessionName="tests", Policy=json.dumps(policy)
    )
    names = {
        "AWS_ACCESS_KEY_ID": "AccessKeyId",
        "AWS_SECRET_ACCESS_KEY": "SecretAccessKey",
        "AWS_SESSION_TOKEN": "SessionToken",
    }
    return {name: keys["Credentials"][field] for name, field in names.items()}


@pytest.fixture(scope="module")
def cluster(minio):
    bucket, root = Location.of(minio.bucket()), Path(tempfile.mkdtemp(prefix="ht"))  # Socket paths must be short.
    port, dashboard, credentials = free_port(), free_port(), role_credentials(bucket)
    env = os.environ | credentials | {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(16)}
    env |= {"PATH": f"{BIN}:{env['PATH']}", "GLOO_SOCKET_IFNAME": "lo", "PYTHONUNBUFFERED": "1"}

    def node(name, *command):
        home = root / name
        home.mkdir()
        (home / "ray_bootstrap_config.yaml").write_text("{}")
        own = {"HOME": str(home), "TMPDIR": str(home), "HF_HUB_CACHE": str(home / "hub")}
        return running(command, root / f"{name}.log", env | own)

    def submit(*arguments):
        return [
            BIN / "ray",
            "job",
            "submit",
            f"--address=http://127.0.0.1:{dashboard}",
            "--",
            "hoptrail",
            *map(str, arguments),
        ]

    def run(*arguments):
        result = subprocess.run(submit(*arguments), env=env, capture_output=True, text=True, timeout=400)
        assert result.returncode == 0, result.stdout + result.stderr
        assert credentials["AWS_SECRET_ACCESS_KEY"] not in result.stdout + result.stderr
        return result.stdout

    with contextlib.ExitStack() as stack:
        stack.callback(shutil.rmtree, root, ignore_errors=True)
        head = ["--head", f"--port={port}", f"--dashboard-port={dashboard}", f"--ray-client-server-port={free_port()}"]
        head += [f"--dashboard-agent-listen-port={free_port()}", "--min-worker-port=0", "--max-worker-port=0"]
        head += ["--block", "--num-cpus=1", f"--object-store-memory={200 << 20}"]
        stack.enter_context(node("a", BIN / "ray", "start", *head))
        wait_for(lambda: listening(dashboard))
        second = stack.enter_context(node("b", BIN / "python", "tests/support/second_node.py", f"127.0.0.1:{port}"))
        wait_for(lambda: all("Ray runtime started" in (root / f"{name}.log").read_text() for name in "ab"))
        yield SimpleNamespace(bucket=bucket, env=env, submit=submit, run=run, second=second)


@pytest.fixture(scope="module")
def trained(cluster, encoder):
    """Prepared and trained on the cluster."""
    data, runs, model = cluster.bucket / "data", cluster.bucket / "runs", cluster.bucket / "models" / "tiny"
    for file in encoder.iterdir():
        (data / "encoder" / file.name).write(file.read_bytes())
    (data / "train.jsonl").write(world.lines(world.records(40)))
    (data / "dev.jsonl").write(world.lines(world.records(6, start=500)))
    job = {"method": "multistage", "output": str(model), "workers": 2, "checkpoint_seconds": 0.5}
    job |= {
        "data": {"train": str(runs / "shards"), "dev": str(data / "dev.jsonl")},
        "stages": world.stages(data / "encoder"),
    }
    (data / "job.yaml").write(yaml.safe_dump(job).encode())
    cluster.run("prepare", data / "train.jsonl", "--out", runs / "shards", "--job", data / "job.yaml")
    cluster.run("train", data / "job.yaml")
    return model


def test_the_role_cannot_write_to_the_data(cluster):
    keys = {
        name.lower(): cluster.env[name] for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN")
    }
    with pytest.raises(ClientError, match="AccessDenied"):
        boto3.client("s3", **keys).put_object(Bucket=cluster.bucket.path, Key="data/x", Body=b"")


def test_prepare_train_and_predict_run_as_submitted_jobs(cluster, trained):
    run, latest = cluster.bucket / "runs" / "2027-01-01", cluster.bucket / "runs" / "latest"
    output = cluster.run(
        "predict", cluster.bucket / "data" / "dev.jsonl", "--out", run, "--model", trained, "--latest", latest
    )
    assert "6 records: 6 written" in output
    assert_complete(run, 6)
    assert json.loads(latest.read()) == {"run": str(run)}


def test_a_corpus_is_indexed_and_searched_on_the_cluster(cluster, trained):
    data, index, run = (cluster.bucket / name for name in ("data", "indexes/mills", "runs/searched"))
    (data / "documents" / "Fox Mill.txt").write(b"Fox Mill is a mill in Elgin.")
    (data / "standing.txt").write(b"Where is Fox Mill?\n")
    cluster.run("index", data / "documents", "--out", index)
    cluster.run(
        "predict", data / "standing.txt", "--corpus", index, "--out", run, "--model", trained, "--always-answer"
    )
    (prediction,) = hoptrail.read_predictions(str(run))
    assert prediction.evidence[0].document_id == str(data / "documents" / "Fox Mill.txt")


def test_predict_finishes_although_a_node_is_lost(cluster, trained, tmp_path):
    source, run = cluster.bucket / "data" / "many.jsonl", cluster.bucket / "runs" / "many"
    source.write(world.lines(world.records(2_500)))
    with running(
        cluster.submit("predict", source, "--out", run, "--model", trained), tmp_path / "log", cluster.env
    ) as job:
        earlier = wait_for(lambda: len(parts(run)) > 1 and parts(run))
        assert any("ChunkWriter" in " ".join(child.cmdline()) for child in cluster.second.children(recursive=True))
        kill_tree(cluster.second)
        assert job.wait(240) == 0, (tmp_path / "log").read_text()
    assert_complete(run, 2_500)
    assert set(earlier) <= set(parts(run))
