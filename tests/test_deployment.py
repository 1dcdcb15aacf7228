"""The deployment files against their schemas, and against the commands that they run. Nothing is deployed."""

import re
import shlex
import subprocess
from importlib.metadata import version
from pathlib import Path

import kubernetes_validate
import pytest
import typer.main
import yaml
from hoptrail.cli import app
from support.processes import BIN

KUBERNETES = "1.33"
OBJECTS = [
    item for path in sorted(Path("cluster/kubernetes").glob("*.yaml")) for item in yaml.safe_load_all(path.read_text())
]


def of_kind(*kinds):
    return pytest.mark.parametrize(
        "item", [item for item in OBJECTS if item["kind"] in kinds], ids=lambda item: item["metadata"]["name"]
    )


def test_the_launcher_file_fits_rays_schema_with_a_token_and_a_private_dashboard():
    from ray.autoscaler._private.util import prepare_config, validate_config

    config = prepare_config(yaml.safe_load(Path("cluster/aws.yaml").read_text()))
    validate_config(config)
    assert "--env RAY_AUTH_MODE=token" in config["docker"]["run_options"]
    assert "--dashboard-host=127.0.0.1" in config["head_start_ray_commands"][-1]
    assert config["head_setup_commands"] == []


@of_kind("CronJob", "ServiceAccount", "NetworkPolicy")
def test_kubernetes_objects_fit_their_schema(item):
    assert kubernetes_validate.validate(item, KUBERNETES, strict=True)


@of_kind("RayCluster", "RayJob")
def test_ray_clusters_have_valid_pods_and_a_token_and_rays_autoscaler_reads_them(item):
    from ray.autoscaler._private.kuberay.autoscaling_config import _derive_autoscaling_config_from_ray_cr

    spec = item["spec"].get("rayClusterSpec", item["spec"])
    for group in (spec["headGroupSpec"], *spec["workerGroupSpecs"]):
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "pod"}, **group["template"]}
        assert kubernetes_validate.validate(pod, KUBERNETES, strict=True)
    assert len(_derive_autoscaling_config_from_ray_cr(item | {"spec": spec})["available_node_types"]) == 2
    assert (spec["authOptions"], spec["headGroupSpec"]["serviceType"]) == ({"mode": "token"}, "ClusterIP")
    assert spec["rayVersion"].rpartition(".")[0] == version("ray").rpartition(".")[0]


@of_kind("CronJob", "RayJob")
def test_scheduled_commands_parse_and_cannot_overlap(item):
    spec = item["spec"]
    pod = spec["jobTemplate"]["spec"]["template"]["spec"] if item["kind"] == "CronJob" else {}
    lines = [container["args"][0] for container in pod.get("initContainers", []) + pod.get("containers", [])]
    for line in lines or [spec["entrypoint"]]:
        name, *arguments = shlex.split(line.partition("hoptrail ")[2])
        assert typer.main.get_command(app).commands[name].make_context(name, arguments).params
    assert item["kind"] == "RayJob" or spec["concurrencyPolicy"] == "Forbid"


def test_the_bucket_template_passes_cfn_lint():
    result = subprocess.run([BIN / "cfn-lint", "infra/storage.yaml"], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")


def test_the_image_is_pinned_and_does_not_run_as_root():
    text = Path("infra/Dockerfile").read_text()
    assert re.search(r"^FROM python:\d+\.\d+\.\d+-", text, re.MULTILINE)
    assert re.findall(r"^USER (.*)", text, re.MULTILINE) == ["1000"]
    assert all("--constraint constraints.txt" in line for line in text.splitlines() if "pip install" in line)
