"""Writes the questions under `workplace/` as records, each over all the passages of its made-up organisation.

A language model wrote those passages, questions and labels. The three splits share no organisation.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import yaml
from hoptrail.text.sentences import join_sentences, split_sentences

SOURCE = Path(__file__).with_suffix("")


def records(file: Path) -> Iterator[dict[str, Any]]:
    organisation, documents, places = yaml.safe_load(file.read_bytes()), {}, {}
    for key, passage in organisation["passages"].items():
        text, written = join_sentences([f"{sentence} " for sentence in passage["sentences"]])
        documents[key], split = {"title": passage["title"], "text": text.strip()}, split_sentences(text)
        for number, (start, end) in enumerate(written):  # Records count sentences as hoptrail splits them.
            places[f"{key}.{number}"] = [(key, at) for at, (a, b) in enumerate(split) if a < end and start < b]
    for number, (question, answer, support) in enumerate(organisation["questions"]):
        order = Random(question).sample(list(documents), len(documents))
        facts = dict.fromkeys(place for name in support for place in places[name])
        yield {
            "id": f"{file.stem}-{number}",
            "type": ("unanswerable", "single-hop", "multi-hop")[min(2, len({key for key, _ in facts}))],
            "question": question,
            "documents": [documents[key] for key in order],
            "answers": [] if answer is None else [answer],
            "supporting_facts": [[order.index(key), at] for key, at in facts],
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="a folder for train.jsonl, dev.jsonl and test.jsonl")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for split, times in (("train", 2), ("dev", 1), ("test", 1)):  # Twice, to weigh about as much as Wikipedia's.
        lines = [json.dumps(record) + "\n" for file in sorted((SOURCE / split).iterdir()) for record in records(file)]
        (out / f"{split}.jsonl").write_text("".join(lines * times))
        print(f"{len(lines) * times} records in {out / split}.jsonl")


if __name__ == "__main__":
    main()
