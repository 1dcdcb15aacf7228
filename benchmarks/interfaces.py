"""Times each whole command on a small input and on a large one, and the Python call on a loaded model."""

import json
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any
from unittest import mock

import hoptrail
from measure import HOPTRAIL, measure

ROOT = Path(__file__).parents[1]
SMALL, LARGE = 10, 500


def seconds(*arguments: object) -> str:
    taken = measure(HOPTRAIL, *arguments).seconds
    return f"{taken:.{1 if taken > 1 else 2}f}"


def row(label: str, *cells: str) -> None:
    print(f"| {label} | {' | '.join(cells)} |", flush=True)


def write(path: Path, records: list[Any]) -> Path:
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def inputs_of(data: Path) -> dict[str, list[Any]]:
    """The records for each shipped model, from the ends of the dev sets."""
    hotpot, cmrc, molweni = (
        json.loads((data / name / "dev.json").read_bytes()) for name in ("hotpotqa", "cmrc2018", "molweni")
    )
    passages = [(p["context"], p["qas"]) for article in cmrc["data"] for p in article["paragraphs"]]
    chats = [
        ("".join(f"{turn['speaker']}: {turn['text']}\n" for turn in chat["edus"]), chat["qas"])
        for chat in molweni["data"]["dialogues"]
    ]
    chinese, dialogue = (
        [{"question": item["question"], "documents": [text]} for text, items in texts for item in items]
        for texts in (passages, chats)
    )
    return {
        "multihop-en": hotpot[::-1],
        "chains-en": hotpot[::-1],
        "reader-zh": chinese[::-1],
        "dialogue-en": dialogue[::-1],
    }


def time_all(data: Path) -> None:
    inputs, sizes = inputs_of(data), (SMALL, LARGE)
    hotpot = inputs["multihop-en"]
    with tempfile.TemporaryDirectory() as name:
        folder, question = Path(name), hotpot[0]["question"]
        paragraphs = [{"title": title, "text": "".join(text)} for record in hotpot for title, text in record["context"]]
        documents = [write(folder / f"documents-{size}.jsonl", paragraphs[: 10 * size]) for size in sizes]
        print(f"| seconds | {SMALL} questions, or their paragraphs | {LARGE} |\n|---|---|---|")
        row("`--help`", seconds("--help"), "")
        with mock.patch.dict(os.environ, NUMBA_CACHE_DIR=str(folder / "kernels")):
            row("`ask`, the first time after installing", seconds("ask", question, documents[0]), "")
            row("`ask`", *(seconds("ask", question, path) for path in documents))
        row("`index`", *(seconds("index", path, "--out", path.with_suffix(".index")) for path in documents))
        row("`ask --corpus`", *(seconds("ask", question, "--corpus", path.with_suffix(".index")) for path in documents))
        for model, records in inputs.items():
            paths = [write(folder / f"{model}-{size}.jsonl", records[:size]) for size in sizes]
            row(
                f"`predict`, `{model}`",
                *(seconds("predict", p, "--model", model, "--out", p.with_suffix("")) for p in paths),
            )
        runs = [(folder / f"multihop-en-{size}", folder / f"multihop-en-{size}.jsonl") for size in sizes]
        job = ROOT / "jobs" / "multistage-debug.yaml"
        row("`prepare`", *(seconds("prepare", gold, "--job", job, "--out", f"{run}-shards") for run, gold in runs))
        row("`inspect`", *(seconds("inspect", gold) for _, gold in runs))
        row("`evaluate`", *(seconds("evaluate", run, gold) for run, gold in runs))
        row("`export`", *(seconds("export", run, "--format", "csv", "--out", f"{run}.csv") for run, _ in runs))
        row("`report`", *(seconds("report", run, "--gold", gold, "--out", f"{run}.html") for run, gold in runs))
        row("`train`, the ten-step recipe", seconds("train", job, f"output={folder / 'model'}"), "")

    model, times = hoptrail.load(), []
    for record in hotpot[:101]:
        started = time.perf_counter()
        model.answer(record["question"], [{"title": title, "text": "".join(text)} for title, text in record["context"]])
        times.append(1_000 * (time.perf_counter() - started))
    print(f"\nA warm `answer` call over ten paragraphs takes {median(times[1:]):.0f} ms at the median.")


if __name__ == "__main__":
    time_all(Path(sys.argv[1]))
