import csv
import io
import json
from dataclasses import replace

import pytest
from hoptrail.errors import HoptrailError
from hoptrail.formats.export import EXPORTERS
from hoptrail.records import Evidence, Prediction

ANSWERED = Prediction(
    "a", "Qué?\u2028", "in", 0, "=1+1", "span", 0.5, 0, None, 0, 4, (Evidence(0, None, "@T", 2, 0, 5, "=1+1.", 0.9),)
)
UNANSWERED = Prediction("b", ' -why,\n"so"', "in", 1, None, "none", 1.0)


def test_leaderboard_files_are_keyed_by_id():
    hotpot, squad = (json.loads(EXPORTERS[name]([ANSWERED, UNANSWERED])) for name in ("hotpot", "squad"))
    assert hotpot == {"answer": {"a": "=1+1", "b": ""}, "sp": {"a": [["@T", 2]], "b": []}}
    assert squad == {"a": "=1+1", "b": ""}


@pytest.mark.parametrize(("id", "fault"), [("a", 'repeats the id "a"'), (None, "has no id")])
def test_a_leaderboard_file_that_would_lose_a_row_is_refused(id, fault):
    with pytest.raises(HoptrailError, match=f"in record 1 {fault}"):
        EXPORTERS["hotpot"]([ANSWERED, replace(UNANSWERED, id=id)])


def test_jsonl_keeps_everything():
    lines = EXPORTERS["jsonl"]([ANSWERED, UNANSWERED]).splitlines()
    assert [Prediction.from_row(json.loads(line)) for line in lines] == [ANSWERED, UNANSWERED]


def test_text_stays_text_in_a_spreadsheet():
    first, second = csv.DictReader(io.StringIO(EXPORTERS["csv"]([ANSWERED, UNANSWERED]).removeprefix("\ufeff")))
    assert (first["answer"], first["evidence"], first["confidence"]) == ("'=1+1", "'@T: =1+1.", "0.5")
    assert (second["question"], second["answer"]) == ('\' -why,\n"so"', "")
