import gzip
import io

import pytest
from hoptrail import BadRecord, HoptrailError
from hoptrail.formats import parse_raw
from hoptrail.formats.containers import read_records
from hoptrail.formats.documents import document_records, parse_document

CLEAN = 'id,question\n1,"Who, if anyone, wrote ""Ça ira""?"\n2,When; and why?\n'
EXPECTED = [("1", 'Who, if anyone, wrote "Ça ira"?'), ("2", "When; and why?")]


def questions(content, name="q.csv"):
    raws = read_records(io.BytesIO(content.encode() if isinstance(content, str) else content), name)
    return [(e.id, e.question) for e in (parse_raw(raw, name, labels=False, documents=False) for raw in raws)]


def documents(content, name):
    return [parse_document(raw, name) for raw in document_records(io.BytesIO(content.encode()), name)]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n" + CLEAN.replace("\n", "\n\n,\n"),
        'id;question\n1;"Who, if anyone, wrote ""Ça ira""?"\n2;"When; and why?"\n',
        'id\tquestion\n1\tWho, if anyone, wrote "Ça ira"?\n2\tWhen; and why?',
        "sep=,\n" + CLEAN,
        "Questions for March,\nQuestion\n\n" + CLEAN,
        CLEAN.replace("id,question", " ID , Question "),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("\n2,", "\nid,question\n2,"),
        CLEAN.replace(",", ", ", 2),
        CLEAN.replace("2,When; and why?", " 2 , When; and why? "),
    ],
)
def test_a_sheet_as_people_save_it_gives_the_clean_result(saved):
    assert questions(saved) == EXPECTED
    assert questions(gzip.compress(saved.encode()), "Q.TSV.gz") == EXPECTED


@pytest.mark.parametrize(("name", "header"), [("q.txt", ""), ("q.txt", "Question\n"), ("q.csv", "question\n")])
def test_one_question_on_each_line_keeps_its_commas(name, header):
    content = f"\ufeff{header}Who, if anyone?\r\n\r\nWhen; why?\r\n"
    assert questions(content, name) == [(None, "Who, if anyone?"), (None, "When; why?")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,query\n1,Who?\n", 'no header row with a "question" or "text" column'),
        ("question,Question\na,b\n", 'line 1: the header has two "question" columns'),
        ('id,question\n1,"Who?\n2,When?\n', "line 2: not valid CSV"),
        (CLEAN.encode("cp1252"), r"not UTF-8 \(byte 0xc7\)"),
        (CLEAN.encode("utf-16"), "it may be UTF-16"),
        (b"PK\3\4\x14\0", "a workbook"),
    ],
)
def test_what_is_ambiguous_or_not_utf8_is_refused_by_name(content, message):
    with pytest.raises(HoptrailError, match=message):
        questions(content)


def test_an_unquoted_separator_rejects_its_row_and_not_the_next():
    bad, good = read_records(io.BytesIO(b"id,question\n1,Who, if anyone?\n2,When?\n"), "q.csv")
    with pytest.raises(BadRecord, match="more cells than the header"):
        parse_raw(bad, "q.csv", labels=False, documents=False)
    assert (bad.place, parse_raw(good, "q.csv", labels=False, documents=False).question) == ("line 2", "When?")


def test_a_document_table_keeps_long_cells_line_breaks_and_missing_titles():
    first, second = documents(f'ID;Title;Text\n7;;"One.\nTwo."\n8;Long;{"word " * 50_000}\n', "d.csv")
    assert (first.id, first.title, first.text) == ("7", "", "One.\nTwo.")
    assert (second.title, len(second.text)) == ("Long", 250_000)


@pytest.mark.parametrize(
    ("content", "title"),
    [
        ('---\ndate: 2026-01-01\ntitle: "Leave"\n---\n# Other', "Leave"),
        ("Leave\r\n=====\r\nText.", "Leave"),
        ("```sh\n# a comment\n```\n## Leave ##\n", "Leave"),
        ("# Leave\rText.", "Leave"),
        ("No heading.", "staff notes"),
    ],
)
def test_a_text_files_title_is_its_first_heading_or_its_name(content, title):
    assert documents(content, "folder/staff_notes.md")[0].title == title
