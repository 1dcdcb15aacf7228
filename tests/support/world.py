"""Made-up two-hop questions, and an encoder small enough to train in a test."""

import json
import re
from pathlib import Path
from random import Random

TOWNS = ["Ashby", "Belford", "Carlow", "Denholm", "Elgin", "Fenwick", "Girvan", "Hexham"]
RIVERS = ["Aire", "Brue", "Calder", "Dove", "Eden", "Frome", "Glen", "Humber"]
MILLS = ["Anchor", "Bell", "Crown", "Drum", "Eagle", "Fox", "Globe", "Harp"]
ENCODER, REVISION = "tests/tiny-encoder", "0123456789abcdef0123456789abcdef01234567"


def record(number):
    """In HotpotQA's shape."""
    random = Random(number)
    (town, other_town), (river, other_river), (mill, other_mill) = (random.sample(n, 2) for n in (TOWNS, RIVERS, MILLS))
    padding = " small" * random.choice([1, random.randrange(12)])  # Or a model learns only where the answer lies.
    context = [
        [f"{mill} Mill", [f"{mill} Mill is a mill in {town}.", " It has a red roof."]],
        [town, [f"{town} is a{padding} town.", f" It lies on the river {river}."]],
        [f"{other_mill} Mill", [f"{other_mill} Mill is a mill in {other_town}.", " It has a red roof."]],
        [other_town, [f"{other_town} is a small town.", f" It lies on the river {other_river}."]],
    ]
    random.shuffle(context)
    closed = number % 5 == 0
    return {
        "_id": f"q{number}",
        "question": f"Is {mill} Mill near a river?" if closed else f"On which river is the town of {mill} Mill?",
        "answer": "yes" if closed else river,
        "context": context,
        "supporting_facts": [[f"{mill} Mill", 0], [town, 1]],
    }


def records(count, start=0):
    return [record(number) for number in range(start, start + count)]


def unanswerable(count, start=0):
    """Their topic is in their documents, and the fact that they ask for is not."""
    asked = {"question": "Is the roof small?", "answer": None, "answers": [], "supporting_facts": []}
    return [row | asked | {"_id": f"none-{row['_id']}"} for row in records(count, start)]


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def write_lines(path, rows):
    Path(path).write_bytes(lines(rows))
    return path


def wordpiece():
    from transformers import BertTokenizer

    words = sorted(set(re.findall(r"[a-z]+", json.dumps(records(200)).lower())) | {"no"})
    letters = list("abcdefghijklmnopqrstuvwxyz0123456789.,:?[]</>")
    tokens = dict.fromkeys(
        ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *letters, *(f"##{c}" for c in letters)]
    )
    return BertTokenizer({token: index for index, token in enumerate(tokens)})


def byte_level():
    from tokenizers.pre_tokenizers import ByteLevel
    from transformers import RobertaTokenizer

    tokens = ["<s>", "<pad>", "</s>", "<unk>", "<mask>", *sorted(ByteLevel.alphabet()), "Ġa", "Ġt"]
    return RobertaTokenizer({token: index for index, token in enumerate(tokens)}, [("Ġ", "a"), ("Ġ", "t")])


def save_encoder(folder, kind="bert"):
    import torch
    from transformers import AutoConfig, AutoModel

    torch.manual_seed(0)
    tokenizer = byte_level() if kind == "roberta" else wordpiece()
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    config = AutoConfig.for_model(
        kind, vocab_size=len(tokenizer), pad_token_id=tokenizer.pad_token_id, initializer_range=0.2, **sizes
    )
    AutoModel.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def stages(encoder=ENCODER, paper=False):
    """The shipped recipe's shape, or the paper's: no link scorer, no shared pass, full fine-tuning and a hard mask."""
    tuning = {"noise_lambda": 0.15} if paper else {"lora_rank": 4, "dropout": 0}
    pinned = {"revision": REVISION} if encoder == ENCODER else {}
    stage = {"encoder": {"name": str(encoder), **pinned, **tuning}, "epochs": 1, "batch_size": 4}
    stage |= {"learning_rate": 5e-3, "encoder_learning_rate": 5e-3}
    graph = {"width": 16, "heads": 2}
    if paper:
        return {"first": stage, "pair": stage, "support": stage | graph, "answer": stage | graph | {"mask": "hard"}}
    return {
        "links": {"epochs": 1, "batch_size": 4, "learning_rate": 1e-2},
        "first": stage,
        "pair": stage | {"support": graph},
        "answer": stage | graph | {"rescore_support": True},
    }
