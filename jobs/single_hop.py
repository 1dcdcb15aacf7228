"""Writes single-hop questions, which the public multi-hop sets lack, from a labelled HotpotQA file.

FLAN-T5 asks for each record's answer from the one supporting sentence that holds it, so the questions are generated
and model-labelled. The record's other paragraphs stay as distractors, except those that also hold the answer.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

GENERATOR = "google/flan-t5-base"
BATCH = 48


def drafts(records: list[dict[str, Any]]) -> Iterator[tuple[str, dict[str, Any]]]:
    """A prompt, and the record that its question will complete."""
    for record in records:
        answer, paragraphs = record["answer"], dict(record["context"])
        holding = [
            (title, at)
            for title, at in record["supporting_facts"]
            if answer in "".join(paragraphs.get(title, [])[at : at + 1]) and answer not in title
        ]
        if holding and answer not in ("yes", "no"):
            title, at = holding[0]
            context = [[t, s] for t, s in record["context"] if t == title or answer not in t + "".join(s)]
            prompt = f"{title}: {paragraphs[title][at].strip()}\n\nWrite a question whose answer is: {answer}"
            labels = {"answer": answer, "supporting_facts": [[title, at]], "generated_by": GENERATOR}
            yield prompt, {"_id": f"single-{record['_id']}", "context": context, **labels}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hotpot", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--limit", type=int, help="use only the first so many records")
    arguments = parser.parse_args()

    tokenizer = AutoTokenizer.from_pretrained(GENERATOR)
    dtype = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
    generator = AutoModelForSeq2SeqLM.from_pretrained(GENERATOR, dtype=dtype)
    work = sorted(drafts(json.loads(arguments.hotpot.read_bytes())[: arguments.limit]), key=lambda item: len(item[0]))
    lines = []
    for start in range(0, len(work), BATCH):
        prompts, records = zip(*work[start : start + BATCH], strict=True)
        tokens = generator.generate(**tokenizer(list(prompts), padding=True, return_tensors="pt"), max_new_tokens=24)
        for question, record in zip(tokenizer.batch_decode(tokens, skip_special_tokens=True), records, strict=True):
            if question.endswith("?") and record["answer"].lower() not in question.lower():
                lines.append(json.dumps({"question": question, **record}) + "\n")
    arguments.out.parent.mkdir(parents=True, exist_ok=True)
    arguments.out.write_text("".join(lines))
    print(f"{len(lines)} questions in {arguments.out}")


if __name__ == "__main__":
    main()
