"""The peer: Haystack's ranker and extractive reader, tuned as far as a careful user gets without training.

usage: peer.py HOTPOT.json PREDICTIONS.json

The ranker takes batches of four and keeps two documents, which the reader reads as one. Both use bfloat16 where the
processor has it, and float32 where emulating it would be slower. Haystack gives no supporting sentences, so they are
taken to be the sentence that holds the answer and the first sentence of each document.
"""

import json
import os
import sys
from pathlib import Path

os.environ |= {"HAYSTACK_TELEMETRY_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}

import torch
from haystack import Document
from haystack_integrations.components.rankers.sentence_transformers import SentenceTransformersSimilarityRanker
from haystack_integrations.components.readers.transformers import TransformersExtractiveReader


def main(questions: Path, out: Path) -> None:
    dtype = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
    ranker = SentenceTransformersSimilarityRanker(
        model="cross-encoder/ms-marco-MiniLM-L6-v2", top_k=2, batch_size=4, model_kwargs={"dtype": dtype}
    )
    reader = TransformersExtractiveReader(
        model="deepset/roberta-base-squad2", no_answer=False, top_k=1, model_kwargs={"dtype": dtype}
    )
    ranker.warm_up()
    reader.warm_up()
    answers, support = {}, {}
    for record in json.loads(questions.read_bytes()):
        question, paragraphs = record["question"], dict(record["context"])
        documents = [Document(content=f"{t}: {''.join(s)}", meta={"title": t}) for t, s in record["context"]]
        best = ranker.run(query=question, documents=documents)["documents"]
        found = reader.run(query=question, documents=[Document(content=" ".join(d.content for d in best))])["answers"]
        answer = answers[record["_id"]] = found[0].data if found else ""
        titles = [document.meta["title"] for document in best]
        holding = [
            (title, at) for title in titles for at, sentence in enumerate(paragraphs[title]) if answer in sentence
        ]
        support[record["_id"]] = sorted({*holding[:1], *((title, 0) for title in titles)})
    out.write_text(json.dumps({"answer": answers, "sp": support}))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
