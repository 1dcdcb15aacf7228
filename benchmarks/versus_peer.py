"""Times the whole `hoptrail predict` command and then the whole peer, on the same distinct questions."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

import hoptrail
from measure import HOPTRAIL, hardware, measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dev", type=Path, help="a labelled HotpotQA file; only its questions are scored")
    parser.add_argument("more", type=Path, nargs="*", help="HotpotQA files that make up the count, for timing alone")
    parser.add_argument("--peer-python", required=True, help="a Python that has benchmarks/peer-requirements.txt")
    parser.add_argument("--count", type=int, default=2_000)
    arguments = parser.parse_args()

    dev, distinct = json.loads(arguments.dev.read_bytes())[: arguments.count], {}
    for record in [*dev, *(record for path in arguments.more for record in json.loads(path.read_bytes()))]:
        distinct.setdefault(record["question"], {key: record[key] for key in ("_id", "question", "context")})
    if len(distinct) < arguments.count:
        sys.exit(f"the files hold only {len(distinct)} distinct questions")

    with tempfile.TemporaryDirectory() as name:
        questions, gold, ours, theirs = (
            Path(name, file) for file in ("questions.json", "gold.json", "run", "peer.json")
        )
        questions.write_text(json.dumps(list(distinct.values())[: arguments.count]))
        gold.write_text(json.dumps(dev))
        print(f"{arguments.count} questions, {len(dev)} of them scored; {hardware()}\n")
        print("| system | seconds | questions/s | peak GB | answer F1 | support F1 | joint F1 |\n" + "|---" * 7 + "|")
        seconds = []
        for system, out, command in (
            ("hoptrail", ours, [HOPTRAIL, "predict", questions, "--out", ours]),
            (
                "Haystack, tuned",
                theirs,
                [arguments.peer_python, Path(__file__).with_name("peer.py"), questions, theirs],
            ),
        ):
            taken, scores = measure(*command), hoptrail.evaluate(out, gold)
            seconds.append(taken.seconds)
            quality = " | ".join(f"{scores[f'{key}_f1']:.1f}" for key in ("answer", "support", "joint"))
            speed = f"{taken.seconds:.0f} | {arguments.count / taken.seconds:.2f} | {taken.all_gb:.1f}"
            print(f"| {system} | {speed} | {quality} |", flush=True)
        print(f"\nhoptrail is {seconds[1] / seconds[0]:.2f} times as fast.")


if __name__ == "__main__":
    main()
