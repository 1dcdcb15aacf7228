"""Scores a model, with default settings, on the public dev sets and on the conditions that users bring."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import hoptrail

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
FITTED = 300
"""The first so many HotpotQA questions validated the shipped model and fitted its confidence."""


def without_gold(record: dict[str, Any]) -> dict[str, Any]:
    gold = {title for title, _ in record["supporting_facts"]}
    context = [paragraph for paragraph in record["context"] if paragraph[0] not in gold]
    return {"_id": f"absent-{record['_id']}", "question": record["question"], "context": context, "answers": []}


def untitled(record: dict[str, Any]) -> dict[str, Any]:
    documents = ["".join(sentences) for _, sentences in record["context"]]
    return {"id": record["_id"], "question": record["question"], "documents": documents, "answer": record["answer"]}


class Bench:
    def __init__(self, folder: Path, model: str | None) -> None:
        self.folder, self.model = folder, model
        folder.mkdir(parents=True, exist_ok=True)

    def write(self, name: str, records: list[dict[str, Any]]) -> Path:
        (path := self.folder / f"{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
        return path

    def predict(self, name: str, inputs: list[Path], documents: Path | None = None) -> Path:
        corpus = documents and hoptrail.index(documents, self.folder / f"{name}-index").output
        hoptrail.predict(inputs, self.folder / name, self.model, corpus=corpus)
        return self.folder / name

    def show(self, label: str, run: Path, gold: Path | list[dict[str, Any]], scorer: str = "hotpot") -> None:
        scores = hoptrail.evaluate(run, gold if isinstance(gold, Path) else self.write("gold", gold), scorer)
        cells = [f"{scores['questions']:,}", f"{100 * scores['unanswered'] / scores['questions']:.1f}%"]
        for key in ("answer_em", "answer_f1", "support_f1", "joint_f1"):
            cells.append(f"{scores[key]:.1f}" if key in scores else "")
        cells += [f"{scores['calibration_error']:.3f}", f"{scores['confidence_auroc'] or float('nan'):.2f}"]
        print(f"| {label} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hotpot", type=Path, help="HotpotQA dev questions, distractor setting")
    parser.add_argument("musique", type=Path, help="MuSiQue dev questions")
    parser.add_argument("--model")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the runs")
    arguments = parser.parse_args()
    dev = json.loads(arguments.hotpot.read_bytes())
    columns = ["questions", "null", "answer EM", "answer F1", "support F1", "joint F1", "calibration error", "AUROC"]
    print(f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")

    with tempfile.TemporaryDirectory() as name:
        bench = Bench(arguments.keep or Path(name), arguments.model)
        absent = list(map(without_gold, dev))
        run = bench.predict("hotpot", [arguments.hotpot, bench.write("absent", absent)])
        for label, start in (("", 0), (f", after the first {FITTED}", FITTED)):
            bench.show(f"HotpotQA{label}", run, dev[start:])
            bench.show(f"gold documents removed{label}", run, absent[start:])
            bench.show(f"four answerable to one not{label}", run, dev[start:] + absent[start::4])

        bare = bench.write("bare", list(map(untitled, dev)))
        bench.show("HotpotQA as untitled strings", bench.predict("untitled", [bare]), bare)
        paragraphs = {title: "".join(sentences) for record in dev for title, sentences in record["context"]}
        pool = bench.write("pool", [{"title": title, "text": text} for title, text in paragraphs.items()])
        bench.show(f"HotpotQA over {len(paragraphs):,} pooled paragraphs", bench.predict("pooled", [bare], pool), bare)
        bench.show("MuSiQue", bench.predict("musique", [arguments.musique]), arguments.musique, "squad")

        subprocess.run([sys.executable, ROOT / "jobs" / "workplace.py", name], check=True, capture_output=True)
        workplace = list(map(json.loads, Path(name, "test.jsonl").read_text().splitlines()))
        run = bench.predict("workplace", [bench.write("workplace", workplace)])
        bench.show("workplace documents", run, [record for record in workplace if record["answers"]], "squad")
        bench.show("workplace documents, unanswerable", run, [r for r in workplace if not r["answers"]], "squad")
        bench.show("workplace documents, all", run, workplace, "squad")

        sheet, others = EXAMPLES / "company-questions.csv", EXAMPLES / "company-unanswerable.txt"
        run = bench.predict("company", [sheet, others], EXAMPLES / "company")
        bench.show("company documents", run, sheet, "squad")
        gold = [{"question": question, "answers": []} for question in others.read_text().splitlines()]
        bench.show("company documents, unanswerable", run, gold, "squad")


if __name__ == "__main__":
    main()
