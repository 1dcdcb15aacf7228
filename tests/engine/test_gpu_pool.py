"""Ray checks and places actors that ask for a GPU differently, and lets a cluster declare one that it lacks."""

import hoptrail
import ray
from hoptrail.engine.cluster import connect
from support import world


def test_predict_runs_on_a_cluster_that_has_a_gpu(tmp_path, monkeypatch, model_folder):
    monkeypatch.setenv("RAY_OVERRIDE_RESOURCES", '{"GPU": 1}')
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0")
    (source := tmp_path / "in.jsonl").write_bytes(world.lines(world.records(30)))
    with connect():
        assert ray.cluster_resources()["GPU"] == 1
        assert hoptrail.predict(source, tmp_path / "run", model_folder, gpu=True).written == 30
