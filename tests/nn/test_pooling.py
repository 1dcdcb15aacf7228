"""What is written in plain torch for the sake of start-up time gives what torch-geometric does."""

import pytest
import torch
from hoptrail.nn.graph import RelationalConvolution
from hoptrail.nn.pooling import pad_by_owner, pool, softmax_by_owner
from torch_geometric import utils
from torch_geometric.nn import RGCNConv

OWNERS, COUNT = torch.tensor([0, 0, 0, 2, 3, 3]), 5


@pytest.fixture
def rows():
    return torch.randn(len(OWNERS), 4, generator=torch.manual_seed(0), requires_grad=True)


def assert_alike(ours, theirs, rows):
    torch.testing.assert_close(ours, theirs)
    upstream = torch.randn_like(ours)
    torch.testing.assert_close(*(torch.autograd.grad(output, rows, upstream) for output in (ours, theirs)))


@pytest.mark.parametrize("how", ["sum", "mean", "amax", "amin"])
def test_pooling(rows, how):
    assert_alike(pool(rows, OWNERS, COUNT, how), utils.scatter(rows, OWNERS, 0, COUNT, how), rows)


@pytest.mark.parametrize("centre", [-500, 500])
def test_softmax(rows, centre):
    assert_alike(softmax_by_owner(rows + centre, OWNERS, COUNT), utils.softmax(rows + centre, OWNERS), rows)


def test_padding(rows):
    ours, theirs = pad_by_owner(rows, OWNERS, COUNT), utils.to_dense_batch(rows, OWNERS, batch_size=COUNT)
    assert torch.equal(ours[1], theirs[1])
    assert_alike(ours[0], theirs[0], rows)


@pytest.mark.parametrize("edges", [0, 9])
def test_the_graph_convolution(rows, edges):
    ours, theirs, pairs = RelationalConvolution(4, 3), RGCNConv(4, 4, 3), torch.randint(len(rows), (2, edges))
    torch.nn.init.normal_(theirs.bias)
    ours.load_state_dict(theirs.state_dict())
    assert_alike(ours(rows, pairs, 1), theirs(rows, pairs, torch.ones_like(pairs[0])), rows)
