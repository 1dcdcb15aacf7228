"""Examples a second of `hoptrail train` and of a plain Hugging Face Trainer, on one reader and the same examples.

Both train the shipped reader's encoder with the same adapters and no dropout, twelve examples a step, in bfloat16 where
the processor has it. Start-up and validation are left out of both.
"""

import argparse
import json
import tempfile
from pathlib import Path
from typing import Any

import hoptrail
import peft
import torch
import transformers
from hoptrail.engine.models import ModelSource
from hoptrail.nn.hub import EncoderSettings
from hoptrail.nn.precision import has_bfloat16
from measure import hardware

BATCH, WORKERS = 12, 2


def ours(records: list[dict[str, Any]], encoder: EncoderSettings, folder: Path) -> float:
    for name, own in (("train", records), ("dev", records[:4])):
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in own))
    job = {
        "method": "frames",  # Without its selection and graph, it is an encoder and a span head.
        "data": {name: str(folder / f"{name}.jsonl") for name in ("train", "dev")},
        "stages": {"answer": {"encoder": encoder.model_dump(), "epochs": 1, "batch_size": BATCH // WORKERS}},
    }
    (folder / "job.yaml").write_text(json.dumps(job | {"output": str(folder / "model"), "workers": WORKERS}))
    course = hoptrail.train(folder / "job.yaml").manifest.training["stages"]["answer"]
    return course["samples"] / course["seconds"]


def theirs(records: list[dict[str, Any]], encoder: EncoderSettings, folder: Path) -> float:
    tokenizer = transformers.AutoTokenizer.from_pretrained(encoder.name)
    model = transformers.AutoModelForQuestionAnswering.from_pretrained(
        encoder.name, hidden_dropout_prob=0, attention_probs_dropout_prob=0
    )
    layers = list(range(encoder.frozen_layers, model.config.num_hidden_layers))
    targets = ["query", "key", "value", "dense"]
    adapters = peft.LoraConfig("QUESTION_ANS", r=encoder.lora_rank, target_modules=targets, layers_to_transform=layers)
    features = []
    for record in records:
        (text,), (answer,) = record["documents"], record["answers"]
        tokens, start = tokenizer(record["question"], text, truncation="only_second"), text.index(answer)
        first, last = (tokens.char_to_token(at, sequence_index=1) or 0 for at in (start, start + len(answer) - 1))
        features.append({**tokens, "start_positions": first, "end_positions": last})
    settings = transformers.TrainingArguments(
        str(folder / "trainer"),
        per_device_train_batch_size=BATCH,
        num_train_epochs=1,
        use_cpu=True,
        bf16=has_bfloat16(torch.device("cpu")),
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
    trainer = transformers.Trainer(
        peft.get_peft_model(model, adapters), settings, train_dataset=features, processing_class=tokenizer
    )
    return trainer.train().metrics["train_samples_per_second"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hotpot", type=Path, help="HotpotQA training questions; their gold paragraphs are read")
    parser.add_argument("--count", type=int, default=360)
    arguments, records = parser.parse_args(), []
    for record in json.loads(arguments.hotpot.read_bytes()):
        gold = {title for title, _ in record["supporting_facts"]}
        text = " ".join("".join(sentences) for title, sentences in record["context"] if title in gold)
        if f" {record['answer']} " in text and record["answer"] not in ("yes", "no") and len(text) < 1_800:
            records.append({"question": record["question"], "documents": [text], "answers": [record["answer"]]})
    encoder = dict(ModelSource.find("multihop-en").manifest.settings.encoders())["answer"]
    with tempfile.TemporaryDirectory() as name:
        rates = [train(records[: arguments.count], encoder, Path(name)) for train in (ours, theirs)]
    print(f"{hardware()}\n\n| | examples/s |\n|---|---|\n| hoptrail | {rates[0]:.1f} |\n| Trainer | {rates[1]:.1f} |")
    print(f"\nhoptrail is {rates[0] / rates[1]:.2f} times as fast.")


if __name__ == "__main__":
    main()
