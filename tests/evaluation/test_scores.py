import pytest
from hoptrail.errors import HoptrailError
from hoptrail.evaluation.scorers import SCORERS, match_answer
from hoptrail.evaluation.scores import Gold, Guess, official_guesses
from hoptrail.evaluation.summary import score


@pytest.mark.parametrize(
    ("scorer", "predicted", "golds", "exact", "f1"),
    [
        ("hotpot", "The River Eden.", ["river eden"], 1, 1),
        ("hotpot", "Eden valley in Cumbria", ["the Eden"], 0, 0.4),
        ("hotpot", "yes", ["yes it is"], 0, 0),
        ("hotpot", None, ["Eden"], 0, 0),
        ("squad", "yes", ["yes it is"], 0, 0.5),
        ("squad", None, [], 1, 1),
        ("squad", "Eden", [], 0, 0),
        ("squad", "Eden", ["Dove", "eden"], 1, 1),
        ("dureader", "《北京》。", ["北京"], 1, 1),
        ("dureader", "北大京城", ["北京城"], 0, 4 / 7),  # The overlap must be contiguous.
        ("dureader", "IP 68级", ["ip 68"], 0, 2 / 3),
    ],
)
def test_answers_are_matched_by_each_benchmarks_rule(scorer, predicted, golds, exact, f1):
    match = match_answer(predicted, golds, SCORERS[scorer])
    assert (match.exact, match.f1) == pytest.approx((exact, f1))


def test_joint_scores_multiply_precision_and_recall_and_a_missing_prediction_scores_zero():
    golds = [
        Gold.parse(
            {
                "_id": key,
                "question": "?",
                "context": [],
                "answer": "river Eden",
                "supporting_facts": [["A", 0], ["B", 1]],
            }
        )
        for key in "ab"
    ]
    guesses = official_guesses({"answer": {"a": "Eden"}, "sp": {"a": [["A", 0], ["B", 1], ["B", 2], ["C", 0]]}})
    expected = {
        "answer_em": 0,
        "answer_f1": 100 / 3,
        "support_em": 0,
        "support_f1": 100 / 3,
        "joint_em": 0,
        "joint_f1": 25,
    }
    expected |= {"scorer": "hotpot", "questions": 2, "missing": 1, "unanswered": 0}
    assert score(guesses, golds) == pytest.approx(expected)


@pytest.mark.parametrize("ids", [["a", "b", "c"], ["a", "a", "a"], [None, None, None]])
def test_predictions_find_their_gold_when_ids_repeat_or_are_missing_and_one_was_rejected(ids):
    golds = [Gold.parse({"id": key, "question": f"q{n}", "answers": [f"a{n}"]}) for n, key in enumerate(ids)]
    result = score([Guess(ids[n], f"q{n}", f"a{n}", []) for n in (2, 1)], golds)
    assert (result["scorer"], result["missing"], result["answer_em"]) == ("squad", 1, pytest.approx(200 / 3))


def test_chinese_gold_picks_dureaders_scorer():
    assert (
        score(official_guesses({"a": "北京"}), [Gold.parse({"id": "a", "question": "哪里?", "answers": ["北京"]})])[
            "scorer"
        ]
        == "dureader"
    )


@pytest.mark.parametrize(
    ("record", "message"), [({"id": "a"}, "no answers"), ({"id": "z", "answer": "x"}, "no prediction has")]
)
def test_the_wrong_gold_file_is_an_error_and_not_a_score_of_zero(record, message):
    with pytest.raises(HoptrailError, match=message):
        score(official_guesses({"a": "x"}), [Gold.parse(record)])
