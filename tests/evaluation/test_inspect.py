import json

import hoptrail
from support import recipes, world
from support.processes import hoptrail as command


def problems(path):
    return [(p["place"].removeprefix(f"{path} "), p["kind"]) for p in hoptrail.inspect(path)["problems"]]


def test_each_fault_of_a_dialogue_set_is_named_once_with_its_place(tmp_path):
    questions = [
        {"id": "a", "question": "Who?", "answers": [{"text": "ana", "answer_start": 0}]},
        {"id": "a", "question": "Why?", "answers": [{"text": "hello", "answer_start": 1}]},
        {"id": "b", "question": "How?", "answers": [{"text": "goodbye", "answer_start": 1}]},
        {
            "id": "c",
            "question": "Who said hello?",
            "answers": [{"text": "", "answer_start": -1}],
            "is_impossible": True,
        },
    ]
    links = [{"x": 0, "y": 1, "type": "QAP"}, {"x": 1, "y": 1, "type": "QAP"}, {"x": 0, "y": 2, "type": "QAP"}]
    edus = [{"speaker": "Ana", "text": "hello"}, {"speaker": "Ben", "text": "hi"}]
    chat = {"edus": edus, "context": "ana: hello ben: hi", "qas": questions, "relations": links}
    (path := tmp_path / "dev.json").write_text(json.dumps({"data": {"title": "dev", "dialogues": [chat]}}, indent=1))
    assert problems(path) == [
        ("record 0", "broken link"),
        ("record 0", "broken link"),
        ("record 1", "wrong offset"),
        ("record 1", "repeated id"),
        ("record 2", "answer not in its text"),
    ]
    found = hoptrail.inspect(path)
    counts = {"questions": 4, "contexts": 1, "documents": 1, "utterances": 2, "links": 1, "answerable": 3}
    assert found["counts"] == counts | {"unanswerable": 1}
    assert (found["question_types"], found["relations"]) == ({"who": 2, "why": 1, "how": 1}, {"QAP": 1})
    assert found["characters"]["answer"] == {"least": 3, "mean": 5, "most": 7}


def test_every_format_is_checked(tmp_path):
    wikihop = {"query": "river elgin", "supports": ["Elgin is on the Dove."], "candidates": ["aire"], "answer": "dove"}
    records = [world.record(1), world.record(2) | {"supporting_facts": [["Nowhere", 0]]}, recipes.chat(1), wikihop, 7]
    path = world.write_lines(tmp_path / "mixed.jsonl", [*records, {"question": "For a corpus?", "answer": "yes"}])
    assert problems(path) == [
        ("line 2", "missing supporting fact"),
        ("line 4", "answer not a candidate"),
        ("line 5", "unusable record"),
    ]
    result = command("inspect", path)
    assert result.returncode == 0
    assert 'line 2: sentence 0 of "Nowhere"' in result.stdout
