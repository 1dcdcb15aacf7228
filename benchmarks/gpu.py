"""Our reader's training step and inference beside a padded Hugging Face loop, both in bfloat16.

The weights are random and the text is made up, so it needs neither Ray nor a download. Lengths vary as those of
HotpotQA's gold pairs do, and neither side's time includes tokenising or decoding.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import torch
import transformers
from hoptrail.methods.frames.answer import AnswerStage
from hoptrail.methods.frames.settings import AnswerSettings
from hoptrail.methods.reader import Sample
from hoptrail.nn.batch import map_by_length
from hoptrail.nn.precision import best_device
from hoptrail.records import Document, Example
from torch.nn.utils.rnn import pad_sequence

LARGE = {"hidden_size": 1024, "num_hidden_layers": 24, "num_attention_heads": 16, "intermediate_size": 4096}
TINY = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
WORDS = [f"w{number}" for number in range(1_000)]
BATCH = 32


def made_up(stage: AnswerStage, count: int) -> list[Sample]:
    random, samples = Random(0), []
    for _ in range(count):
        text = " ".join(random.choices(WORDS, k=min(480, 20 + int(random.lognormvariate(5.15, 0.4)))))
        example = Example(" ".join(random.choices(WORDS, k=18)), (Document(text, sentences=((0, len(text)),)),))
        samples.append(Sample(stage.encoder.layout.read(example, [[0]])[0], [(25, 27)]))
    return samples


def rate(run: Callable[[Sequence[Sample]], object], samples: list[Sample], size: int) -> float:
    """Examples a second, in the second of two passes."""
    for _ in range(2):
        started = time.perf_counter()
        for at in range(0, len(samples), size):
            run(samples[at : at + size])
        if torch.cuda.is_available():
            torch.cuda.synchronize()
    return len(samples) / (time.perf_counter() - started)


def training_rate(model: torch.nn.Module, loss: Callable[[Sequence[Sample]], Any], samples: list[Sample]) -> float:
    optimizer = torch.optim.AdamW(model.train().parameters(), 1e-5, fused=True)

    def step(batch: Sequence[Sample]) -> None:
        loss(batch).backward()
        optimizer.step()
        optimizer.zero_grad()

    return rate(step, samples, BATCH)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1_024)
    parser.add_argument(
        "--tiny", action="store_true", help="a tiny encoder in place of ELECTRA-large, to try it on a CPU"
    )
    arguments, device = parser.parse_args(), best_device()
    sizes = TINY if arguments.tiny else LARGE
    theirs = transformers.ElectraForQuestionAnswering(
        transformers.ElectraConfig(embedding_size=sizes["hidden_size"], **sizes)
    )
    with tempfile.TemporaryDirectory() as folder:
        theirs.save_pretrained(folder)
        vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ":", *WORDS]
        transformers.BertTokenizer({word: at for at, word in enumerate(vocabulary)}).save_pretrained(folder)
        ours = AnswerStage(AnswerSettings(encoder={"name": folder}), None)
    ours, theirs = (model.to(device, torch.bfloat16) for model in (ours, theirs))
    samples = made_up(ours, arguments.count)

    def padded(batch: Sequence[Sample]) -> Any:
        ids = pad_sequence([torch.from_numpy(s.reading.windows[0].ids) for s in batch], batch_first=True).to(device)
        starts, ends = torch.tensor([sample.spans[0] for sample in batch], device=device).T
        return theirs(input_ids=ids, attention_mask=ids > 0, start_positions=starts, end_positions=ends)

    def packed(batch: Sequence[Sample]) -> object:
        readings = [sample.reading for sample in batch]
        return map_by_length(
            lambda group, _: ours.token_scores(group).cpu().split(group.token_counts), readings, device
        )

    rates = {"training": (training_rate(ours, ours, samples), training_rate(theirs, lambda b: padded(b).loss, samples))}
    ours.eval().span.float()
    theirs.eval()
    with torch.no_grad():
        rates["inference"] = (rate(packed, samples, 256), rate(lambda b: padded(b).start_logits.cpu(), samples, BATCH))
    print(torch.cuda.get_device_name() if device.type == "cuda" else "CPU")
    print("\n| examples/s | hoptrail | padded loop | ratio |\n|---|---|---|---|")
    for work, (our, their) in rates.items():
        print(f"| {work} | {our:.0f} | {their:.0f} | {our / their:.2f} |")


if __name__ == "__main__":
    main()
