"""What must hold for every recipe, from training to a loaded model."""

import json
import shutil

import hoptrail
import pytest
import torch
from hoptrail.methods.stage import follow
from hoptrail.methods.trail import Trail
from hypothesis import example, given
from hypothesis import strategies as st
from support import world
from support.plain_training import examples, train_model
from support.texts import TEXTS

RECIPES = ["adapters", "paper", "roberta", "electra", "deberta-v2", "ablated", "int8", "hops"]


@pytest.fixture(scope="module", params=RECIPES)
def trained(request, encoder, tmp_path_factory):
    """The stages in memory, and the folder that they were saved to."""
    recipe, folder = request.param, tmp_path_factory.mktemp("model")
    if recipe in ("roberta", "electra", "deberta-v2"):
        stages = world.stages(world.save_encoder(tmp_path_factory.mktemp("encoder"), recipe))
    else:
        stages = world.stages(encoder, paper=True) if recipe == "paper" else world.stages()
    if recipe == "ablated":
        stages["answer"] |= {"cross_attention": False, "graph_layers": 0, "mask": "none", "rescore_support": False}
    if recipe == "hops":
        stages["pair"] |= {"most_documents": 4}
        stages["answer"] |= {"unanswerable": 0.5, "distractors": 0.5, "least_support": 0.3}
    if recipe == "int8":
        stages["answer"]["encoder"] |= {"int8_base": True, "frozen_layers": 1}
    return train_model(folder, stages, world.records(30), steps=3), folder


def test_every_trained_parameter_gets_a_gradient(trained):
    for stage_name, stage in trained[0].items():
        learning = {name: parameter for name, parameter in stage.named_parameters() if parameter.requires_grad}
        assert learning
        assert [(stage_name, name) for name, p in learning.items() if p.grad is None or not p.grad.any()] == []


def test_a_loaded_model_scores_as_the_trained_one_did(trained):
    stages, folder = trained
    trails = [Trail(item) for item in examples(world.records(4, start=100))]
    for in_memory, loaded in zip(stages.values(), hoptrail.load(folder, precision="float32").stages, strict=True):
        expected, trails = follow([in_memory.eval()], trails), follow([loaded], trails)
        for want, got in zip(expected, trails, strict=True):  # The weights were rounded to bfloat16.
            assert got.routes[0].score == pytest.approx(want.routes[0].score, abs=0.15)
            assert got.signals.get("answer") == pytest.approx(want.signals.get("answer"), abs=0.25)


def test_a_batch_gives_what_single_questions_give(trained):
    loaded, records = hoptrail.load(trained[1], precision="float32"), world.records(5, start=100)
    records[2]["context"][0][1] += [" It has a red roof."] * 100  # More than one window.
    for batched, record in zip(loaded.answer_batch(records), records, strict=True):
        (single,) = loaded.answer_batch([record])
        assert (batched.answer, batched.document, batched.start) == (single.answer, single.document, single.start)
        assert [step.score for step in batched.evidence] == pytest.approx(
            [step.score for step in single.evidence], abs=1e-4
        )


def test_training_learns_both_hops(model):
    trails = follow(model.stages, [Trail(item) for item in examples(world.records(40, start=1_000))])
    for key in ("documents_em", "support_f1", "answer_f1"):
        assert sum(trail.scores()[key] for trail in trails) / len(trails) > 0.9


def test_prediction_reads_no_label(model):
    records = world.records(5, start=100)
    spoiled = [record | {"answer": {"not": "an answer"}, "supporting_facts": 7} for record in records]
    assert model.answer_batch(spoiled) == model.answer_batch(records)


@pytest.fixture(scope="module", params=["bert", "roberta"])
def span_reader(request, tmp_path_factory):
    """Barely trained, so that it points anywhere, and with a small window."""
    stages = world.stages(world.save_encoder(tmp_path_factory.mktemp("encoder"), request.param))
    stages["answer"]["encoder"] |= {"window": 96, "overlap": 8}
    train_model(folder := tmp_path_factory.mktemp("model"), stages, world.records(10), steps=1)
    return hoptrail.load(folder, precision="float32")


@given(texts=st.lists(TEXTS, max_size=4))
@example(texts=["Three words only"])
@example(texts=["", "  ", "👩‍👩‍👧 e\u0301 river Eden. " * 300])
def test_an_answer_and_its_evidence_are_slices_of_the_original_text(span_reader, texts):
    prediction = span_reader.answer("Which river?", texts)
    if prediction.answer_type == "span":
        assert prediction.answer
        assert texts[prediction.document][prediction.start : prediction.end] == prediction.answer
        assert any(
            e.document == prediction.document and e.start < prediction.end and prediction.start < e.end
            for e in prediction.evidence
        )
    for step in prediction.evidence:
        assert texts[step.document][step.start : step.end] == step.text


@pytest.mark.parametrize("documents", [[], [""], [" \n", {"title": "A title alone", "text": ""}]])
def test_documents_without_text_give_no_answer(model, documents):
    prediction = model.answer("Which river?", documents)
    assert (prediction.answer, prediction.answer_type, prediction.evidence) == (None, "none", ())


def test_an_answer_deep_in_a_long_document_points_into_that_document(model):
    text = (
        "It has a red roof. It has a small mill.\n\n" * 3_000
        + "# Elgin\nElgin is a small town. It lies on the river Dove."
    )
    documents = [
        {"title": "Fox Mill", "text": "Fox Mill is a mill in Elgin. It has a red roof."},
        {"title": "Elgin", "text": text},
    ]
    prediction = model.answer("On which river is the town of Fox Mill?", documents)
    assert (prediction.answer, prediction.document, prediction.start) == ("Dove", 1, text.index("Dove"))
    assert (prediction.evidence[-1].sentence, prediction.evidence[-1].text) == (6_002, "It lies on the river Dove.")


def test_int8_gives_the_answers_of_float32_whatever_the_batch(model, model_folder):
    records, fast = world.records(12, start=100), hoptrail.load(model_folder)
    answers = [prediction.answer for prediction in model.answer_batch(records)]
    assert [prediction.answer for prediction in fast.answer_batch(records)] == answers
    assert [fast.answer_batch([record])[0].answer for record in records] == answers


def test_bfloat16_gives_the_answers_of_float32(model, model_folder):
    records = world.records(4, start=100)
    halved = hoptrail.load(model_folder, precision="bfloat16")
    assert next(halved.stages[-1].encoder.parameters()).dtype == torch.bfloat16
    assert [p.answer for p in halved.answer_batch(records)] == [p.answer for p in model.answer_batch(records)]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda fields: fields.update(format=2), "format 2 is newer"),
        (lambda fields: fields["files"].update({"answer.safetensors": "0"}), r"answer\.safetensors: damaged"),
        (lambda fields: fields["files"].update({"../outside": "0"}), r"model\.json is damaged"),
        (lambda fields: fields["stages"]["answer"].update(width=32), "do not fit its settings"),
        (lambda fields: fields["stages"]["answer"]["encoder"].update(revision="f" * 40), "model hub did not supply it"),
    ],
)
def test_a_model_that_is_not_what_it_was_is_refused(model_folder, tmp_path, change, message):
    shutil.copytree(model_folder, tmp_path, dirs_exist_ok=True)
    fields = json.loads((tmp_path / "model.json").read_text())
    change(fields)
    (tmp_path / "model.json").write_text(json.dumps(fields))
    with pytest.raises(hoptrail.HoptrailError, match=message):
        hoptrail.load(tmp_path)
