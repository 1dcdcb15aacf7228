"""Keeps every test on loopback, in a home of its own, and provides the real parts that tests share."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from support import world
from support.processes import Minio

CACHES = os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")
USERS_HUB = Path(os.environ.get("HF_HUB_CACHE", Path(os.environ.get("HF_HOME", Path(CACHES, "huggingface")), "hub")))
HOME = Path(tempfile.mkdtemp(prefix="hoptrail-home-"))
PROTECTION = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    "AWS_EC2_METADATA_DISABLED": "true",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "MINIO_UPDATE": "off",
}
for name in list(os.environ):
    if name.startswith(("AWS_", "RAY_", "HF_", "XDG_")) or name.lower().endswith("_proxy"):
        del os.environ[name]
os.environ |= PROTECTION | {"HOME": str(HOME), "HF_HUB_CACHE": str(HOME / "hub")}
(HOME / "ray_bootstrap_config.yaml").write_text(
    "{}"
)  # Without it, `ray start` asks cloud-metadata hosts where it runs.

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test that would be skipped.")
    parser.addoption("--gpu", action="store_true", help="Run the tests that need a GPU, and no others.")


def pytest_configure(config):
    if not config.getoption("--gpu"):
        os.environ["CUDA_VISIBLE_DEVICES"] = ""


def pytest_collection_modifyitems(config, items):
    items[:] = [item for item in items if (item.path.name == "test_gpu.py") == config.getoption("--gpu")]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


def pytest_unconfigure():
    shutil.rmtree(HOME, ignore_errors=True)


@pytest.fixture(scope="session")
def encoder():
    """A tiny encoder in the hub's cache, as if it had been downloaded."""
    return world.save_encoder(
        HOME / "hub" / f"models--{world.ENCODER.replace('/', '--')}" / "snapshots" / world.REVISION
    )


@pytest.fixture(scope="session")
def model_folder(encoder, tmp_path_factory):
    from support.plain_training import train_model

    folder = tmp_path_factory.mktemp("model")
    train_model(folder, world.stages(), world.records(200), steps=120)
    return folder


@pytest.fixture(scope="session")
def model(model_folder):
    import hoptrail

    return hoptrail.load(model_folder, precision="float32")


@pytest.fixture(scope="session")
def shipped():
    """The shipped models, on the encoders that `make test` has put in the user's own cache."""
    import hoptrail
    from hoptrail.engine.models import Choice

    (HOME / "hub").mkdir(exist_ok=True)
    recipes = [source.manifest.settings for source in Choice.of(None).sources.values()]
    for name in {encoder.name for recipe in recipes for _, encoder in recipe.encoders()}:
        folder = f"models--{name.replace('/', '--')}"
        if not (USERS_HUB / folder).is_dir():
            pytest.skip(f"needs {name} in the Hugging Face cache")
        (HOME / "hub" / folder).symlink_to(USERS_HUB / folder)
    return hoptrail.load()


@pytest.fixture(scope="session")
def minio(tmp_path_factory):
    server = Minio(tmp_path_factory.mktemp("minio"))
    os.environ |= server.env
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def ray_session(minio):
    """One private cluster for a module's jobs. Its workers inherit MinIO's settings."""
    from hoptrail.engine.cluster import connect

    with connect():
        yield


@pytest.fixture(params=["local", "s3"])
def place(request, tmp_path):
    """An empty folder of each kind."""
    from hoptrail.engine.storage import Location

    return Location.of(request.getfixturevalue("minio").bucket() if request.param == "s3" else tmp_path / "place")


@pytest.fixture
def unprotected_environment():
    return {name: value for name, value in os.environ.items() if name not in PROTECTION}
