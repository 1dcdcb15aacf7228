"""How time and memory grow with the input: `predict` with a tiny model, `prepare`, `index` and search."""

import argparse
import json
import re
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import hoptrail
import numpy as np
from hoptrail.records import Example
from measure import HOPTRAIL, hardware, measure

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support import world
from support.plain_training import train_model


def predict(folder: Path, counts: list[int]) -> None:
    stages = world.stages(world.save_encoder(folder / "encoder"))
    train_model(folder / "model", stages, world.records(200), steps=60)
    print("| questions | seconds | ms each | driver GB | unchanged rerun, seconds |\n" + "|---" * 5 + "|")
    for count in counts:
        source = world.write_lines(folder / f"{count}.jsonl", world.records(count))
        command = [HOPTRAIL, "predict", source, "--out", folder / f"run-{count}", "--model", folder / "model"]
        first, again = measure(*command), measure(*command)
        each = 1_000 * first.seconds / count
        print(
            f"| {count:,} | {first.seconds:.0f} | {each:.2f} | {first.driver_gb:.2f} | {again.seconds:.1f} |",
            flush=True,
        )


def prepare(folder: Path, hotpot: Path, sizes: list[int]) -> None:
    records = [json.dumps(record) for record in json.loads(hotpot.read_bytes())]
    print("| MB | records | seconds | driver GB | all processes GB |\n" + "|---" * 5 + "|")
    for size in sizes:
        source, count = folder / f"{size}.json", 0
        with source.open("w") as file:
            while file.tell() < size * 1e6:
                file.write(("," if count else "[") + records[count % len(records)])
                count += 1
            file.write("]")
        taken = measure(
            HOPTRAIL, "prepare", source, "--out", folder / f"shards-{size}", "--job", "jobs/multistage-cpu.yaml"
        )
        print(f"| {size} | {count:,} | {taken.seconds:.0f} | {taken.driver_gb:.2f} | {taken.all_gb:.1f} |", flush=True)


def index(folder: Path, hotpot: Path, counts: list[int]) -> None:
    """Real paragraphs, copied to each count. Half of a copy's names are respelled, so that the vocabulary grows too."""
    records = json.loads(hotpot.read_bytes())
    paragraphs = list({title: "".join(text) for record in records for title, text in record["context"]}.items())
    columns = ["passages", "seconds to build", "all processes GB", "index GB", "search ms: mean", "99th percentile"]
    print(f"| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for count in counts:
        source, out = folder / f"{count}.jsonl", folder / f"index-{count}"
        with source.open("w") as file:
            for number in range(count):
                copy, at = divmod(number, len(paragraphs))
                initials = "".join(Random(copy).sample("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 13))
                title, text = (re.sub(rf"\b[{initials}][a-z]{{3,}}", rf"\g<0>{copy or ''}", s) for s in paragraphs[at])
                file.write(json.dumps({"id": number, "title": title, "text": text}) + "\n")
        taken = measure(HOPTRAIL, "index", source, "--out", out)
        opened, times = hoptrail.open_index(out), []
        for record in records[:1_000]:
            started = time.perf_counter()
            opened.search(Example(record["question"], ()))
            times.append(1_000 * (time.perf_counter() - started))
        size = sum(file.stat().st_size for file in out.rglob("*")) / 1e9
        search = f"{np.mean(times):.1f} | {np.percentile(times, 99):.1f}"
        print(f"| {count:,} | {taken.seconds:.0f} | {taken.all_gb:.1f} | {size:.2f} | {search} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    jobs.add_parser("predict").add_argument("counts", type=int, nargs="*", default=[10_000, 100_000])
    preparing = jobs.add_parser("prepare")
    preparing.add_argument("hotpot", type=Path, help="a HotpotQA file, repeated to each size")
    preparing.add_argument("megabytes", type=int, nargs="*", default=[6, 600])
    indexing = jobs.add_parser("index")
    indexing.add_argument("hotpot", type=Path, help="a HotpotQA file, whose paragraphs and questions are used")
    indexing.add_argument("counts", type=int, nargs="*", default=[100_000, 1_000_000])
    arguments = parser.parse_args()
    print(f"{hardware()}\n")
    with tempfile.TemporaryDirectory() as name:
        if arguments.job == "predict":
            predict(Path(name), arguments.counts)
        elif arguments.job == "index":
            index(Path(name), arguments.hotpot, arguments.counts)
        else:
            prepare(Path(name), arguments.hotpot, arguments.megabytes)
