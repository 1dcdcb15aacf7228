from dataclasses import replace
from itertools import permutations
from random import Random

import hoptrail
import pytest
import torch
from hoptrail.methods.chains.oracle import oracle_chain
from hoptrail.methods.chains.pointer import STOP, Candidates, Pointer
from hoptrail.methods.chains.settings import ExtractorSettings
from hoptrail.records import Annotation, Document, Entity, Example
from hoptrail.text.sentences import split_sentences
from hoptrail.text.terms import mentions
from support import recipes, world
from support.plain_training import examples, train_model

NAMES = ["Fox Mill", "Elgin", "Dove", "Moray", "Ashby"]


def example(question, answer, *texts):
    def found(text):
        return Annotation((), tuple(Entity(*at, "GPE") for name in NAMES for at in mentions(name, text)), ())

    documents = tuple(Document(text, sentences=split_sentences(text), annotation=found(text)) for text in texts)
    return Example(question, documents, answers=(answer,), annotation=found(question))


def test_an_oracle_chain_follows_shared_entities_and_paragraphs():
    texts = ["Ashby is near the Aire.", "Elgin is a town. It lies on the Dove.", "Fox Mill stands in Elgin."]
    assert oracle_chain(example("Where is Fox Mill?", "Dove", *texts), "shortest") == ((2, 0), (1, 0), (1, 1))


def test_overlap_prefers_the_chain_that_says_more_of_the_question():
    question = "Which river turns the old wheel of Fox Mill?"
    longer = example(question, "Dove", "Fox Mill is red. A river turns its old wheel. That is the Dove.")
    assert oracle_chain(longer, "shortest") == ((0, 0), (0, 2))
    assert oracle_chain(longer, "overlap") == ((0, 0), (0, 1), (0, 2))


@pytest.mark.parametrize(("others", "chain"), [(2, ((0, 0), (1, 0))), (3, ())])
def test_an_entity_in_five_sentences_joins_none(others, chain):
    texts = ["Fox Mill is in Moray.", "Moray has the Dove.", *["Moray is wet."] * others]
    assert oracle_chain(example("Which river is by Fox Mill?", "Dove", *texts), "shortest") == chain


def test_among_candidates_a_question_that_no_entity_links_to_its_answer_still_has_a_chain():
    given = example("instance_of fox mill", "building", "A mill is a building.", "Fox Mill is a mill.")
    assert oracle_chain(given, "overlap") == ()
    assert oracle_chain(replace(given, choices=("building", "river")), "overlap") == ((1, 0), (0, 0))


def test_no_chain_is_longer_than_five_and_the_search_is_bounded():
    def chain(sentences):
        return oracle_chain(
            example("Fox Mill?", "Dove", f"Fox Mill is old. {'It is red. ' * sentences}See the Dove."), "overlap"
        )

    assert len(chain(31)) == 5
    assert chain(32) == chain(2_000) == ()


def test_supporting_facts_are_never_read():
    recipe, records = recipes.chains(), world.records(8)
    wrong = [record | {"supporting_facts": [[0, 1]]} for record in records]
    bare = [record | {"supporting_facts": None} for record in records]
    first, *others = (examples(given, "chains", recipe["prepare"]) for given in (records, wrong, bare))
    assert others == [first, first]
    assert all(item.supporting_facts for item in first)


@pytest.mark.parametrize("seed", range(4))
def test_beam_search_equals_exhaustive_search(seed):
    torch.manual_seed(seed)
    sizes, longest, pointer = [4, 2, 1], 3, Pointer(8, 3).requires_grad_(False)
    real = torch.arange(5) <= torch.tensor(sizes)[:, None]
    given = Candidates(torch.randn(3, 8), 3 * torch.randn(3, 5, 8), real, torch.randn(3, 5, 5, 3))
    for row, (size, found) in enumerate(zip(sizes, pointer.search(given, 40, longest), strict=True)):
        own = Candidates(*(part[row : row + 1] for part in given))
        chains = [chain for length in (1, 2, 3) for chain in permutations(range(1, size + 1), length)]
        scores = {c: float(pointer.log_probability(own, torch.tensor([[*c, STOP, STOP][:longest]]))) for c in chains}
        assert [path.places for path in found] == sorted(scores, key=scores.get, reverse=True)
        assert [path.log_probability for path in found] == pytest.approx(sorted(scores.values())[::-1], abs=1e-4)
        assert torch.tensor(list(scores.values())).exp().sum() == pytest.approx(1, abs=1e-4)


def test_the_reader_trains_on_no_chain_that_the_extractor_trained_on(encoder, tmp_path):
    recipe = recipes.chains(links=False)
    stages = train_model(tmp_path, records=world.records(20), steps=1, **recipe)
    data = examples(world.records(40), "chains", recipe["prepare"])
    read = {s.reading.example.id for s in stages["answer"].samples(data, [stages["extractor"].eval()], Random(0))}
    extracted = {item.id for item in filter(ExtractorSettings(**recipe["stages"]["extractor"]).trains_on, data)}
    assert read
    assert extracted
    assert read.isdisjoint(extracted)


def wikihop(number):
    record = world.record(5 * number + 1)
    supports = ["".join(sentences) for _, sentences in record["context"]]
    query = f"river {record['supporting_facts'][0][0].lower()}"
    candidates = [river.lower() for river in world.RIVERS]
    return {
        "id": f"w{number}",
        "query": query,
        "supports": supports,
        "candidates": candidates,
        "answer": record["answer"].lower(),
    }


def test_wikihop_questions_are_fitted_and_answered_with_a_candidate(encoder, tmp_path):
    recipe, records = recipes.chains(), [wikihop(number) for number in range(10)]
    recipe["stages"]["extractor"]["held_out"] = recipe["stages"]["answer"]["unanswerable"] = 0
    train_model(tmp_path, records=records, steps=60, **recipe)
    predictions = hoptrail.load(tmp_path, precision="float32").answer_batch(records)
    assert [(p.answer, p.answer_type, p.start) for p in predictions] == [(r["answer"], "choice", None) for r in records]
    assert all(p.answer in p.evidence[-1].text.lower() for p in predictions)
