"""Checks labelled records, and describes them (Jiang et al. 2024, section 3)."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from hoptrail.formats import dialogue, fields, format_of, squad
from hoptrail.records import Example
from hoptrail.text.questions import question_word
from hoptrail.text.terms import terms_of, words_of

Problem = tuple[str, str]
"""Its kind, and what is wrong."""


class Inspection:
    def __init__(self) -> None:
        self.problems: list[dict[str, str]] = []
        self.counts, self.kinds, self.relations, self.overlap = (Counter[str]() for _ in range(4))
        self.lengths = defaultdict[str, Counter[int]](Counter)
        self.ids: dict[str, str] = {}
        self.seen = set[bytes]()

    def report(self, place: str, kind: str, detail: str) -> None:
        self.problems.append({"place": place, "kind": kind, "detail": detail})

    def add(self, place: str, record: Mapping[str, Any], example: Example) -> None:
        record = fields.lower_keys(record)
        texts = [document.text for document in example.documents]
        digest = hashlib.blake2b(repr(texts).encode(), digest_size=12).digest()
        problems = [*_answer_problems(record, example), *_support_problems(record, example)]
        if example.id is not None and self.ids.setdefault(example.id, place) != place:
            problems.append(("repeated id", f'"{example.id}" is also at {self.ids[example.id]}'))
        if digest not in self.seen:  # The questions about one dialogue or passage all carry it.
            self.seen.add(digest)
            problems += _link_problems(record)
            self.counts.update(
                contexts=1,
                documents=len(texts),
                utterances=sum(len(document.speakers) for document in example.documents),
                links=len(example.links),
            )
            self.relations.update(link.relation for link in example.links if link.relation)
            self.lengths["context"][sum(map(len, texts))] += 1
        for problem in problems:
            self.report(place, *problem)

        labelled = "answerable" if example.answers else "unanswerable" if example.unanswerable else "unlabelled"
        self.counts.update(["questions", labelled])
        self.kinds[question_word(example.question)] += 1
        self.lengths["question"][len(example.question)] += 1
        self.lengths["answer"].update(map(len, example.answers[:1]))
        if texts and (asked := terms_of(words_of(example.question))):
            held = terms_of(words_of(" ".join(f"{d.title} {d.text}" for d in example.documents)))
            fifth = min(4, 5 * len(asked & held) // len(asked))
            self.overlap[f"{20 * fifth}-{20 * fifth + 20}%"] += 1

    def summary(self) -> dict[str, Any]:
        return {
            "problems": self.problems,
            "counts": {"questions": 0, **+self.counts},
            "characters": {name: _spread(lengths) for name, lengths in self.lengths.items() if lengths},
            "question_types": dict(self.kinds.most_common()),
            "overlap": dict(sorted(self.overlap.items())),
            "relations": dict(self.relations.most_common()),
        }


def _spread(lengths: Counter[int]) -> dict[str, float]:
    mean = sum(length * count for length, count in lengths.items()) / lengths.total()
    return {"least": min(lengths), "mean": round(mean, 1), "most": max(lengths)}


def _answer_problems(record: Mapping[str, Any], example: Example) -> Iterator[Problem]:
    texts = [text for document in example.documents for text in (document.text, document.title)]
    if isinstance(context := record.get(squad.KEY), str):  # Offsets refer to it, in the dialogue sets too.
        texts.insert(0, context)
    aliases, absent = set(map(str, record.get("answer_aliases") or ())), set()
    for answer in example.answers if texts else ():
        if example.choices:
            if answer not in example.choices:
                yield "answer not a candidate", f'"{answer}"'
        elif answer.lower() not in ("yes", "no") and answer not in aliases and not any(answer in t for t in texts):
            absent.add(answer)
            cased = any(re.search(re.escape(answer), text, re.IGNORECASE) for text in texts)
            yield "answer not in its text", f'"{answer}"{" is there only in another letter case" * cased}'
    for answer, start in dict.fromkeys(squad.placed_answers(record)) if texts else ():
        if answer not in absent and (start < 0 or not texts[0].startswith(answer, start)):
            yield "wrong offset", f'"{answer}" is at {texts[0].find(answer)}, not at {start}'


def _support_problems(record: Mapping[str, Any], example: Example) -> Iterator[Problem]:
    for name, sentence in fields.named_facts(record):
        if not fields.supporting_facts({"supporting_facts": [(name, sentence)]}, example.documents):
            yield "missing supporting fact", f'sentence {sentence} of "{name}"'


def _link_problems(record: Mapping[str, Any]) -> Iterator[Problem]:
    if format_of(record) is dialogue:
        said = dialogue.utterances(record)
        for link in dialogue.given_links(record):
            if fault := dialogue.fault_of(link, said):
                yield "broken link", f"{link.parent} → {link.child} {fault}"
