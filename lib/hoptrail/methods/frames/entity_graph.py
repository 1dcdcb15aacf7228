"""The entity graph (section 3.2). Its nodes are the nouns and noun phrases of the selected sentences."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from hoptrail.methods.frames.lexicons import Lexicons
from hoptrail.methods.frames.settings import GraphSettings
from hoptrail.records import ROOT, Annotation, Example, Fact, Graph
from hoptrail.text.annotation.annotator import NOUNS

SAME_SENTENCE, SAME_ENTITY, KEY_ENTITY, DEPENDENCY, SIMILAR = range(5)


class Mention(NamedTuple):
    start: int
    end: int
    word: int
    """Its head word."""
    governor: int
    """The word that its head word depends on."""


def entity_graph(
    example: Example, relevance: Mapping[Fact, float], lexicons: Lexicons, settings: GraphSettings
) -> Graph:
    """Each edge is given once, and once more for each further kind that joins the same two nodes."""
    selected = set(example.selection)
    found = [
        (fact, mention)
        for index, document in enumerate(example.documents)
        for mention in _mentions(document.annotation)
        if (fact := (index, document.sentence_at(mention.start))) in selected
    ]
    found = sorted(sorted(found, key=lambda item: -relevance.get(item[0], 0))[: settings.most_entities])
    if not found:
        return Graph([], [], [])
    names = [example.documents[index].text[mention.start : mention.end].lower() for (index, _), mention in found]
    document, sentence, start, end, word, governor = np.array([(*fact, *mention) for fact, mention in found]).T
    counts = Counter(names)
    distinct = list(counts)
    entity = np.array([distinct.index(name) for name in names])

    asked = (example.question[mention.start : mention.end].lower() for mention in _mentions(example.annotation))
    key = np.array(names, object) == max(asked, key=counts.__getitem__, default=None)
    together = (document[:, None] == document) & (sentence[:, None] == sentence)
    # One governs the other, or a word between them governs both, as a verb does its subject and its object.
    governs = governor[:, None] == word
    dependent = governs | governs.T | ((governor[:, None] == governor) & (governor != ROOT))
    alike = (
        lexicons.hownet.similarities(distinct) if lexicons.hownet else lexicons.vectors.similarities(distinct, distinct)
    )
    same = entity[:, None] == entity
    kinds = {
        SAME_SENTENCE: together,
        SAME_ENTITY: same & ~together,
        KEY_ENTITY: key[:, None] | key,
        DEPENDENCY: together & dependent,
        SIMILAR: (alike[entity][:, entity] > settings.similarity) & ~same,
    }
    relations, sources, targets = np.triu(np.stack(list(kinds.values())), 1).nonzero()
    return Graph(sources.tolist(), targets.tolist(), relations.tolist(), np.stack([document, start, end], 1).tolist())


def _mentions(annotation: Annotation | None) -> Iterator[Mention]:
    if annotation is None:
        return
    words = annotation.words
    starting = {word.start: index for index, word in enumerate(words)}
    nouns = {(word.start, word.end) for word in words if word.pos in NOUNS}
    for start, end in sorted(nouns.union(annotation.noun_phrases)):
        first = last = starting[start]
        while words[last].end < end:
            last += 1
        head = next(index for index in range(first, last + 1) if not first <= words[index].head <= last)
        yield Mention(start, end, head, words[head].head)
