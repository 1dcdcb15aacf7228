"""Small recipes of the methods other than multistage, and made-up records that they can learn."""

import json
from random import Random

import pytest
from support import world

SPEAKERS = ["Anchor", "Bell", "Crown", "Drum"]
RELATIONS = ["Answer", "Comment"]


def write_job(folder, recipe, records):
    data = {"train": str(world.write_lines(folder / "train.jsonl", records(40)))}
    data["dev"] = str(world.write_lines(folder / "dev.jsonl", records(10, start=500)))
    (folder / "job.yaml").write_text(json.dumps(recipe | {"data": data, "output": str(folder / "model"), "workers": 2}))
    return folder / "job.yaml"


def spacy():
    pytest.importorskip("en_core_web_sm")
    return {"name": "spacy", "language": "en"}


def _stage(**settings):
    return world.stages()["first"] | settings


def chains(links=True, **extractor):
    stages = {"extractor": _stage(width=16, held_out=0.4, **extractor), "answer": _stage(unanswerable=0.2 * links)}
    if links:
        stages["links"] = world.stages()["links"]
        stages["extractor"] |= {"link_features": True, "documents": 3}
    return {"method": "chains", "prepare": {"annotator": spacy()}, "stages": stages}


def frames(folder, **reasoning):
    (folder / "words.json").write_text(json.dumps({"Natural_features": ["river"], "Locale": ["town", "mill"]}))
    encoder = {"name": world.ENCODER, "revision": world.REVISION}
    lexicons = {"folder": str(folder), "frame_words": "words.json", "embeddings": encoder}
    prepare = {"annotator": spacy(), "lexicons": lexicons, "selection": {}, "graph": {}}
    answer = _stage(reasoning={"width": 16, **reasoning}, excerpt=200, unanswerable=0.2, distractors=0.2)
    return {"method": "frames", "prepare": prepare, "stages": {"answer": answer}}


def dialogue(**settings):
    answer = _stage(
        width=32, relations=RELATIONS, link_features=True, pool_utterances=True, graph_layers=1, without_question=0.3
    )
    return {"method": "dialogue", "stages": {"answer": answer | settings}}


def chat(number):
    """In Molweni's shape. A river answers the question about a town, wherever a remark comes between them."""
    random = Random(number)
    asker, knower, other = random.sample(SPEAKERS, 3)
    town, river = random.choice(world.TOWNS), random.choice(world.RIVERS)
    between = random.randrange(3)
    turns = [
        (asker, f"Which river is near {town}?"),
        *[(other, "It has a red roof.")] * between,
        (knower, f"The {river}."),
    ]
    links = [{"x": at, "y": at + 1, "type": "Comment"} for at in range(between)]
    return {
        "id": f"c{number}",
        "question": "Which mill?" if number % 5 == 0 else f"On which river is {town}?",
        "answers": [] if number % 5 == 0 else [{"text": river}],
        "edus": [{"speaker": speaker, "text": text} for speaker, text in turns],
        "relations": [*links, {"x": 0, "y": between + 1, "type": "Answer"}],
    }


def chats(count, start=0):
    return [chat(number) for number in range(start, start + count)]
