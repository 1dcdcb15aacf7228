"""predict and prepare, on one real Ray cluster."""

import json
import os

import hoptrail
import pyarrow.parquet as pq
import pytest
from hoptrail.engine.storage import Location
from support import world

pytestmark = pytest.mark.usefixtures("ray_session")


def table(folder):
    return pq.read_table(folder.path, filesystem=folder.filesystem).sort_by(
        [("source", "ascending"), ("position", "ascending")]
    )


def snapshot(folder):
    return [file for file in folder.files() if "locks" not in file.location.uri]


def test_every_record_ends_in_exactly_one_folder_and_matches_the_python_api(place, model_folder, model):
    good = world.records(30)
    good[7]["_id"] = good[3]["_id"]
    invisible = {"question": "\u200b", "documents": ["A town."]}
    (place / "in.jsonl").write(world.lines(good) + b'\n{"query": "x"}\n{broken\n' + world.lines([invisible]))
    out = place / "run"

    with pytest.raises(hoptrail.TooManyRejected, match=r"9\.1% of the records") as failure:
        hoptrail.predict(str(place / "in.jsonl"), str(out), model_folder, precision="float32")

    assert (failure.value.summary.written, failure.value.summary.rejected) == (30, 3)
    rows, expected = list(hoptrail.read_predictions(str(out))), model.answer_batch(good)
    assert [(row.id, row.position, row.answer, row.start) for row in rows] == [
        (e.id, e.position, e.answer, e.start) for e in expected
    ]
    rejected = table(out / "rejected").to_pylist()
    assert [(row["position"], row["source"]) for row in rejected] == [
        (at, str(place / "in.jsonl")) for at in (30, 31, 32)
    ]
    assert rejected[0]["reason"] == 'line 32: no "question" key (found "query")'
    assert "nothing that the model can read" in rejected[2]["reason"]
    manifest = json.loads((out / "manifest.json").read())
    assert manifest["counts"] == {"records": 33, "written": 30, "rejected": 3}
    assert manifest["model"]["name"] == str(model_folder)
    assert os.environ["AWS_SECRET_ACCESS_KEY"] not in json.dumps(manifest)
    assert (
        hoptrail.predict(str(place / "in.jsonl"), str(out), model_folder, precision="float32", max_rejected=0.1).new
        == 0
    )


def test_a_growing_output_takes_only_what_is_new_and_refuses_what_changed(place):
    folder, out = place / "in", place / "in" / "run"  # An output inside the input folder is not read as input.
    (folder / "monday.jsonl").write(world.lines(world.records(5)) + b"{broken\n")
    assert hoptrail.prepare(str(folder), str(out), job="jobs/multistage-debug.yaml", max_rejected=1).new == 5

    def again(**options):
        return hoptrail.prepare(str(folder), str(out), job="jobs/multistage-debug.yaml", max_rejected=1, **options)

    before = out.files()
    assert again().new == 0
    assert out.files() == before

    (folder / "monday.jsonl").write(world.lines(world.records(7)))  # The broken line is mended, and one is added.
    (folder / "tuesday.jsonl").write(world.lines(world.records(3, start=7)))
    (out / "notes.txt").write(b"mine")
    summary = again()
    assert (summary.new, summary.written, summary.rejected) == (5, 10, 0)
    assert table(out / "shards")["id"].to_pylist() == [f"q{number}" for number in range(10)]
    assert (out / "rejected").files() == []

    (folder / "tuesday.jsonl").write(world.lines(world.records(4, start=100)))
    before = snapshot(out)
    with pytest.raises(hoptrail.HoptrailError, match=r"tuesday\.jsonl line 1 has changed"):
        again()
    assert snapshot(out) == before

    assert again(overwrite=True).new == 11
    assert table(out / "shards")["id"].to_pylist()[6:] == ["q6", "q100", "q101", "q102", "q103"]
    assert (out / "notes.txt").read() == b"mine"

    (out / "shards").files()[0].location.delete()
    assert again().new in (4, 7)
    assert table(out / "shards").num_rows == 11


def test_shards_give_the_answers_and_the_scores_of_the_file_they_came_from(tmp_path, model_folder, model):
    source = world.write_lines(tmp_path / "in.jsonl", records := world.records(12, start=300))
    hoptrail.prepare(source, tmp_path / "shards", model=model_folder)
    shard = table(Location.of(tmp_path / "shards" / "shards")).to_pylist()[1]
    assert shard["answers"] == [records[1]["answer"]]
    assert len(shard["supporting_facts"]) == 2
    assert len(shard["graph"]["sources"]) == 16

    run, latest = tmp_path / "run", tmp_path / "latest"
    hoptrail.predict(tmp_path / "shards", run, model_folder, precision="float32", latest=latest)
    rows = list(hoptrail.read_predictions(run))
    assert [(row.source, row.position, row.answer) for row in rows] == [
        (str(source), e.position, e.answer) for e in model.answer_batch(records)
    ]
    assert json.loads(latest.read_text()) == {"run": str(run)}

    scores = hoptrail.evaluate(run, source)
    assert scores["answer_f1"] > 0
    assert hoptrail.evaluate(run, tmp_path / "shards", "hotpot") == scores
    hoptrail.export(run, "hotpot", tmp_path / "official.json")
    assert hoptrail.evaluate(tmp_path / "official.json", source).items() < scores.items()  # It has no confidence.
    with pytest.raises(hoptrail.UsageError, match="belongs to the run"):
        hoptrail.export(run, "jsonl", run / "manifest.json")
    with pytest.raises(hoptrail.HoptrailError, match="precision was float32 and is now auto"):
        hoptrail.predict(tmp_path / "shards", run, model_folder)


def test_an_empty_input_gives_a_readable_run(tmp_path, model_folder):
    (tmp_path / "empty.json").write_text("[]")
    assert hoptrail.prepare(tmp_path / "empty.json", tmp_path / "out", model=model_folder).records == 0
    assert pq.read_table(tmp_path / "out" / "shards").num_rows == 0


def test_a_truncated_array_fails_with_its_name_and_leaves_no_manifest(tmp_path, model_folder):
    (tmp_path / "cut.json").write_text(json.dumps(world.records(3))[:-20])
    with pytest.raises(hoptrail.HoptrailError, match=r"^\S+cut\.json: damaged after 2 records \(.*\)$"):
        hoptrail.prepare(tmp_path / "cut.json", tmp_path / "out", model=model_folder)
    assert not (tmp_path / "out" / "manifest.json").exists()


def test_files_of_others_are_neither_mixed_in_nor_deleted(tmp_path, model_folder):
    source = world.write_lines(tmp_path / "in.jsonl", world.records(1))
    foreign = Location.of(tmp_path / "out" / "predictions" / "theirs.parquet")
    foreign.write(b"theirs")
    with pytest.raises(hoptrail.HoptrailError, match=r"theirs\.parquet: not written by this job"):
        hoptrail.predict(source, tmp_path / "out", model_folder, overwrite=True)
    assert foreign.read() == b"theirs"


def test_a_job_that_asks_for_missing_gpus_says_so(tmp_path, model_folder):
    source = world.write_lines(tmp_path / "in.jsonl", world.records(1))
    with pytest.raises(hoptrail.HoptrailError, match="GPU each, and the cluster has 0 GPUs"):
        hoptrail.predict(source, tmp_path / "out", model_folder, gpu=True)
