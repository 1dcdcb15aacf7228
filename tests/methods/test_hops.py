"""A trail is as long as its question needs."""

from random import Random

import hoptrail
import pytest
from hoptrail.methods.multistage.sentences import worth_reading
from support import world
from support.plain_training import train_model


def record(number):
    random, hops = Random(number), number % 3 + 1
    mill, town, river, other = map(random.choice, (world.MILLS, world.TOWNS, world.RIVERS[:4], world.RIVERS[4:]))
    chain = [
        (f"{mill} Mill", f"{mill} Mill is a mill in {town}.", f"In which town is {mill} Mill?", town),
        (town, f"{town} lies on the river {river}.", f"On which river is the town of {mill} Mill?", river),
        (river, f"The {river} is near the {other}.", f"Which is near the river of the town of {mill} Mill?", other),
    ]
    context = [[title, [text]] for title, text, _, _ in chain] + [
        ["Red", ["It has a red roof."]],
        ["Small", ["A roof."]],
    ]
    random.shuffle(context)
    facts = [[title, 0] for title, *_ in chain[:hops]]
    return {"question": chain[hops - 1][2], "answer": chain[hops - 1][3], "context": context, "supporting_facts": facts}


@pytest.fixture(scope="module")
def hopping(encoder, tmp_path_factory):
    stages = world.stages(encoder, paper=True) | {"links": world.stages()["links"], "support": None}
    stages["pair"] = stages["pair"] | {"support": {"width": 16, "heads": 2}, "most_documents": 4}
    stages["answer"] |= {"mask": "soft", "distractors": 0.2}
    train_model(folder := tmp_path_factory.mktemp("model"), stages, list(map(record, range(150))), steps=350)
    return hoptrail.load(folder, precision="float32")


@pytest.mark.parametrize("hops", [1, 2, 3])
def test_the_trail_holds_one_document_for_each_hop_in_order(hopping, hops):
    records = [record(number) for number in range(300 + hops - 1, 330, 3)]
    found = [(p.answer, [[step.title, step.sentence] for step in p.evidence]) for p in hopping.answer_batch(records)]
    assert sum(got == (r["answer"], r["supporting_facts"]) for got, r in zip(found, records, strict=True)) >= 9


@pytest.mark.parametrize(
    ("scores", "read"),
    [
        ({(0, 0): 2, (0, 1): -3, (0, 2): -5, (1, 0): -8, (1, 1): -7}, {(0, 0), (0, 1), (1, 1)}),
        ({(0, 0): -3, (0, 1): -5, (0, 2): -8}, {(0, 0), (0, 1)}),
    ],
)
def test_unlikely_sentences_are_skipped_only_beside_much_likelier_ones(scores, read):
    assert worth_reading(scores, 0.02) == read
