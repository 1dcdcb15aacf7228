import json

import hoptrail
import pytest
from hoptrail.records import Example

QUESTION = "On which river is the town of Fox Mill?"
pytestmark = pytest.mark.usefixtures("ray_session")


@pytest.fixture
def documents(place):
    (place / "docs" / "Fox Mill.txt").write(b"Fox Mill is a mill in Elgin. It has a red roof.")
    (place / "docs" / "_towns.csv").write(b"id;title;text\n7;Elgin;Elgin is a small town. It lies on the river Dove.\n")
    (place / "docs" / "questions.csv").write(f"question\n{QUESTION}\n".encode())
    (place / "docs" / "photo.jpg").write(b"\xff\xd8")
    return place / "docs"


def versions(index):
    return {file.location.parent.name for file in (index / "versions").files()}


def test_a_sheet_is_answered_from_an_index_until_the_corpus_changes(place, documents, model_folder):
    index, run, sheet = (str(at) for at in (place / "index", place / "run", documents / "questions.csv"))
    summary = hoptrail.index(str(documents), index)
    assert (summary.documents, summary.skipped) == (2, [str(documents / "photo.jpg"), sheet])
    hoptrail.predict(sheet, run, model_folder, corpus=index)
    (prediction,) = hoptrail.read_predictions(run)
    assert (prediction.answer, prediction.document, prediction.document_id) == ("Dove", 1, "7")
    assert hoptrail.ask(QUESTION, model=model_folder, corpus=index).answer == "Dove"

    (documents / "Fox Mill.txt").write((documents / "Fox Mill.txt").read())  # Only its time changes.
    assert not hoptrail.index(str(documents), index).changed
    assert hoptrail.predict(sheet, run, model_folder, corpus=index).new == 0
    (documents / "Hexham.md").write(b"Hexham is a small town.")
    assert hoptrail.index(str(documents), index).changed
    with pytest.raises(hoptrail.HoptrailError, match="the corpus was"):
        hoptrail.predict(sheet, run, model_folder, corpus=index)


def test_a_refresh_keeps_the_version_in_use_and_a_failed_one_changes_nothing(place, documents):
    index = documents / "index"  # It must not index itself.
    (index / "versions" / "mine" / "keys.npy").write(b"mine")
    hoptrail.index(str(documents), str(index))
    opened = hoptrail.open_index(str(index))
    for number in range(2):
        (documents / "new.txt").write(f"Note {number}.".encode())
        assert hoptrail.index(str(documents), str(index)).documents == 3
    manifest = (index / "index.json").read()
    assert versions(index) == {"mine", json.loads(manifest)["version"], json.loads(manifest)["previous"]}
    assert opened.search(Example(QUESTION, ())).example.documents[0].title == "Fox Mill"

    (documents / "latin.txt").write("Café".encode("cp1252"))
    with pytest.raises(hoptrail.HoptrailError, match=r"latin\.txt: not UTF-8"):
        hoptrail.index(str(documents), str(index))
    assert (index / "index.json").read() == manifest


def test_a_damaged_index_is_refused_and_then_rebuilt(tmp_path):
    (tmp_path / "a.txt").write_text("Fox Mill is a mill.")
    hoptrail.index(tmp_path / "a.txt", tmp_path / "index")
    next(tmp_path.glob("index/versions/*/keys.npy")).write_bytes(b"")
    with pytest.raises(hoptrail.HoptrailError, match="damaged"):
        hoptrail.open_index(tmp_path / "index")
    hoptrail.index(tmp_path / "a.txt", tmp_path / "index")
    assert hoptrail.open_index(tmp_path / "index").search(Example("Fox?", ())).example.documents


def test_a_folder_that_is_no_index_is_neither_read_nor_overwritten(tmp_path):
    (tmp_path / "a.txt").write_text("Text.")
    with pytest.raises(hoptrail.UsageError, match="make one with `hoptrail index"):
        hoptrail.open_index(tmp_path)
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.json").write_text("{}")
    with pytest.raises(hoptrail.HoptrailError, match="not written by `hoptrail index`"):
        hoptrail.index(tmp_path / "a.txt", tmp_path / "site")
    assert (tmp_path / "site" / "index.json").read_text() == "{}"
