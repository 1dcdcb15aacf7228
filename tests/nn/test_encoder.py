import numpy as np
import pytest
import torch
from hoptrail.nn import int8, int8_encoder, kernels, packing
from hoptrail.nn.batch import Batch
from hoptrail.nn.encoder import Encoder
from hoptrail.nn.hub import EncoderSettings
from support import world
from support.plain_training import CPU, examples
from torch import nn
from transformers import AutoModel


@pytest.mark.parametrize("kind", ["bert", "roberta", "electra"])
def test_packed_windows_get_the_vectors_that_transformers_gives_each_alone(tmp_path, kind):
    encoder = Encoder(EncoderSettings(name=str(world.save_encoder(tmp_path, kind)))).eval()
    readings = encoder.layout.read(examples(world.records(1))[0], [(0,), (1, 2), (3, 0, 1)])
    batch, reference = Batch(readings, CPU), AutoModel.from_pretrained(tmp_path).eval()
    for reading, vectors in zip(readings, encoder(batch).tokens.split(batch.token_counts), strict=True):
        ids, types = (torch.tensor(values)[None] for values in reading.windows[0][:2])
        torch.testing.assert_close(
            vectors, reference(ids, token_type_ids=types).last_hidden_state[0], atol=1e-4, rtol=0
        )


def test_the_gpu_attention_equals_the_cpu_attention():
    query, key, value = torch.randn(3, 2, 12, 4, generator=torch.manual_seed(0))
    arguments = (query, key, value, (5, 1, 6))
    one_by_one = packing.attend_one_by_one(*arguments, lambda scores: scores.softmax(-1))
    torch.testing.assert_close(packing.attend_together(*arguments, 0.0), one_by_one)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("centre", [-300, 0, 300])
@pytest.mark.parametrize("width", [1, 64, 233])
def test_the_compiled_softmax_equals_torchs(dtype, centre, width):
    scores = (centre + 20 * torch.randn(7, width, generator=torch.manual_seed(0))).to(dtype)
    expected = scores.float().softmax(-1)
    kernels.softmax(kernels.array(scores))
    torch.testing.assert_close(scores.float(), expected, atol=1e-20, rtol=1e-3 if dtype == torch.float32 else 5e-3)


@pytest.mark.parametrize("bfloat16", [True, False])
@pytest.mark.parametrize("kind", ["bert", "roberta", "electra"])
def test_int8_layers_stay_close_to_float32_and_ignore_the_rest_of_the_batch(tmp_path, monkeypatch, kind, bfloat16):
    monkeypatch.setattr(int8_encoder, "has_bfloat16", lambda _: bfloat16)
    encoder = Encoder(EncoderSettings(name=str(world.save_encoder(tmp_path, kind)))).eval().requires_grad_(False)
    torch.manual_seed(0)
    for parameter in encoder.model.encoder.parameters():  # Untrained layers do so little that a fault would not show.
        parameter += 0.1 * torch.randn_like(parameter)
    readings = encoder.layout.read(examples(world.records(1))[0], [(1, 2), (0,), (3, 0, 1)])
    exact = encoder(Batch(readings, CPU)).tokens
    encoder.convert("int8", CPU)
    assert isinstance(encoder.model, int8_encoder.Int8Encoder)
    together, alone = (encoder(Batch(batch, CPU)).tokens for batch in (readings, readings[:1]))
    assert (together - exact).std() < 0.05 * exact.std()
    assert torch.equal(together[: len(alone)], alone)


def test_int8_keeps_outputs_and_gradients_close_despite_an_outlying_channel():
    torch.manual_seed(0)
    layer, inputs, upstream = nn.Linear(64, 48).requires_grad_(False), torch.randn(100, 64), torch.randn(100, 48)
    inputs[:, 7] = 60 + 5 * inputs[:, 7]
    inputs.requires_grad_()
    exact, rounded = layer(inputs), int8.Int8Linear(layer, inputs.detach()[:30], backward=True)
    assert (rounded(inputs) - exact).std() < 0.02 * (exact - exact.mean(0)).std()
    want, got = (torch.autograd.grad(output, inputs, upstream)[0] for output in (exact, rounded(inputs)))
    assert (got - want).std() < 0.02 * want.std()
    assert torch.equal(rounded(inputs)[:3], rounded(inputs[:3]))


@pytest.mark.parametrize("width", [33, 768])
def test_the_largest_int8_products_do_not_overflow(width):
    torch.manual_seed(0)
    weight = torch.cat([torch.ones(1, width), -torch.ones(1, width), torch.rand(14, width) ** 4])
    rows = np.repeat(np.array([[kernels.ZERO + 1], [255], [1]], np.uint8), width, 1)
    unit, highest, lowest = int8.Matrix(int8.round_matrix(weight)).multiply(rows, np.ones(3)).values
    np.testing.assert_allclose([highest, lowest], [127 * unit, -127 * unit], rtol=1e-4)
    inputs = torch.ones(2, width)
    torch.testing.assert_close(int8.Matrix(int8.round_matrix(weight))(inputs), inputs @ weight.T, rtol=0.03, atol=0)


@pytest.mark.parametrize("width", [100, 768])
def test_int8_stays_close_when_each_token_has_a_large_channel_of_its_own(width):
    torch.manual_seed(0)
    weight, inputs = torch.randn(48, width), torch.randn(50, width)
    inputs[range(50), range(50)] = 60
    exact, rounded = inputs @ weight.T, int8.Matrix(int8.round_matrix(weight, sample=torch.randn(30, width)))(inputs)
    assert (rounded - exact).std() < 0.022 * exact.std()
