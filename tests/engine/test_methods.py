"""The other three methods through prepare, train and predict."""

import hoptrail
import pyarrow.parquet as pq
import pytest
from hoptrail.engine.cluster import connect
from hoptrail.engine.models import ModelSource
from hoptrail.engine.shared_memory import SharedMemory
from hoptrail.records import Document
from hoptrail.text.annotation.annotator import Annotator
from hoptrail.text.annotation.pipelines import AnnotatorSettings, load_pipeline
from safetensors.torch import load_file
from support import recipes, world
from support.plain_training import train_model
from support.recipes import write_job


@pytest.fixture(scope="module")
def cluster():
    with connect() as found:
        yield found


@pytest.mark.parametrize("method", ["chains", "frames", "dialogue"])
def test_shards_train_a_model_under_zero_3_whose_run_scores_as_it_validated(cluster, encoder, tmp_path, method):
    recipe = recipes.frames(tmp_path) if method == "frames" else getattr(recipes, method)()
    job = write_job(tmp_path, recipe, recipes.chats if method == "dialogue" else world.records)
    hoptrail.prepare(tmp_path / "train.jsonl", tmp_path / "shards", job=job, workers=2)
    row = pq.read_table(tmp_path / "shards" / "shards").to_pylist()[0]
    assert bool(row["documents"][0]["annotation"]) == (method != "dialogue")

    trained = hoptrail.train(job, {"data.train": tmp_path / "shards", "zero_stage": 3})
    assert trained.manifest.prepare.get("annotator", {}).get("name") == (None if method == "dialogue" else "spacy")
    hoptrail.predict(tmp_path / "dev.jsonl", tmp_path / "run", tmp_path / "model", workers=1)
    scores = hoptrail.evaluate(tmp_path / "run", tmp_path / "dev.jsonl")
    for key in ("answer_f1", "link_f1", "link_relation_f1") if method == "dialogue" else ("answer_f1",):
        assert scores[key] == pytest.approx(trained.manifest.scores[key])
    if method == "dialogue":
        assert [group["questions"] for group in scores["by_answerability"].values()] == [8, 2]
        assert list(scores["by_question_word"]) == ["what"]
    else:
        with pytest.raises(hoptrail.HoptrailError, match="prepare it again"):
            hoptrail.train(
                job, {"data.train": tmp_path / "shards", "prepare.annotator.language": "zh", "overwrite": True}
            )


def test_a_job_starts_from_the_weights_of_another_methods_model(cluster, encoder, tmp_path):
    stages = {"answer": world.stages()["first"]}
    train_model(tmp_path / "reader", stages, world.records(20), 5, "frames")
    job = write_job(tmp_path, recipes.dialogue(learning_rate=1e-9, encoder_learning_rate=1e-9), recipes.chats)
    with pytest.raises(hoptrail.UsageError, match="start_from: the answer stage needs tests/tiny-encoder"):
        hoptrail.train(job, {"start_from": tmp_path / "reader", "stages.answer.encoder": {"name": str(encoder)}})
    hoptrail.train(job, {"start_from": tmp_path / "reader", "workers": 1, "max_steps": 1})
    before, after = (load_file(tmp_path / name / "answer.safetensors") for name in ("reader", "model"))
    assert all(after[name].equal(value) for name, value in before.items())


def test_a_job_keeps_some_stages_of_a_model_and_trains_another_anew(cluster, model_folder, encoder, tmp_path):
    stages = {name: settings | {"epochs": 0} for name, settings in world.stages().items()}
    stages["answer"] = world.stages(encoder, paper=True)["answer"]
    job = write_job(tmp_path, {"method": "multistage", "stages": stages}, world.records)
    start = {"start_from": model_folder, "workers": 1, "max_steps": 1}
    with pytest.raises(hoptrail.UsageError, match="the pair stage has 0 epochs"):
        hoptrail.train(job, start | {"start_stages": ["links", "first"]})
    trained = hoptrail.train(job, start | {"start_stages": ["links", "first", "pair"]})
    before = ModelSource.find(model_folder).manifest.files
    same = {name for name, digest in trained.manifest.files.items() if before.get(name) == digest}
    assert same == {"links.safetensors", "first.safetensors", "pair.safetensors"}


def test_what_one_worker_has_annotated_another_recalls(cluster):
    memory, documents = SharedMemory(cluster), [Document("Elgin is a town.", sentences=((0, 16),))]
    first = Annotator(load_pipeline(AnnotatorSettings(**recipes.spacy()), ("entities",), False), memory)
    assert first.annotate(documents) == Annotator(None, memory).annotate(documents)
