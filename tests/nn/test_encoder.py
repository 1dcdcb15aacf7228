import pytest
import torch
from hoptrail.nn import int8, packing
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
    arguments = (query, key, value, [5, 1, 6], 0.0)
    torch.testing.assert_close(packing.attend_together(*arguments), packing.attend_one_by_one(*arguments))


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
