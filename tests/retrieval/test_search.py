import pytest
from hoptrail.records import Document, Example
from hoptrail.retrieval.build import Builder, analyse
from hoptrail.retrieval.search import FIRST_HOP, Index

NEAR_MISSES = [Document(f"A river town had mill number {n}, and a fox.", f"Note {n}") for n in range(3_000)]


def index(folder, *groups):
    builder = Builder(folder)
    for documents in groups:
        builder.add(analyse(documents))
    builder.finish()
    return Index(folder)


def texts(opened, question):
    return [document.text for document in opened.search(Example(question, ())).example.documents]


@pytest.mark.parametrize("titled", [True, False])
def test_later_hops_reach_passages_that_share_no_word_with_the_question(tmp_path, titled):
    chain = {
        "Fox Mill": "Fox Mill is a mill in Elgin.",
        "Elgin": "Elgin is beside Loch Oire.",
        "Loch Oire": "Loch Oire is deep.",
    }
    opened = index(tmp_path, NEAR_MISSES, [Document(text, title * titled) for title, text in chain.items()])
    found = texts(opened, "On which river is the town of Fox Mill?")
    first, second, third = map(found.index, chain.values())
    assert first == 0 < FIRST_HOP <= second < third


@pytest.mark.parametrize("spelling", ["Zürich", "Zu\u0308rich", "ZURICH"])
def test_a_name_is_found_however_its_accents_are_saved(tmp_path, spelling):
    assert texts(index(tmp_path, [Document("Bern."), Document("Zürich.")]), f"Where is {spelling}?") == ["Zürich."]


def test_a_prediction_points_into_the_corpus_document(tmp_path, model):
    long = (
        "It has a red roof. It has a small mill.\n\n" * 300
        + "# Elgin\nElgin is a small town. It lies on the river Dove."
    )
    mill = Document("Fox Mill is a mill in Elgin. It has a red roof.", "Fox Mill", "m")
    opened = index(tmp_path, [Document(" "), mill], [], [Document(long, "Elgin", "e")])
    prediction = model.answer("On which river is the town of Fox Mill?", corpus=opened)
    assert (prediction.answer, prediction.document, prediction.document_id) == ("Dove", 2, "e")
    assert long[prediction.start : prediction.end] == "Dove"
    assert [(step.document, step.sentence) for step in prediction.evidence] == [(1, 0), (2, 602)]


@pytest.mark.parametrize("question", ["Zebra?", "What is it?", "???"])
def test_a_question_that_matches_nothing_has_no_answer(tmp_path, model, question):
    assert model.answer(question, corpus=index(tmp_path, NEAR_MISSES[:3])).answer is None
