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
from huggingface_hub.constants import HF_HUB_CACHE
from measure import HOPTRAIL, measure

ROOT = Path(__file__).parents[1]
SIZES = (10, 500)


def seconds(*arguments: object, runs: int = 1) -> str:
    taken = median(measure(HOPTRAIL, *arguments).seconds for _ in range(runs))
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


def time_asking(data: Path) -> None:
    hotpot = inputs_of(data)["multihop-en"]
    question = hotpot[0]["question"]
    paragraphs = [{"title": title, "text": "".join(text)} for record in hotpot for title, text in record["context"]]
    with tempfile.TemporaryDirectory() as name:
        documents = [write(Path(name, f"documents-{size}.jsonl"), paragraphs[: 10 * size]) for size in SIZES]
        indexes = [path.with_suffix(".index") for path in documents]
        print(f"| seconds | {10 * SIZES[0]} paragraphs | {10 * SIZES[1]:,} |\n|---|---|---|")
        row("`--help`", seconds("--help", runs=5), "")
        with mock.patch.dict(os.environ, NUMBA_CACHE_DIR=name, XDG_CACHE_HOME=name, HF_HUB_CACHE=HF_HUB_CACHE):
            row("`ask`, the first time after installing", seconds("ask", question, documents[0]), "")
            row("`ask`", *(seconds("ask", question, path, runs=5) for path in documents))
            row("`index`", *(seconds("index", path, "--out", path.with_suffix(".index")) for path in documents))
            row("`ask --corpus`", *(seconds("ask", question, "--corpus", index, runs=5) for index in indexes))

    model, times = hoptrail.load(), []
    for record in hotpot[:101]:
        started = time.perf_counter()
        model.answer(record["question"], [{"title": title, "text": "".join(text)} for title, text in record["context"]])
        times.append(1_000 * (time.perf_counter() - started))
    print(f"\nA warm `answer` call over ten paragraphs takes {median(times[1:]):.0f} ms at the median.\n")


def time_jobs(data: Path) -> None:
    inputs = inputs_of(data)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print(f"| seconds | {SIZES[0]} questions | {SIZES[1]} |\n|---|---|---|")
        for model, records in inputs.items():
            paths = [write(folder / f"{model}-{size}.jsonl", records[:size]) for size in SIZES]
            row(
                f"`predict`, `{model}`",
                *(seconds("predict", p, "--model", model, "--out", p.with_suffix("")) for p in paths),
            )
        runs = [(folder / f"multihop-en-{size}", folder / f"multihop-en-{size}.jsonl") for size in SIZES]
        job = ROOT / "jobs" / "multistage-debug.yaml"
        row("`prepare`", *(seconds("prepare", gold, "--job", job, "--out", f"{run}-shards") for run, gold in runs))
        row("`inspect`", *(seconds("inspect", gold) for _, gold in runs))
        row("`evaluate`", *(seconds("evaluate", run, gold) for run, gold in runs))
        row("`export`", *(seconds("export", run, "--format", "csv", "--out", f"{run}.csv") for run, _ in runs))
        row("`report`", *(seconds("report", run, "--gold", gold, "--out", f"{run}.html") for run, gold in runs))
        row("`train`, the ten-step recipe", seconds("train", job, f"output={folder / 'model'}"), "")


TABLES = {"asking": time_asking, "jobs": time_jobs}

if __name__ == "__main__":
    for table in sys.argv[2:] or TABLES:
        TABLES[table](Path(sys.argv[1]))
