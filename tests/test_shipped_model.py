"""The shipped models with their default settings, on inputs that have broken other readers."""

import json
import subprocess
import sys
from pathlib import Path

import hoptrail
import pytest
from hoptrail.engine.ask import read_documents
from hoptrail.engine.job_file import load_job
from hoptrail.engine.models import SHIPPED, ModelSource
from hoptrail.evaluation.scorers import match_answer
from support import world

QUESTION = "Which river runs through the town where Fox Mill stands?"
MILL = {"title": "Fox Mill", "text": "Fox Mill is a flour mill in Ashford. It was built in 1820."}
TOWN = "Ashford is a market town. The river Stour runs through it."
OTHER = {"title": "Hexham", "text": "Hexham is a market town. The river Tyne runs through it."}


def assert_found(prediction, document, text):
    assert prediction.answer.removeprefix("The ").removeprefix("river ") == "Stour"
    assert (prediction.document, prediction.end) == (document, text.index("Stour") + len("Stour"))
    assert text[prediction.start : prediction.end] == prediction.answer


@pytest.mark.parametrize(
    ("name", "job", "size"),
    [
        ("multihop-en", "multistage-pruned", 14e6),
        ("chains-en", "chains", 8e6),
        ("reader-zh", "frames-queries", 8e6),
        ("dialogue-en", "dialogue-links", 8e6),
    ],
)
def test_each_is_whole_small_and_made_by_its_job_file(name, job, size):
    source, recipe = ModelSource.find(name), load_job(f"jobs/{job}-cpu.yaml")
    assert (source.manifest.settings, source.manifest.shards) == (recipe.settings, recipe.shards)
    assert sum(map(len, source.read().values())) < size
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
    monkeypatch.setattr(shipped.model("multihop-en").stages[-1].encoder.layout, "window", 96)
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


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("When do carried-over holiday days expire?", "31 March"),
        ("Who should I tell if my laptop is stolen?", "the Security team"),
        ("How long is parental leave?", "18 weeks"),
        ("What is the guest wifi password?", None),
    ],
)
def test_a_question_need_not_echo_its_sentence(shipped, question, answer):
    found = shipped.answer(question, read_documents("examples/company")).answer
    assert match_answer(found, [answer] if answer else []).f1 == 1


def test_a_right_pair_gains_no_lookalike_document(shipped):
    records = [json.loads(line) for line in Path("examples/questions.jsonl").read_text().splitlines()]
    for record, prediction in zip(records, shipped.answer_batch(records), strict=True):
        assert match_answer(prediction.answer, record["answers"]).f1 == 1
        assert {step.title for step in prediction.evidence} == {title for title, _ in record["supporting_facts"]}


CHINESE = (
    "星河科技成立于２０１５年，总部设在杭州。公司的第一款产品是 Ｎｏｖａ X1 Pro手机，"
    "由工程师𠮷田明设计。它的售价为2999元。"
)
CHAT = "Ana: Which port does the staging server use?\nBen: It listens on port 8443.\nCho: Lunch?\nAna: Thanks.\n"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("星河科技是哪一年成立的？", "２０１５年"),
        ("公司的第一款产品是什么？", "Ｎｏｖａ X1 Pro手机"),
        ("手机是谁设计的？", "𠮷田明"),
        ("星河科技手机多少钱", "2999元"),
        ("长城有多长？", None),
    ],
)
def test_a_chinese_answer_is_the_text_as_written(shipped, question, answer):
    prediction = shipped.answer(question, [CHINESE])
    assert (prediction.model, prediction.answer and prediction.answer.removeprefix("工程师")) == ("reader-zh", answer)


def test_a_chain_leads_to_the_answer_without_an_annotator(shipped):
    program = f"""
import sys, hoptrail
sys.modules.update(spacy=None, stanza=None, ray=None)
found = hoptrail.load("chains-en").answer({QUESTION!r}, {[OTHER, TOWN, MILL]!r})
print(found.answer.split()[-1], found.evidence[0].document, found.evidence[-1].text)"""
    output = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert output == "Stour 2 The river Stour runs through it.\n"


def test_a_transcript_gives_the_speaker_and_who_answered_whom(shipped):
    prediction = shipped.answer("Which port does the staging server listen on?", [CHAT])
    assert (prediction.answer.removeprefix("port "), prediction.speaker, prediction.utterance) == ("8443", "Ben", 1)
    assert (0, 1, "QAP") in prediction.links
    assert shipped.answer("Who painted the Mona Lisa?", [CHAT]).answer is None
    chinese = shipped.answer(
        "会议几点开始？", ["小王：会议几点开始？\n小李：下午三点开始。\n小王：好的。"], always_answer=True
    )
    assert (chinese.answer.removesuffix("开始"), chinese.speaker, chinese.utterance) == ("下午三点", "小李", 1)


def test_one_run_sends_each_question_to_its_own_model_and_searches_chinese(shipped, ray_session, tmp_path):
    records = [
        {"question": QUESTION, "documents": [MILL, TOWN]},
        {"question": "星河科技的总部在哪里？", "documents": [CHINESE]},
        {"question": "Which port does the staging server listen on?", "documents": [CHAT]},
        {"query": "river fox mill", "supports": [MILL["text"], TOWN], "candidates": ["tyne", "stour"]},
    ]
    hoptrail.predict(world.write_lines(tmp_path / "in.jsonl", records), tmp_path / "run", workers=1)
    names = ["multihop-en", "reader-zh", "dialogue-en", "chains-en"]
    predictions = list(hoptrail.read_predictions(tmp_path / "run"))
    assert [(p.model, p.answer) for p in predictions] == [(p.model, p.answer) for p in shipped.answer_batch(records)]
    assert [p.model for p in predictions] == names
    assert {used["name"] for used in json.loads((tmp_path / "run" / "manifest.json").read_text())["models"]} == {*names}

    corpus = [{"text": f"第{number}号仓库位于宁波，存放大米和面粉。"} for number in range(50)] + [{"text": CHINESE}]
    hoptrail.index(world.write_lines(tmp_path / "corpus.jsonl", corpus), tmp_path / "index")
    found = shipped.answer(records[1]["question"], corpus=hoptrail.open_index(tmp_path / "index"))
    assert (found.answer, found.document) == ("杭州", 50)
