"""What reduced precision, batching and Ray each cost, and how much of the processor's matrix speed is used."""

import argparse
import gc
import json
import multiprocessing
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import hoptrail
import numpy as np
import torch
from hoptrail.nn.int8 import Matrix
from hoptrail.nn.precision import has_bfloat16
from measure import HOPTRAIL, hardware, measure

WARM_UP, GROUP = 100, 10


def precisions(dev: Path, folder: Path) -> None:
    print("| precision | seconds | answer F1 | support F1 | joint F1 |\n" + "|---" * 5 + "|")
    for precision in ("int8", *["bfloat16"] * has_bfloat16(torch.device("cpu")), "float32"):
        taken = measure(HOPTRAIL, "predict", dev, "--out", folder / precision, "--precision", precision)
        scores = hoptrail.evaluate(folder / precision, dev)
        cells = " | ".join(f"{scores[f'{key}_f1']:.1f}" for key in ("answer", "support", "joint"))
        print(f"| {precision} | {taken.seconds:.0f} | {cells} |", flush=True)
    batched, model = {p.id: p.answer for p in hoptrail.read_predictions(folder / "int8")}, hoptrail.load()
    alone = [model.answer_batch([record])[0] for record in reversed(json.loads(dev.read_bytes()))]
    same = sum(batched[prediction.id] == prediction.answer for prediction in alone)
    print(f"\nAsked one at a time in reverse order, {same} of {len(alone)} questions get the same answer.")


def bare_loop(records: list[Any], start: Any) -> tuple[float, float, float]:
    """On one thread, beside the others: its seconds, its encoders' matrix operations, and the most done in a second."""
    torch.set_num_threads(1)
    model, operations = hoptrail.load("multihop-en"), []
    model.answer_batch(records[:GROUP])
    gc.freeze()
    for encoder in filter(None, (stage.own_encoder for stage in model.stages)):
        config = encoder.model.config
        each = 4 * config.num_hidden_layers * config.hidden_size * (2 * config.hidden_size + config.intermediate_size)
        encoder.register_forward_hook(
            lambda _, inputs, __, each=each: operations.append(each * sum(r.cost for r in inputs[0].readings))
        )
    start.wait()
    started = time.perf_counter()
    for at in range(0, len(records), GROUP):
        model.answer_batch(records[at : at + GROUP])
    taken = time.perf_counter() - started

    matrix, rows = Matrix(torch.randn(3072, 768)), np.ones((1024, 768), np.uint8)
    start.wait()
    started = time.perf_counter()
    for _ in range(400):
        matrix.multiply(rows, rows[:, 0])
    return taken, sum(operations), 400 * 2 * rows.size * 3072 / (time.perf_counter() - started)


def overhead(records: list[Any], folder: Path) -> None:
    """Steady state is the time that a long run takes beyond a short one."""
    cores, seconds = len(os.sched_getaffinity(0)), []
    for count in (WARM_UP, len(records)):
        (source := folder / f"{count}.json").write_text(json.dumps(records[:count]))
        started = time.perf_counter()  # `measure` would charge the job for having its memory sampled.
        subprocess.run([HOPTRAIL, "predict", source, "--out", folder / f"run-{count}"], check=True, capture_output=True)
        seconds.append(time.perf_counter() - started)
    context, rest = multiprocessing.get_context("spawn"), records[WARM_UP:]
    with context.Manager() as manager, context.Pool(cores) as pool:
        start = manager.Barrier(cores)
        taken, operations, ceilings = zip(
            *pool.starmap(bare_loop, [(rest[n::cores], start) for n in range(cores)]), strict=True
        )
    job, bare = seconds[1] - seconds[0], np.mean(taken)
    print(
        f"\n{len(rest):,} questions add {job:.1f} s to `predict`; a bare loop takes {bare:.1f} s: {job / bare - 1:+.0%}"
    )
    reached, ceiling = sum(operations) / job / 1e9, sum(ceilings) / 1e9
    print(f"`predict` does {reached:,.0f} int8 GOP/s, {reached / ceiling:.0%} of the ceiling of {ceiling:,.0f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dev", type=Path, help="labelled HotpotQA questions")
    parser.add_argument("more", type=Path, help="HotpotQA questions for timing alone")
    parser.add_argument("--count", type=int, default=1_600)
    arguments = parser.parse_args()
    print(f"{hardware()}\n")
    with tempfile.TemporaryDirectory() as name:
        precisions(arguments.dev, Path(name))
        overhead(json.loads(arguments.more.read_bytes())[: arguments.count], Path(name))


if __name__ == "__main__":
    main()
