"""What reduced precision, batching and Ray each cost, and how much of the processor's matrix speed is used."""

import argparse
import contextlib
import gc
import json
import multiprocessing
import os
import sys
import tempfile
import time
from pathlib import Path
from signal import SIGCONT, SIGSTOP
from subprocess import DEVNULL
from typing import Any

import hoptrail
import numpy as np
import psutil
import pyarrow.parquet as pq
import torch
from hoptrail.nn.int8 import Matrix, round_matrix
from hoptrail.nn.precision import has_bfloat16
from measure import HOPTRAIL, hardware, measure

GROUP, TURN = 10, 2.0
"""Questions in each call of the bare loop, and seconds in each turn."""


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
    """On one thread, beside the others: its CPU seconds, its matrix operations, and the most done in a second."""
    torch.set_num_threads(1)
    model, operations = hoptrail.load("multihop-en"), []
    model.answer_batch(records[:GROUP])
    gc.freeze()
    for encoder in filter(None, (stage.own_encoder for stage in model.stages)):
        matrices = [m for layer in encoder.model.layers for m in (layer.project, layer.mix, layer.up, layer.down)]
        each = sum(2 * matrix.packed.numel() for matrix in matrices)
        encoder.register_forward_hook(
            lambda _, inputs, __, each=each: operations.append(each * sum(r.cost for r in inputs[0].readings))
        )
    start.wait()
    started = time.process_time()
    for at in range(0, len(records), GROUP):
        model.answer_batch(records[at : at + GROUP])
    taken = time.process_time() - started

    matrix, rows = Matrix(round_matrix(torch.randn(3072, 768))), np.ones((1024, 768), np.uint8)
    start.wait()
    started = time.process_time()
    for _ in range(400):
        matrix.multiply(rows, rows[:, 0])
    return taken, sum(operations), 400 * 2 * rows.size * 3072 / (time.process_time() - started)


def send(number: int, processes: list[psutil.Process]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def take_turns(source: Path, out: Path, loops: list[psutil.Process]) -> np.ndarray:
    """Runs `predict` and the loops by turns, so that a machine's changes of speed fall on both.

    Returns the job's own seconds and the rows that it had written, after each of its turns.
    """
    send(SIGSTOP, loops)
    job, seconds, marks = psutil.Popen([HOPTRAIL, "predict", source, "--out", out], stdout=DEVNULL), 0.0, []
    cluster, started = [], time.perf_counter()
    try:
        time.sleep(TURN)
        while job.poll() is None:
            send(SIGSTOP, cluster := [job, *job.children(recursive=True)])
            seconds += time.perf_counter() - started
            marks.append((seconds, sum(pq.read_metadata(part).num_rows for part in out.glob("predictions/*.parquet"))))
            send(SIGCONT, loops)
            time.sleep(TURN)
            send(SIGSTOP, loops)
            send(SIGCONT, cluster)
            started = time.perf_counter()
            time.sleep(TURN)
    finally:
        send(SIGCONT, cluster + loops)
    if job.returncode:
        sys.exit("predict failed")
    return np.array(marks)


def overhead(records: list[Any], folder: Path) -> None:
    """Steady state is the rate at which rows are written, without the first and the last tenth."""
    (source := folder / "questions.json").write_text(json.dumps(records))
    cores, edge, context = len(os.sched_getaffinity(0)), len(records) // 10, multiprocessing.get_context("spawn")
    middle = records[edge:-edge]
    with context.Manager() as manager, context.Pool(cores) as pool:
        start = manager.Barrier(cores)
        results = pool.starmap_async(bare_loop, [(middle[n::cores], start) for n in range(cores)])
        marks = take_turns(source, folder / "run", [psutil.Process(p.pid) for p in multiprocessing.active_children()])
        taken, operations, ceilings = zip(*results.get(), strict=True)
    seconds, rows = marks[(edge <= marks[:, 1]) & (marks[:, 1] <= len(records) - edge)].T
    job, bare = len(middle) / np.polyfit(seconds, rows, 1)[0], np.mean(taken)
    print(
        f"\n{len(middle):,} questions take `predict` {job:.1f} s, and a bare loop {bare:.1f} s: {job / bare - 1:+.0%}"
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
