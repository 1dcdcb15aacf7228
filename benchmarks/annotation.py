"""Times the whole `hoptrail prepare` command on two workers, and then a spaCy `nlp.pipe` loop in one process."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from measure import HOPTRAIL, compare

JOB = Path(__file__).parents[1] / "jobs" / "chains-cpu.yaml"
LOOP = """
import json, sys, spacy

nlp = spacy.load("en_core_web_sm", enable=["ner"])
records = json.load(open(sys.argv[1]))
texts = (text for r in records for text in (r["question"], *("".join(sentences) for _, sentences in r["context"])))
found = [[(entity.start_char, entity.end_char, entity.label_) for entity in doc.ents] for doc in nlp.pipe(texts)]
"""
"""It runs the same single component, and neither searches for chains nor writes anything."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hotpot", type=Path)
    parser.add_argument("--count", type=int, default=2_000)
    arguments = parser.parse_args()
    records = json.loads(arguments.hotpot.read_bytes())[: arguments.count]
    with tempfile.TemporaryDirectory() as name:
        (source := Path(name, "questions.json")).write_text(json.dumps(records))
        commands = {
            "`prepare`, two workers": [
                HOPTRAIL,
                "prepare",
                source,
                "--job",
                JOB,
                "--workers",
                2,
                "--out",
                f"{name}/out",
            ],
            "`nlp.pipe` loop": [sys.executable, "-c", LOOP, source],
        }
        compare(commands)


if __name__ == "__main__":
    main()
