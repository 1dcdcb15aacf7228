from dataclasses import replace

import hoptrail
import pytest
from hoptrail.methods.absence import unanswerable
from hoptrail.methods.calibration import Calibration, Policy
from hoptrail.methods.stage import follow
from hoptrail.methods.trail import Trail
from support import world
from support.plain_training import examples, train_model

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


def test_questions_labelled_unanswerable_teach_the_pair_stage_and_the_reader(encoder, tmp_path):
    stages = world.stages()
    stages["answer"] |= {"unanswerable": 1e-9}  # No copies, so only the labelled ones can teach it.
    train_model(tmp_path, stages, world.records(40) + world.unanswerable(20), steps=120)
    asked = examples(world.records(1, start=501) + world.unanswerable(1, start=501))
    present, absent = (t.signals for t in follow(hoptrail.load(tmp_path).stages, list(map(Trail, asked))))
    assert absent["pair_relevant"] < 0 < present["pair_relevant"]
    assert present["no_answer"] < 0 < absent["no_answer"]
