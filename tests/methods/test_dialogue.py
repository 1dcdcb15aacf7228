from random import Random

import hoptrail
import pytest
import torch
from hoptrail.errors import HoptrailError
from hoptrail.evaluation.discourse import link_scores
from hoptrail.methods.dialogue.discourse import Parse
from hoptrail.nn.batch import Batch
from hoptrail.nn.encoder import Encoded
from hoptrail.records import Link
from hoptrail.text.windows import Layout
from support import recipes, world
from support.plain_training import CPU, examples, train_model


@pytest.fixture(scope="module")
def folder(encoder, tmp_path_factory):
    train_model(folder := tmp_path_factory.mktemp("model"), records=recipes.chats(200), steps=200, **recipes.dialogue())
    return folder


@pytest.fixture
def model(folder):
    return hoptrail.load(folder, precision="float32")


def test_training_learns_the_answer_its_speaker_and_the_links(model):
    records = [record for record in recipes.chats(20, 1_000) if record["answers"]]
    for record, prediction in zip(records, model.answer_batch(records), strict=True):
        last = len(record["edus"]) - 1
        assert prediction.answer == record["answers"][0]["text"]
        assert (prediction.speaker, prediction.utterance) == (record["edus"][last]["speaker"], last)
        assert prediction.links == tuple(Link(r["x"], r["y"], r["type"]) for r in record["relations"])
        assert [step.sentence for step in prediction.evidence] == [0, last]


@pytest.mark.parametrize(("colon", "ending"), [(": ", "\n"), ("：", "\r\n"), (": ", "\n\n")])
def test_a_transcript_is_read_as_its_utterances_are(model, colon, ending):
    record = recipes.chat(1_001)
    text = ending.join(f"{turn['speaker']}{colon}{turn['text']}" for turn in record["edus"])
    prediction, (expected,) = model.answer(record["question"], [text], always_answer=True), model.answer_batch([record])
    assert len(prediction.utterances) == len(expected.utterances)
    assert text[prediction.start : prediction.end] == prediction.answer == expected.answer
    assert prediction.speaker == expected.speaker


def test_a_long_dialogue_has_one_parse_whatever_the_question_and_costs_its_length(folder, model):
    turns = [turn for record in recipes.chats(300) for turn in record["edus"]]
    tokens = []
    model.stages[0].encoder.register_forward_pre_hook(
        lambda _, given: tokens.append(sum(r.cost for r in given[0].readings))
    )
    (first,) = model.answer_batch([{"question": "Which river?", "utterances": turns}])
    (second,) = hoptrail.load(folder, precision="float32").answer_batch(
        [{"question": "Which mill is red?", "utterances": turns}]
    )
    assert first.links == second.links
    assert max(link.child for link in first.links) > len(turns) - 5
    model.answer_batch([{"question": "Which town?", "utterances": turns}])
    model.answer_batch([{"question": "Which river?", "utterances": turns * 2}])
    parse, read, _, parse_twice, read_twice = tokens
    assert parse_twice + read_twice < 2.1 * (parse + read)


def test_the_null_score_of_a_long_text_is_its_lowest_windows(model):
    stage, (given,) = model.stages[0], examples([recipes.chat(1) | {"edus": recipes.chat(1)["edus"] * 60}], "dialogue")
    batch = Batch(stage.encoder.layout.read(given, [[0]]), CPU)
    summaries = torch.randn(len(batch.windows), stage.encoder.hidden)
    scores = stage.span_scores(Encoded(torch.zeros(sum(batch.token_counts), stage.encoder.hidden), summaries), batch)
    assert len(summaries) > 2
    assert torch.equal(scores[0], stage.span(summaries).amin(0))


def test_every_gold_parent_is_trained_on(model):
    links = [{"parent": 0, "child": 2}, {"parent": 1, "child": 2}, {"parent": 2, "child": 2}, {"parent": 0, "child": 9}]
    (given,) = examples([{"question": "Which?", "utterances": ["a", "b", "c"], "links": links}], "dialogue")
    stage, parents = model.stages[0], torch.zeros(3, 17, requires_grad=True)
    stage.parser.loss(Parse(parents, None), Batch(stage.encoder.layout.read(given, [[0]]), CPU)).backward()
    assert (parents.grad < 0).nonzero().tolist() == [[0, 0], [1, 0], [2, 1], [2, 2]]


def test_relation_types_that_the_job_does_not_list_are_named(model):
    links = [{"parent": 0, "child": at, "relation": name} for at, name in enumerate("xyz", 1)]
    given = examples([{"question": "Which?", "answer": "a", "utterances": list("abcd"), "links": links}], "dialogue")
    with pytest.raises(HoptrailError, match="relations such as x; list them"):
        model.stages[0].samples(given, [], Random(0))


def test_the_papers_layout_puts_a_separator_after_each_utterance_and_the_question_last():
    tokenizer, (given,) = (
        world.wordpiece(),
        examples([{"question": "river", "utterances": ["red", "roof"]}], "dialogue"),
    )
    ((window,),) = [
        r.windows for r in Layout(tokenizer.backend_tokenizer, 64, 8, (), None, True, True).read(given, [[0]])
    ]
    assert tokenizer.convert_ids_to_tokens(window.ids) == [
        "[CLS]",
        "red",
        "[SEP]",
        "roof",
        "[SEP]",
        "[SEP]",
        "river",
        "[SEP]",
    ]
    assert window.types.tolist() == [0] * 6 + [1] * 2


def test_link_f1_is_micro_averaged_over_all_parents_with_each_dialogue_once():
    first = ("a", [Link(0, 1, "x"), Link(1, 2, "x")], [Link(0, 1, "x"), Link(0, 2, "y"), Link(1, 2, "y")])
    second = ("b", [Link(0, 2, "x")], [Link(1, 2, "x")])
    assert link_scores([(first[0], (), first[2])]) == {}
    assert link_scores([first, first, first, second]) == pytest.approx(
        {"link_f1": 400 / 7, "link_relation_f1": 200 / 7}
    )
