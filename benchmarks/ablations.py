"""Trains a job file once for each of its method's ablations, and prints the validation scores before any null."""

import argparse
import json
from pathlib import Path
from typing import Any

import hoptrail
from hoptrail.engine.job_file import load_job

ARMS: dict[str, dict[str, dict[str, Any]]] = {
    "multistage": {
        "full": {},
        "hard mask": {"stages.answer.mask": "hard"},
        "input cut to the support": {"stages.answer.mask": "none", "stages.answer.least_support": 0.5},
        "single-level RGCN": {"stages.answer.multi_level": False},
        "no RGCN": {"stages.support.graph_layers": 0, "stages.answer.graph_layers": 0},
        "no cross-attention": {"stages.support.cross_attention": False, "stages.answer.cross_attention": False},
        "no link scorer": {"stages.links": None, "start_stages": ["first", "pair"]},
    },
    "frames": {
        "full": {},
        "no graph": {"stages.answer.reasoning": None},
        "no selection": {"prepare.selection": None},
    },
}
METRICS = ("answer_f1", "support_f1", "joint_f1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", type=Path)
    parser.add_argument("arms", nargs="*", help="by default, all")
    parser.add_argument("--out", type=Path, default=Path("models/ablation"))
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="changes the job in every arm")
    arguments = parser.parse_args()
    arms = ARMS[load_job(arguments.job).method]
    # In one folder, an arm reuses the stages that it does not change.
    shared = [f"output={arguments.out}", "overwrite=true", "keep_checkpoints=true", *arguments.set]
    print(f"| | training seconds | {' | '.join(METRICS)} |\n{'|---' * (len(METRICS) + 2)}|")
    for name in arguments.arms or arms:
        changes = [f"{key}={json.dumps(value)}" for key, value in arms[name].items()]
        stages = hoptrail.train(arguments.job, shared + changes).manifest.training["stages"]
        scores = stages["answer"]["validations"][-1]
        cells = " | ".join(f"{scores[key]:.1f}" if key in scores else "" for key in METRICS)
        print(f"| {name} | {sum(stage['seconds'] for stage in stages.values()):.0f} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
