"""Times a whole command, and samples the memory of its processes."""

import contextlib
import os
import platform
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import psutil

HOPTRAIL = Path(sys.executable).with_name("hoptrail")
_SAMPLE_SECONDS = 5  # Reading the memory maps of a Ray cluster takes about a tenth of a second of the CPU being timed.


class Measurement(NamedTuple):
    seconds: float
    all_gb: float
    """The peak of all processes together, with shared pages counted once (PSS)."""
    driver_gb: float


def measure(*command: object) -> Measurement:
    started, total, own = time.perf_counter(), 0, 0
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    while True:
        with contextlib.suppress(psutil.Error):
            own = max(own, process.memory_info().rss)
            total = max(total, sum(p.memory_full_info().pss for p in [process, *process.children(recursive=True)]))
        with contextlib.suppress(psutil.TimeoutExpired):
            if process.wait(_SAMPLE_SECONDS):
                sys.exit(f"failed: {command}")
            return Measurement(time.perf_counter() - started, total / 1e9, own / 1e9)


def compare(commands: dict[str, list[object]]) -> None:
    """Runs them one after another, and prints a table."""
    print(f"{hardware()}\n\n| | seconds | peak GB |\n|---|---|---|")
    for label, command in commands.items():
        taken = measure(*command)
        print(f"| {label} | {taken.seconds:.1f} | {taken.all_gb:.1f} |", flush=True)


def hardware() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    name, flags = (
        next(line for line in lines if line.startswith(key)).partition(": ")[2] for key in ("model name", "flags")
    )
    features = [flag for flag in ("avx2", "avx512_vnni", "avx512_bf16", "amx_bf16") if flag in flags.split()]
    return f"{len(os.sched_getaffinity(0))} cores of {name} ({platform.machine()}; {', '.join(features)})"
