import codecs
import gzip
import io
import json
from dataclasses import replace

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hoptrail.errors import BadRecord, HoptrailError
from hoptrail.formats import fields, parse_raw, parse_record
from hoptrail.formats.containers import read_records, shard_metadata
from hoptrail.formats.documents import document_records, parse_document
from hoptrail.records import EXAMPLE_SCHEMA, Document, Example
from support import world

OWN = [
    {"id": "7", "question": "Où?", "documents": [{"title": "A", "text": "Ici.\u2028 Là."}], "answers": ["Ici"]},
    {"id": "8", "question": "When?", "documents": [{"title": "B", "text": "In 1900."}], "answers": ["1900"]},
]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in OWN).encode()


def read(content, name="file", preparation=()):
    return [parse_raw(raw, "file", labels=True) for raw in read_records(io.BytesIO(content), name, preparation)]


def parquet(table):
    pq.write_table(table, sink := io.BytesIO())
    return sink.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + LINES,
        LINES.replace(b"\n", b"\r\n\r\n"),
        LINES.replace(b"\n", b"\r"),
        b"\n" + LINES.rstrip(),
        LINES.replace(b'"7"', b"7").replace(b'"8"', b"8.0").replace(b'["1900"]', b"1900"),
        LINES.replace(b'"question"', b'"Question"').replace(b'"title"', b'"TITLE"').replace(b'"answers"', b'"Answers"'),
        codecs.BOM_UTF8 + json.dumps(OWN, indent=2).encode(),
        json.dumps({"data": OWN}).encode(),
        "\n".join(json.dumps(record, indent=2) for record in OWN).encode(),
        parquet(pa.Table.from_pylist(OWN)),
    ],
    ids=["bom", "crlf", "cr", "no-newline", "numbers", "case", "array", "wrapped", "indented", "parquet"],
)
def test_a_file_as_people_save_it_gives_the_clean_files_examples(content):
    assert read(content) == read(LINES)
    assert read(gzip.compress(content), "file.gz") == read(LINES)
    assert [(example.id, example.position, example.answers) for example in read(content)] == [
        ("7", 0, ("Ici",)),
        ("8", 1, ("1900",)),
    ]


def test_hotpot_reads_the_same_in_both_shapes_and_without_labels():
    official = world.record(1)
    titles, sentences = zip(*official["context"], strict=True)
    facts = dict(zip(("title", "sent_id"), zip(*official["supporting_facts"], strict=True), strict=True))
    saved = {"id": "q1", "question": official["question"], "context": {"title": titles, "sentences": sentences}}
    example = parse_record(official, None, 0, labels=True)
    assert (
        parse_record(saved | {"answer": official["answer"], "supporting_facts": facts}, None, 0, labels=True) == example
    )
    assert parse_record(saved, None, 0, labels=True) == replace(example, answers=(), supporting_facts=())
    document, sentence = example.supporting_facts[1]
    start, end = example.documents[document].sentences[sentence]
    assert example.documents[document].text[start:end] == f"It lies on the river {official['answer']}."


def test_facts_that_the_documents_lack_are_dropped_and_repeated_titles_are_kept():
    record = {
        "question": "?",
        "context": [["A", ["One."]], ["A", ["Two."]]],
        "supporting_facts": [["A", 0], ["A", 9], ["Z", 0]],
    }
    example = parse_record(record, None, 0, labels=True)
    assert (len(example.documents), example.supporting_facts) == (2, ((0, 0),))


