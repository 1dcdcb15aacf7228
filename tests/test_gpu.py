"""Every method on a real GPU. `make test-gpu` runs these."""

import json

import hoptrail
import pytest
import torch
from hoptrail.engine.cluster import connect
from hoptrail.nn import packing
from support import recipes, world


@pytest.fixture(scope="module")
def cluster():
    with connect():
        yield


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_flash_attention_gives_the_values_and_gradients_of_the_cpu_attention(dtype):
    torch.manual_seed(0)
    inputs, upstream, lengths = torch.randn(3, 2, 300, 32, requires_grad=True), torch.randn(300, 2, 32), (5, 1, 294)
    exact = packing.attend_one_by_one(*inputs, lengths, lambda scores: (0.2 * scores).softmax(-1))
    flash = packing.attend_flash(*inputs.to("cuda", dtype), lengths, 0.0, 0.2).to(exact)
    torch.testing.assert_close(flash, exact, atol=0.03, rtol=0.02)
    want, got = (torch.autograd.grad(output, inputs, upstream)[0] for output in (exact, flash))
    assert (got - want).norm() < 0.02 * want.norm()


@pytest.mark.parametrize(
    ("method", "zero_stage"), [("multistage", 2), ("paper", 3), ("chains", 2), ("frames", 3), ("dialogue", 1)]
)
def test_a_model_trains_and_predicts_on_a_gpu_and_answers_alike_on_a_cpu(
    cluster, encoder, tmp_path, method, zero_stage
):
    recipe = {
        "multistage": lambda: {"method": "multistage", "stages": world.stages()},
        "paper": lambda: {"method": "multistage", "stages": world.stages(encoder, paper=True)},
        "frames": lambda: recipes.frames(tmp_path),
    }.get(method, lambda: getattr(recipes, method)())()
    records = recipes.chats if method == "dialogue" else world.records
    job, dev = recipes.write_job(tmp_path, recipe, records), tmp_path / "dev.jsonl"
    trained = hoptrail.train(job, {"gpu": True, "workers": 1, "zero_stage": zero_stage, "checkpoint_seconds": 1})
    hoptrail.predict(dev, tmp_path / "run", tmp_path / "model")
    assert json.loads((tmp_path / "run" / "manifest.json").read_text())["workers"]["device"] == "cuda"
    assert hoptrail.evaluate(tmp_path / "run", dev)["answer_f1"] == pytest.approx(trained.manifest.scores["answer_f1"])

    def answers(device, precision):
        model = hoptrail.load(tmp_path / "model", device=device, precision=precision)
        return [(p.answer, p.start, p.links) for p in model.answer_batch(records(30, start=500), always_answer=True)]

    exact = answers("cpu", "float32")
    assert answers("cuda", "float32") == exact
    for precision in ("bfloat16", "float16"):  # So little training leaves many near ties.
        assert sum(map(tuple.__eq__, answers("cuda", precision), exact)) >= 20
