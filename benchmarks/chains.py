"""Scores the chains of models against HotpotQA's answers and supporting facts, which none of them trained on."""

import argparse
import json
from pathlib import Path
from statistics import fmean

import hoptrail
from hoptrail.evaluation.scorers import match_support
from hoptrail.formats import parse_record
from hoptrail.methods.labels import answer_sentences, is_yes_or_no
from hoptrail.methods.stage import follow
from hoptrail.methods.trail import Trail


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hotpot", type=Path, help="HotpotQA dev questions, distractor setting")
    parser.add_argument("models", nargs="+")
    arguments = parser.parse_args()
    examples = [parse_record(record, None, 0, True) for record in json.loads(arguments.hotpot.read_bytes())]
    print("| oracle | extraction | chains | sentences | answer found | support F1 |\n" + "|---" * 6 + "|")
    for name in arguments.models:
        model = hoptrail.load(name)
        trails = follow(model.stages[:-1], [Trail(example.unlabelled()) for example in examples])
        order = "ordered" if model.manifest.settings.extractor.ordered else "unordered"
        for count in (1, 5):
            chosen = [{fact for chain in trail.chains[:count] for fact in chain} for trail in trails]
            pairs = list(zip(examples, chosen, strict=True))
            found = fmean(not facts.isdisjoint(answer_sentences(e)) for e, facts in pairs if not is_yes_or_no(e))
            support = fmean(match_support(facts, set(e.supporting_facts)).f1 for e, facts in pairs)
            figures = f"{fmean(map(len, chosen)):.1f} | {100 * found:.1f} | {100 * support:.1f}"
            print(f"| {model.manifest.prepare['oracle']} | {order} | top {count} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