def test_squad_and_musique_give_a_record_for_each_question():
    questions = [
        {"id": "a", "question": "Who?", "answers": [{"text": "We", "answer_start": -1}]},
        {"id": "b", "question": "Why?", "answers": []},
    ]
    squad = {"version": "v2.0", "data": [{"title": "T", "paragraphs": [{"context": "We did.", "qas": questions}]}]}
    musique = {
        "id": "c",
        "question": "Who?",
        "paragraphs": [{"title": "T", "paragraph_text": "We did."}],
        "answer": "We",
        "answer_aliases": ["Us"],
    }
    examples = read(json.dumps(squad).encode()) + read(world.lines([musique]))
    assert [(example.id, example.answers) for example in examples] == [("a", ("We",)), ("b", ()), ("c", ("We", "Us"))]
    assert {example.documents for example in examples} == {(Document("We did.", "T", None, ((0, 7),)),)}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b'{"query": "x", "docs": []}', r'no "question" key \(found "query", "docs"\)'),
        (b'{"question": "x"}', 'no "documents" key'),
        (b'{"question": " ", "documents": []}', "question is blank"),
        (b'{"question": "x", "documents": "text"}', '"documents" must be a list, not text'),
        (b'{"question": "x", "documents": [null]}', "document 0: a document must be text, not null"),
        (b'{"question": "x", "documents": [{"body": ""}]}', 'document 0: no "text" key'),
        (b'{"question": "x", "documents": ["\\ud83d"]}', "half of a surrogate pair"),
        (b'{"question": "caf\xe9", "documents": []}', "not UTF-8"),
        (b'{"question": "x", "context": [["title"]]}', "a title and a list of sentences"),
        (b'{"question": "x", "context": {"title": ["a"], "sentences": []}}', "differ in length"),
        (b'{"question": "x", "documents": [], "supporting_facts": [3]}', "a supporting fact must be"),
        (b"42", "must be an object"),
        (b'{"question"', "not valid JSON"),
        (b'{"a":' + b"[" * 100_000, "not readable JSON"),
        (json.dumps({"question": "x", "documents": ["a"] * (fields.MOST_DOCUMENTS + 1)}).encode(), "10,001 documents"),
        (
            json.dumps({"question": "x", "documents": ["a" * (fields.MOST_CHARACTERS + 1)]}).encode(),
            "5,000,001 characters",
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_bad_line_gets_its_reason_and_spoils_no_other(line, reason):
    bad, *good = read_records(io.BytesIO(line + b"\n" + LINES), "file")
    with pytest.raises(BadRecord, match=reason):
        parse_raw(bad, "file", labels=True)
    assert [parse_raw(raw, "file", labels=True).id for raw in good] == ["7", "8"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (LINES.decode().encode("utf-16"), "UTF-16"),
        (json.dumps(OWN).encode()[:-5], "damaged after 1 records"),
        (json.dumps(OWN, ensure_ascii=False).encode("cp1252", "ignore"), "UTF-?8"),
        (parquet(pa.Table.from_pylist(OWN))[:-9], "damaged after 0 records"),
    ],
    ids=["utf-16", "cut", "cp1252", "parquet"],
)
def test_a_damaged_file_is_named_with_its_cause(content, cause):
    with pytest.raises(HoptrailError, match=f"^file: .*{cause}"):
        read(content)


def test_shards_keep_their_examples_and_are_refused_for_another_preparation():
    examples = [replace(example, source="origin", position=5) for example in read(LINES)]
    shard = parquet(
        pa.Table.from_pylist(
            list(map(Example.to_row, examples)), EXAMPLE_SCHEMA.with_metadata(shard_metadata({"a": 1}))
        )
    )
    assert read(shard, preparation=[{"a": 1}]) == examples
    with pytest.raises(HoptrailError, match="prepare it again"):
        read(shard, preparation=[{"a": 2}])


def read_documents(content, name):
    return [parse_document(raw, name) for raw in document_records(io.BytesIO(content), name)]


def test_a_text_file_is_titled_by_its_first_heading_or_its_name():
    assert read_documents(codecs.BOM_UTF8 + b"# Fox Mill\r\nText.", "/a/b.md") == [
        Document("# Fox Mill\r\nText.", "Fox Mill", "/a/b.md")
    ]
    assert read_documents(gzip.compress(b"Text."), "/a/fox_mill.txt.gz")[0].title == "fox mill"
    assert read_documents(b'{"id": 3, "title": "T", "text": "Text."}', "corpus.jsonl") == [Document("Text.", "T", "3")]
    with pytest.raises(HoptrailError, match=r"b\.txt: not UTF-8"):
        read_documents(b"caf\xe9", "b.txt")
