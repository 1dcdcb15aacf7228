"""Checks on a run folder that fault tests share."""

import json

import pyarrow.parquet as pq


def parts(run, kind="predictions"):
    return [file for file in (run / kind).files() if not file.location.name.startswith(".")]


def assert_complete(run, count, earlier=(), kind="predictions"):
    """Every record is there once, and the parts of an earlier attempt were neither rewritten nor done again."""
    table = pq.read_table((run / kind).path, filesystem=run.filesystem)
    assert sorted(table["position"].to_pylist()) == list(range(count))
    manifest = json.loads((run / "manifest.json").read())
    assert manifest["counts"] == {"records": count, "written": count, "rejected": 0}
    assert set(earlier) <= set(parts(run, kind))
    kept = sum(pq.read_metadata(file.location.path, filesystem=run.filesystem).num_rows for file in earlier)
    assert manifest["timings"]["written"] <= count - kept


def kill_worker(root, name):
    """Kills one Ray worker among a process's descendants."""
    next(child for child in root.children(recursive=True) if name in " ".join(child.cmdline())).kill()
