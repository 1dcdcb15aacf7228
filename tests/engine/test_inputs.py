import gzip
import json
from collections import defaultdict
from itertools import accumulate
from random import Random

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hoptrail.engine import index as indexing
from hoptrail.engine.inputs import Remainder
from hoptrail.engine.storage import Location

PASSAGES, EACH = 400, 4


def write(path):
    random = Random(0)
    passages = [random.randbytes(3_000).hex() for _ in range(PASSAGES)]
    records = [{"question": f"Which {n}?", "context": text} for text in passages for n in range(EACH)]
    if path.name == "squad.json":
        questions = [{"question": f"Which {n}?"} for n in range(EACH)]
        path.write_text(json.dumps({"data": [{"paragraphs": [{"context": p, "qas": questions}]} for p in passages]}))
    elif path.suffix == ".parquet":
        pq.write_table(pa.Table.from_pylist(records), path, row_group_size=32)
    else:
        lines = "".join(json.dumps(record) + "\n" for record in records).encode()
        path.write_bytes(gzip.compress(lines, 1) if path.suffix == ".gz" else lines)


@pytest.mark.parametrize("name", ["plain.jsonl", "squad.json", "packed.jsonl.gz", "table.parquet"])
@pytest.mark.parametrize("done", [0, PASSAGES * EACH // 2])
def test_progress_follows_the_records_and_resumes_where_it_was(tmp_path, name, done):
    write(path := tmp_path / name)
    left = Remainder(Location.of(path), (), range(done), 200_000)
    chunks = list(left)
    assert [raw.position for chunk in chunks for raw in chunk.records] == list(range(done, PASSAGES * EACH))
    assert left.records == PASSAGES * EACH
    shown = [covered / path.stat().st_size for covered in accumulate(chunk.covers for chunk in chunks)]
    assert shown == pytest.approx([chunk.records[-1].position / left.records for chunk in chunks], abs=0.15)


@pytest.mark.parametrize("name", ["plain.jsonl", "packed.jsonl.gz", "{}.txt", "{}.txt.gz"])
def test_the_progress_of_an_index_follows_the_documents(tmp_path, monkeypatch, name):
    monkeypatch.setattr(indexing, "_CHUNK_BYTES", 200_000)
    random, contents = Random(0), defaultdict(bytes)
    for number in range(PASSAGES):
        contents[name.format(number)] += json.dumps({"text": random.randbytes(3_000).hex()}).encode() + b"\n"
    for file, content in contents.items():
        (tmp_path / file).write_bytes(gzip.compress(content, 1) if file.endswith(".gz") else content)
    files = Location.of(tmp_path).files()
    chunks, covers = zip(*indexing._read(files), strict=True)
    shown = [covered / sum(file.size for file in files) for covered in accumulate(covers)]
    assert shown == pytest.approx([count / PASSAGES for count in accumulate(map(len, chunks))], abs=0.15)
    assert shown[-1] == 1
