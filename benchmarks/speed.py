"""Times hoptrail and the peer on the same distinct questions, draws the chart, and then times every other command."""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import hoptrail
import interfaces
from matplotlib import pyplot
from measure import HOPTRAIL, hardware, measure


class Result(NamedTuple):
    system: str
    rate: float
    scores: dict[str, Any]


def race(folder: Path, dev: list[Any], more: list[Any], count: int, peer_python: str) -> list[Result]:
    distinct = {}
    for record in [*dev, *more]:
        distinct.setdefault(record["question"], {key: record[key] for key in ("_id", "question", "context")})
    if len(distinct) < count:
        sys.exit(f"the files hold only {len(distinct)} distinct questions")
    questions, gold, ours, theirs = (folder / file for file in ("questions.json", "gold.json", "run", "peer.json"))
    questions.write_text(json.dumps(list(distinct.values())[:count]))
    gold.write_text(json.dumps(dev[:count]))
    print(f"{count} questions, {len(dev[:count])} of them scored; {hardware()}\n")
    print("| system | seconds | questions/s | peak GB | answer F1 | support F1 | joint F1 |\n" + "|---" * 7 + "|")
    results = []
    for system, out, command in (
        ("hoptrail", ours, [HOPTRAIL, "predict", questions, "--out", ours]),
        ("Haystack, tuned", theirs, [peer_python, Path(__file__).with_name("peer.py"), questions, theirs]),
    ):
        taken, scores = measure(*command), hoptrail.evaluate(out, gold)
        results.append(Result(system, count / taken.seconds, scores))
        quality = " | ".join(f"{scores[f'{key}_f1']:.1f}" for key in ("answer", "support", "joint"))
        print(
            f"| {system} | {taken.seconds:.0f} | {results[-1].rate:.2f} | {taken.all_gb:.1f} | {quality} |", flush=True
        )
    print(f"\nhoptrail is {results[0].rate / results[1].rate:.2f} times as fast.\n")
    return results


def draw(results: list[Result], path: Path) -> None:
    pyplot.rcParams["svg.fonttype"] = "none"
    figure, axes = pyplot.subplots(figsize=(5.5, 3), layout="constrained")
    for system, rate, scores in results:
        point = (rate, scores["joint_f1"])
        axes.scatter(*point, s=70)
        axes.annotate(system, point, (0, 9), textcoords="offset points", ha="center")
    axes.set(xlabel="questions a second, whole command", ylabel="joint F1 on HotpotQA", ylim=(0, 75))
    axes.set_xlim(0, 1.15 * max(result.rate for result in results))
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, help="a folder with hotpotqa/, cmrc2018/ and molweni/, as the recipes have it"
    )
    parser.add_argument("--peer-python", required=True, help="a Python that has benchmarks/peer-requirements.txt")
    parser.add_argument("--count", type=int, default=2_000, help="training questions make it up, for timing alone")
    parser.add_argument("--chart", type=Path, default=Path("docs/speed.svg"))
    arguments = parser.parse_args()
    dev, more = (json.loads((arguments.data / "hotpotqa" / file).read_bytes()) for file in ("dev.json", "train.json"))
    with tempfile.TemporaryDirectory() as name:
        draw(race(Path(name), dev, more, arguments.count, arguments.peer_python), arguments.chart)
    for time_table in interfaces.TABLES.values():
        time_table(arguments.data)


if __name__ == "__main__":
    main()
