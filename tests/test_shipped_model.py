"""The default model with its default settings, on inputs that have broken other readers."""

import pytest
from hoptrail.engine.ask import read_documents
from hoptrail.engine.job_file import load_job
from hoptrail.engine.models import SHIPPED, ModelSource

QUESTION = "Which river runs through the town where Fox Mill stands?"
MILL = {"title": "Fox Mill", "text": "Fox Mill is a flour mill in Ashford. It was built in 1820."}
TOWN = "Ashford is a market town. The river Stour runs through it."
OTHER = {"title": "Hexham", "text": "Hexham is a market town. The river Tyne runs through it."}


def assert_found(prediction, document, text):
    assert prediction.answer.removeprefix("The ").removeprefix("river ") == "Stour"
    assert (prediction.document, prediction.end) == (document, text.index("Stour") + len("Stour"))
    assert text[prediction.start : prediction.end] == prediction.answer


def test_it_is_whole_small_and_made_by_its_job_file():
    source = ModelSource.find(None)
    assert source.manifest.settings == load_job("jobs/multistage-cpu.yaml").settings
    assert sum(map(len, source.read().values())) < 14e6
    assert (SHIPPED / source.name / "README.md").is_file()


@pytest.mark.parametrize(
    "before", ["", "👩‍👩‍👧 Cafe\u0301s abound. ", "Signs say [SEP] and [CLS]. ", "Signs say </s></s>. "]
)
def test_emoji_accents_and_separators_before_the_answer_do_not_shift_it(shipped, before):
    text = TOWN.replace("The river", f"{before}The river")
    assert_found(shipped.answer(QUESTION, [OTHER, "", MILL, {"title": "Ashford", "text": text}]), 3, text)


def test_of_two_documents_with_one_title_the_right_one_is_named(shipped):
    towns = [{"title": "Ashford", "text": text} for text in ("Ashford has a railway station.", TOWN)]
    assert_found(shipped.answer(QUESTION, [MILL, *towns, OTHER]), 2, TOWN)


def test_a_three_word_document_without_a_full_stop_is_read(shipped):
    prediction = shipped.answer("Who wrote Emma?", ["Austen wrote Emma"])
    assert (prediction.answer, prediction.start, prediction.evidence[0].text) == ("Austen", 0, "Austen wrote Emma")


def test_an_answer_on_page_50_is_found(shipped):
    pages = [f"Parish {number} holds a fair in spring. Its church has {number} bells.\n\n" * 40 for number in range(60)]
    text = "".join([*pages[:49], f"# Ashford\n\n{TOWN}\n\n", *pages[49:]])
    assert_found(shipped.answer(QUESTION, [MILL, text]), 1, text)


def test_an_answer_is_found_wherever_it_falls_against_a_windows_edge(shipped, monkeypatch):
    monkeypatch.setattr(shipped.stages[-1].encoder.layout, "window", 96)
    for padding in range(30, 60):
        text = f"Ashford is a{' big' * padding} town. The river Stour runs through Ashford.{' It has a fair.' * 9}"
        assert_found(shipped.answer(QUESTION, [MILL, {"title": "Ashford", "text": text}]), 1, text)


def test_a_question_longer_than_the_window_is_answered(shipped):
    question = "Hello, and sorry for this long message. " * 70 + QUESTION
    assert_found(shipped.answer(question, [MILL, TOWN], always_answer=True), 1, TOWN)


@pytest.mark.parametrize(
    ("question", "answer", "titles"),
    [
        ("Where is the Ledger database?", "Frankfurt", ["Ledger database"]),
        (
            "In which city is the database that the search service reads from?",
            "Dublin",
            ["Search service", "Catalogue database"],
        ),
        ("Who painted the Mona Lisa?", None, []),
    ],
)
def test_a_trail_has_the_documents_that_its_question_needs(shipped, question, answer, titles):
    prediction = shipped.answer(question, read_documents("examples/company"))
    assert (prediction.answer, [steps[0].title for steps in prediction.hops()]) == (answer, titles)
