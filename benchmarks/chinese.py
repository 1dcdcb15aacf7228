"""Times the whole `hoptrail predict` command and then Haystack's reader, on the same Chinese passages."""

import argparse
import json
import tempfile
from pathlib import Path

from measure import HOPTRAIL, compare

PEER = """
import json, os, sys
os.environ |= {"HAYSTACK_TELEMETRY_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}
from haystack import Document
from haystack_integrations.components.readers.transformers import TransformersExtractiveReader

reader = TransformersExtractiveReader(model="google-bert/bert-base-chinese", top_k=1, max_seq_length=512)
reader.warm_up()
for record in map(json.loads, open(sys.argv[1])):
    reader.run(query=record["question"], documents=[Document(content=record["context"])])
"""
"""The same encoder and window, in its default float32. Its span head is untrained, so it is timed and not scored."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cmrc", type=Path)
    parser.add_argument("--peer-python", required=True, help="a Python that has benchmarks/peer-requirements.txt")
    parser.add_argument("--count", type=int, default=400)
    arguments = parser.parse_args()
    passages = [p for article in json.loads(arguments.cmrc.read_bytes())["data"] for p in article["paragraphs"]]
    records = [{"question": p["qas"][0]["question"], "context": p["context"]} for p in passages[: arguments.count]]
    with tempfile.TemporaryDirectory() as name:
        (source := Path(name, "questions.jsonl")).write_text("".join(json.dumps(record) + "\n" for record in records))
        commands = {
            "hoptrail": [HOPTRAIL, "predict", source, "--out", f"{name}/out"],
            "Haystack's reader": [arguments.peer_python, "-c", PEER, source],
        }
        compare(commands)


if __name__ == "__main__":
    main()
