"""Each equation of Li et al. 2024 against a case small enough to work by hand."""

from math import exp, log, tanh
from types import SimpleNamespace

import pytest
import torch
from hoptrail.formats import parse_record
from hoptrail.methods.multistage.graph import add_graph
from hoptrail.methods.multistage.pair import balanced_cross_entropy, log_odds_of_both
from hoptrail.methods.multistage.reader import Support, SupportMask
from hoptrail.methods.multistage.sentences import batch_edges, choose_support, support_loss
from hoptrail.nn.attention import GroupAttention, NodePooling, QuestionAttention
from hoptrail.nn.batch import Batch
from hoptrail.nn.encoder import add_noise
from hoptrail.nn.graph import GatedRGCN, MultiLevelRGCN
from hoptrail.nn.spans import CLOSED, decode_span, span_losses
from hoptrail.text.windows import Layout
from support import world
from support.plain_training import CPU
from torch import nn, tensor


def ones(module):
    """Every weight 1 and every bias 0."""
    for name, parameter in module.named_parameters():
        nn.init.constant_(parameter, 0.0 if name.endswith("bias") else 1.0)
    return module.requires_grad_(False)


def sigmoid(x):
    return 1 / (1 + exp(-x))


def weighted(scores, values):
    return sum(exp(s) * v for s, v in zip(scores, values, strict=True)) / sum(map(exp, scores))


def gated(node, message):
    keep = sigmoid(message + node)
    return keep * tanh(message) + (1 - keep) * node


@pytest.fixture
def batch():
    """[CLS] yes no river [SEP] | aire brue . | eden . [SEP] | dove . [SEP]; the first and last sentences support."""
    context = [["", ["Aire Brue.", " Eden."]], ["", ["Dove."]]]
    example = parse_record(
        {"question": "river", "context": context, "supporting_facts": [[0, 0], [1, 0]]}, None, 0, True
    )
    layout = Layout(world.wordpiece().backend_tokenizer, 64, 8, ("yes", "no"))
    return Batch(layout.read(add_graph(example), [(0, 1)]), CPU)


def test_attention_is_scaled_by_the_head_size_and_stays_in_its_group_eq_4_to_9():
    layer = GroupAttention(2, 2, 2, heads=1).requires_grad_(False)
    for linear in layer.children():
        nn.init.eye_(linear.weight)
    keys = tensor([[1.0, 0.0], [0.0, 3.0], [5.0, 5.0]])
    result = layer(tensor([[2.0, 0.0], [1.0, 1.0]]), tensor([0, 1]), keys, tensor([0, 0, 1]), groups=2)
    scores = [2 / 2**0.5, 0]
    assert result.flatten().tolist() == pytest.approx([weighted(scores, [1, 0]), weighted(scores, [0, 3]), 5, 5])


def test_context_tokens_query_the_question_through_a_weight_that_starts_at_zero_eq_10():
    layer, tokens = QuestionAttention(1, 1, 1), tensor([[1.0], [2.0], [0.5]])
    flat = type(
        "Flat",
        (),
        {"token_readings": tensor([0, 0, 0]), "in_question": tensor([True, True, False]), "__len__": lambda _: 1},
    )()
    assert torch.equal(layer(tokens, flat), tokens)
    assert ones(layer)(tokens, flat).flatten().tolist() == pytest.approx([1, 2, 0.5 + weighted([0.5, 1], [1, 2])])


def test_a_node_is_the_attention_weighted_sum_of_its_tokens_eq_11():
    flat = SimpleNamespace(token_nodes=tensor([-1, 0, 1, 1]), node_counts=[2])
    nodes = ones(NodePooling(1, 1))(tensor([[9.0], [3.0], [1.0], [-2.0]]), flat)
    assert nodes.flatten().tolist() == pytest.approx([3, weighted([tanh(1), tanh(-2)], [1, -2])])


def test_edges_join_a_documents_sentences_and_the_question_to_each_first_sentence(batch):
    same_document, question = (sorted(edges.T.tolist()) for edges in batch_edges(batch))
    assert same_document == [[1, 2], [2, 1]]
    assert question == [[0, 1], [0, 3], [1, 0], [3, 0]]


