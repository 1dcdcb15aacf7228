from dataclasses import replace
from random import Random

import hoptrail
import pytest
from hoptrail.methods.absence import unanswerable
from hoptrail.methods.calibration import Calibration, Policy
from hoptrail.methods.multistage.pair import NONE
from hoptrail.nn.spans import NO_ANSWER
from support import world
from support.plain_training import examples

SURE, UNSURE, LOST = {"sure": 1.0, "lost": 0.0}, {"sure": 0.0, "lost": 0.0}, {"sure": 0.0, "lost": 1.0}


@pytest.fixture(scope="module")
def fitted():
    """Nine in ten sure answers are right, and three in ten others. Unanswerable questions all look lost."""
    f1 = [1.0] * 9_000 + [0.4] * 1_000 + ([0.5] * 3 + [0.0] * 7) * 1_000
    return Calibration.fit([SURE] * 10_000 + [UNSURE] * 9_000 + [LOST] * 1_000, f1, [LOST] * 20_000, [0.25] * 20_000)


def test_confidence_is_the_share_of_right_outcomes_among_four_answerable_questions_to_one_not(fitted):
    outcomes = [fitted.decide(signals, Policy()) for signals in (SURE, UNSURE, LOST)]
    assert [answers for answers, _ in outcomes] == [True, True, False]
    assert [confidence for _, confidence in outcomes] == pytest.approx([0.9, 0.3, 5 / 6], abs=0.01)


def test_a_minimum_withholds_more_and_always_answer_nothing(fitted):
    assert [fitted.decide(signals, Policy(0.5))[0] for signals in (SURE, UNSURE)] == [True, False]
    assert fitted.decide(LOST, Policy(always_answer=True)) == (True, pytest.approx(0.3 / 6, abs=0.01))
    with pytest.raises(hoptrail.UsageError, match="not both"):
        Policy(0.5, always_answer=True)


def test_a_model_fitted_without_unanswerable_questions_always_answers():
    assert Calibration.fit([UNSURE] * 50, [0.0] * 50, [], []).decide(UNSURE, Policy())[0]


def test_a_withheld_answer_has_no_span_and_no_evidence(model):
    records = world.records(1, start=101)
    (given,), (withheld,) = model.answer_batch(records), model.answer_batch(records, min_confidence=0.99)
    assert given.answer_type == "span"
    nothing = dict.fromkeys(("answer", "document", "start", "end"))
    assert withheld == replace(given, answer_type="none", confidence=0.0, evidence=(), **nothing)


def test_an_unanswerable_copy_lacks_the_answer_and_at_times_keeps_the_first_hop():
    kept = set()
    for example in examples([record for record in world.records(60) if record["answer"] != "yes"]):
        copy = unanswerable(example)
        assert not any(example.answers[0] in document.text for document in copy.documents)
        assert copy.answers == copy.supporting_facts == ()
        kept.add(len(copy.documents))
    assert kept == {2, 3}


@pytest.mark.parametrize("documents", [1, 4])
def test_a_question_labelled_unanswerable_is_taught_as_none_over_its_most_tempting_documents(model, documents):
    (record,), (links, _, pair, answer) = world.unanswerable(1), model.stages
    asked = examples([record | {"context": record["context"][:documents]}])
    (judged,), (read,) = pair.samples(asked, [links], Random(0)), answer.samples(asked, [links, pair], Random(0))
    assert (judged.classes, judged.complete, read.spans) == ([NONE], [0.0], [(NO_ANSWER, NO_ANSWER)])
    for reading in (*judged.readings, read.reading):
        assert {index for index, _ in reading.facts} == set(links.rank(asked[0])[0].documents)
    assert 0 < pair([judged]) < 100
