"""What must hold for the recipes of chains, frames and dialogue, from training to a loaded model."""

import hoptrail
import pytest
from hoptrail.methods.stage import follow
from hoptrail.methods.trail import Trail
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import recipes, world
from support.plain_training import examples, train_model
from support.texts import TEXTS

RECIPES = {
    "chains": lambda _: recipes.chains(),
    "chains as published": lambda _: recipes.chains(links=False),
    "chains unordered": lambda _: recipes.chains(ordered=False),
    "frames": recipes.frames,
    "frames in one round": lambda folder: recipes.frames(folder, rounds=1, weighted=False, edges={"similar": 0}),
    "dialogue": lambda _: recipes.dialogue(),
    "dialogue as published": lambda _: recipes.dialogue(
        link_features=False,
        pool_utterances=False,
        graph_layers=0,
        encoder=world.stages()["first"]["encoder"] | {"question_last": True},
    ),
    "dialogue without discourse": lambda _: recipes.dialogue(losses={"link": 0, "relation": 0}, graph_layers=0),
}


@pytest.fixture(scope="module", params=RECIPES)
def trained(request, encoder, tmp_path_factory):
    recipe, folder = RECIPES[request.param](tmp_path_factory.mktemp("lexicons")), tmp_path_factory.mktemp("model")
    records = recipes.chats if recipe["method"] == "dialogue" else world.records
    stages = train_model(folder, records=records(30), steps=4, **recipe)
    return stages, hoptrail.load(folder, precision="float32"), recipe, records(5, start=101)


def test_every_trained_parameter_gets_a_gradient(trained):
    for stage in trained[0].values():
        learning = {name: parameter for name, parameter in stage.named_parameters() if parameter.requires_grad}
        assert [name for name, p in learning.items() if p.grad is None or not p.grad.any()] == []


def test_a_loaded_model_scores_as_the_trained_one_did(trained):
    stages, model, recipe, records = trained
    trails = [Trail(item) for item in examples(records, recipe["method"], recipe.get("prepare"))]
    for in_memory, loaded in zip(stages.values(), model.stages, strict=True):
        expected, trails = follow([in_memory.eval()], trails), follow([loaded], trails)
        for want, got in zip(expected, trails, strict=True):  # The weights were rounded to bfloat16.
            for name in ("answer", "chain", "no_answer"):
                assert got.signals.get(name) == pytest.approx(want.signals.get(name), abs=0.25)


def test_a_batch_gives_what_single_questions_give_and_reads_no_label(trained):
    _, model, _, records = trained
    records = [*records, {"question": "Which river?", "documents": ["Bell: It lies on the river Dove.\n" * 60]}]
    spoiled = [record | {"answers": 7.5, "supporting_facts": 7, "relations": 7} for record in records]
    for batched, record in zip(model.answer_batch(records), spoiled, strict=True):
        (single,) = model.answer_batch([record])
        assert (batched.answer, batched.start, batched.links) == (single.answer, single.start, single.links)
        assert [e.score for e in batched.evidence] == pytest.approx([e.score for e in single.evidence], abs=1e-4)


@settings(max_examples=25)
@given(texts=st.lists(TEXTS, max_size=6))
@example(texts=["Three words only"])
@example(texts=["\u200b", "\0"])
@example(texts=["", "  ", "👩‍👩‍👧 e\u0301 river Eden. " * 150])
def test_an_answer_and_its_evidence_are_slices_of_the_original_text(trained, texts):
    prediction = trained[1].answer("Which river?", texts)
    if prediction.answer_type == "span":
        assert prediction.answer
        assert texts[prediction.document][prediction.start : prediction.end] == prediction.answer
        assert any(
            e.document == prediction.document and e.start <= prediction.start < e.end for e in prediction.evidence
        )
    for step in prediction.evidence:
        assert texts[step.document][step.start : step.end] == step.text