def test_messages_are_averaged_gated_and_merged_over_relations_eq_12_to_15():
    layer = ones(GatedRGCN(1, 2))
    layer.convolution.weight[1] = -1
    result = layer(tensor([[0.1], [0.2], [0.6]]), [tensor([[1, 2], [0, 0]]), tensor([[0], [1]])])
    expected = [
        (gated(0.1, 0.1 + 0.4) + gated(0.1, 0.1)) / 2,
        (gated(0.2, 0.2) + gated(0.2, 0.2 - 0.1)) / 2,
        gated(0.6, 0.6),
    ]
    assert result.flatten().tolist() == pytest.approx(expected)


def test_support_is_trained_by_binary_cross_entropy_and_cut_at_one_half_eq_16_and_17(batch):
    expected = -(log(sigmoid(2)) + log(1 - sigmoid(1)) + log(sigmoid(-1))) / 3
    assert support_loss(tensor([9.0, 2.0, 1.0, -1.0]), batch).item() == pytest.approx(expected)
    scores = {(0, 0): 0.1, (0, 1): -0.1, (0, 2): 3.0, (1, 0): -4.0, (1, 1): -1.0, (2, 0): -3.0}
    assert choose_support(scores, 0.5) == ((0, 0), (0, 2), (1, 1))


def test_supporting_nodes_fuse_the_whole_graph_with_their_own_eq_18_to_21():
    nothing = torch.zeros(2, 0, dtype=torch.long)
    result = ones(MultiLevelRGCN(1, 1))(
        tensor([[0.1], [0.5], [0.9]]), [nothing], tensor([[0, 1], [1, 0]]), tensor([True, True, False])
    )
    a, b, c = (gated(x, x) for x in (0.1, 0.5, 0.9))
    levels = [[a, gated(a, a + b)], [b, gated(b, a + b)]]
    assert result.flatten().tolist() == pytest.approx([*(weighted(level, level) for level in levels), c])


def test_the_mask_closes_other_sentences_and_leaves_yes_and_no_open_eq_23_and_24(batch):
    support = Support.of(batch, [{(0, 0): 2.0, (0, 1): -1.0, (1, 0): 0.5}], [[(0, 0), (1, 0)]])
    assert SupportMask(soft=False)(support, batch).tolist() == [0] * 8 + [CLOSED] * 2 + [0] * 4
    first, second, third = (log(sigmoid(x)) for x in (2, -1, 0.5))
    soft = ones(SupportMask(soft=True))(support, batch).tolist()
    assert soft == pytest.approx([0] * 5 + [first] * 3 + [second] * 2 + [0] + [third] * 2 + [0])


def test_the_span_loss_adds_start_and_end_eq_25():
    scores = tensor([[0.5, 0.1], [0.3, 0.7], [0.2, 0.2]]).log()
    losses = span_losses([scores, scores, scores[:1]], [[(0, 1)], [(0, 1), (2, 2)], [(0, 0)]])
    assert losses.tolist() == pytest.approx([-log(0.5) - log(0.7), -log(0.5 * 0.7 + 0.2 * 0.2), 0])


def test_start_and_end_are_decoded_together_within_one_document_eq_26(batch):
    scores = torch.zeros(14, 2)
    scores[[5, 8], 0] = tensor([4.0, 5.0])  # The best start is "Eden".
    scores[[6, 11], 1] = tensor([6.0, 9.0])  # The best end is in the next document, and the second best lies before it.
    assert decode_span(scores, batch.readings[0], longest=10).text == "Aire Brue"
    scores[2] = 9.0
    assert decode_span(scores, batch.readings[0], longest=10).text == "no"


def test_the_three_pair_classes_weigh_the_same_whatever_their_counts():
    scores = tensor([[0.5, 0.25, 0.25], [0.1, 0.8, 0.1], [0.2, 0.4, 0.4], [0.1, 0.3, 0.6]]).log()
    expected = -(log(0.5) + (log(0.8) + log(0.4)) / 2 + log(0.6)) / 3
    assert balanced_cross_entropy(scores, tensor([0, 1, 1, 2])).item() == pytest.approx(expected)
    assert log_odds_of_both(scores)[3].item() == pytest.approx(log(0.6 / 0.4))


def test_noisytune_is_uniform_and_scaled_by_each_matrixs_deviation():
    torch.manual_seed(0)
    layer = nn.Linear(200, 200)
    weight, bias = layer.weight.detach().clone(), layer.bias.detach().clone()
    add_noise(layer, 0.2)
    noise = (layer.weight.detach() - weight) / weight.std()
    assert [noise.min(), noise.max(), noise.std()] == pytest.approx([-0.1, 0.1, 0.2 / 12**0.5], rel=0.02)
    assert torch.equal(layer.bias, bias)
