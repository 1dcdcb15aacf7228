"""Measures a frames job's sentence selection on dev files, and its word similarities against people's ratings."""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd
from hoptrail.engine import inputs
from hoptrail.engine.job_file import load_job
from hoptrail.formats import parse_raw
from hoptrail.methods.frames.lexicons import load_lexicons
from hoptrail.methods.labels import answer_sentences
from hoptrail.nn.encoder import Encoder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job")
    parser.add_argument("pairs", type=Path, help="two words and a rating on each line")
    parser.add_argument("dev", nargs="*")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    arguments = parser.parse_args()
    job = load_job(arguments.job, arguments.set)

    hownet = load_lexicons(job.preparation.lexicons, job.preparation.selection.frame_distance).hownet
    pairs = [line.split() for line in arguments.pairs.read_text().splitlines() if line.strip()]
    rated = [(hownet.similarity(a, b), float(rating)) for a, b, rating in pairs if a in hownet and b in hownet]
    correlation = pd.DataFrame(rated).corr("spearman")[0][1]
    print(f"HowNet knows {len(rated)} of {len(pairs)} pairs; Spearman's correlation on them is {correlation:.2f}\n")

    prepare = job.preparation.model_copy(update={"graph": None}).start(training=False)
    layout = Encoder(job.settings.answer.encoder).layout
    print("| questions | with the answer in the text | its sentence kept | tokens saved |\n" + "|---" * 4 + "|")
    for source in inputs.find_sources(arguments.dev):
        examples = prepare([parse_raw(raw, "", True) for raw in inputs.records(source.location)])
        holding = [(example, facts) for example in examples if (facts := answer_sentences(example))]
        kept = np.mean([not set(facts).isdisjoint(example.selection) for example, facts in holding])
        costs = [[layout.read(e, [e.readable], only)[0].cost for only in (set(e.selection), None)] for e in examples]
        read, whole = np.sum(costs, 0)
        print(f"| {len(examples):,} | {len(holding):,} | {kept:.1%} | {1 - read / whole:.1%} |", flush=True)


if __name__ == "__main__":
    main()
