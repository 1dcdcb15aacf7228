import json
from pathlib import Path
from random import Random
from statistics import fmean

import hoptrail
import pytest
import yaml
from hoptrail.engine.cluster import connect
from hoptrail.engine.job_file import load_job
from hoptrail.engine.training.data import deal
from hoptrail.evaluation.scorers import match_answer
from hoptrail.records import Document, Example
from support import world


@pytest.fixture(scope="module")
def cluster():
    with connect():
        yield


@pytest.fixture
def job(tmp_path, encoder):
    data = {
        "train": str(world.write_lines(tmp_path / "train.jsonl", world.records(61))),  # The workers' shares differ.
        "dev": str(world.write_lines(tmp_path / "dev.jsonl", world.records(11, start=500))),
    }
    fields = {
        "method": "multistage",
        "data": data,
        "output": str(tmp_path / "model"),
        "workers": 2,
        "stages": world.stages(),
    }
    (tmp_path / "job.yaml").write_text(yaml.safe_dump(fields))
    return tmp_path / "job.yaml"


@pytest.mark.parametrize("zero_stage", [2, 3])
def test_two_workers_make_a_model_that_one_process_loads_with_the_same_scores(cluster, job, encoder, zero_stage):
    stages = world.stages(encoder, paper=True) if zero_stage == 3 else world.stages()
    stages["answer"] = stages["answer"] | {"epochs": 2}
    trained = hoptrail.train(job, {"zero_stage": zero_stage, "stages": stages})

    dev = world.records(11, start=500)
    predictions = hoptrail.load(str(trained.folder)).answer_batch(dev)
    official = {
        "answer": {p.id: p.answer for p in predictions},
        "sp": {p.id: [[e.title, e.sentence] for e in p.evidence] for p in predictions},
    }
    (job.parent / "official.json").write_text(json.dumps(official))
    scores = hoptrail.evaluate(job.parent / "official.json", job.parent / "dev.jsonl")
    for key in ("answer_f1", "support_f1", "joint_f1"):
        assert scores[key] == pytest.approx(trained.manifest.scores[key])
    history = trained.manifest.training["stages"]["answer"]
    assert history["validations"][-1]["support_f1"] > 30
    assert history["samples"] == 2 * 61
    guesses = hoptrail.load(str(trained.folder)).answer_batch(dev, always_answer=True)
    f1 = fmean(100 * match_answer(p.answer, [record["answer"]]).f1 for p, record in zip(guesses, dev, strict=True))
    assert f1 == pytest.approx(max(epoch["answer_f1"] for epoch in history["validations"]))
    assert not (job.parent / "model" / "checkpoints").exists()

    assert hoptrail.train(job, {"zero_stage": zero_stage, "stages": stages}).digest == trained.digest
    with pytest.raises(hoptrail.HoptrailError, match="other settings or data"):
        hoptrail.train(job, {"zero_stage": zero_stage, "stages": stages, "seed": 5})
    assert hoptrail.load(str(trained.folder)).answer_batch(dev) == predictions


def test_labelled_nulls_are_learned_and_a_dev_file_with_none_still_has_its_share(cluster, job):
    world.write_lines(job.parent / "train.jsonl", world.records(30) + world.unanswerable(10))
    nulls = world.write_lines(job.parent / "nulls.jsonl", world.unanswerable(1))
    dev = [str(world.write_lines(job.parent / "dev.jsonl", world.records(80, start=500))), str(nulls)]
    trained = hoptrail.train(job, {"data.dev": dev, "zero_stage": 3, "stages.answer.unanswerable": 1e-9})
    assert [stage["samples"] for stage in trained.manifest.training["stages"].values()] == [30, 30, 40, 40]
    # A model this weak cannot tell them apart, so it should give about the share: one in five, not one in 81.
    doubts = hoptrail.load(str(trained.folder)).answer_batch(world.records(80, start=500), min_confidence=1)
    assert 0.1 < fmean(prediction.confidence for prediction in doubts) < 0.3


def test_data_without_the_labels_of_a_stage_says_what_is_needed(cluster, job):
    world.write_lines(job.parent / "train.jsonl", [record | {"supporting_facts": []} for record in world.records(4)])
    with pytest.raises(hoptrail.HoptrailError, match="links stage needs training questions with supporting facts"):
        hoptrail.train(job, {"workers": 1})


def test_a_job_that_asks_for_missing_gpus_says_so(cluster, job):
    with pytest.raises(hoptrail.HoptrailError, match="8 workers with a GPU each, and the cluster has 0 GPUs"):
        hoptrail.train(job, ["workers=8", "gpu=true"])


@pytest.mark.parametrize("path", sorted(Path("jobs").glob("*.yaml")), ids=str)
def test_every_job_file_is_valid(path):
    no_files = {"prepare.lexicons": {}, "prepare.selection.word_weight": 1} if path.stem.startswith("frames-") else {}
    assert [name for name, _ in load_job(path, no_files).settings.stages()][-1] == "answer"


def test_an_override_changes_one_stage_although_yaml_shares_its_mapping():
    job = load_job(
        "jobs/multistage-debug.yaml",
        ["stages.first.encoder.lora_rank=2", "output=2027", "stages.pair.learning_rate=1e-5"],
    )
    assert (job.settings.first.encoder.lora_rank, job.settings.pair.encoder.lora_rank) == (2, 4)
    assert (job.output, job.settings.pair.learning_rate) == ("2027", 1e-5)


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("stages.answer.epocs=2", "stages.answer.epocs: unknown key"),
        ("workers=0", "workers: Input should be greater than 0"),
        ("workers", "is not key=value"),
        ("method=other", 'unknown method "other"'),
    ],
)
def test_a_wrong_setting_is_named(override, message):
    with pytest.raises(hoptrail.UsageError, match=message):
        load_job("jobs/multistage-debug.yaml", [override])


@pytest.mark.parametrize("count", [0, 1, 5, 6, 603])
def test_batches_hold_each_example_once_and_about_equal_text(count):
    lengths = [int(Random(number).uniform(50, 950)) for number in range(count)]
    given = [Example(str(at), (Document("a" * n, sentences=((0, n),)),)) for at, n in enumerate(lengths)]
    batches = deal(given, 6, Random(0))
    assert sorted(int(example.question) for batch in batches for example in batch) == list(range(count))
    assert all(0 < len(batch) <= 6 for batch in batches)
    totals = [sum(len(example.documents[0].text) for example in batch) for batch in batches if len(batch) == 6]
    assert all(2_400 < total < 3_600 for total in totals)  # Drawn freely, a third would be outside.
