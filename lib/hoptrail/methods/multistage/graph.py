"""The sentence graph (section 2.2.1). Node 0 is the question, and the sentences follow, document by document."""

from dataclasses import replace

from hoptrail.methods.settings import Preparation, Preparer
from hoptrail.records import Example, Graph
from hoptrail.text.annotation.memory import Memory

SAME_DOCUMENT, QUESTION = RELATIONS = (0, 1)
REACH = 16
"""Sentences further apart than this are not joined. A paragraph is fully connected, and a book's graph stays linear."""


class SentenceGraphs(Preparation):
    def start(self, training: bool, memory: Memory | None = None, gpu: bool = False) -> Preparer:
        return lambda examples: list(map(add_graph, examples))


def add_graph(example: Example) -> Example:
    if example.graph is not None:
        return example
    edges, first = [], 1
    for document in example.documents:
        nodes = [first + number for number, (start, end) in enumerate(document.sentences) if start < end]
        for place, node in enumerate(nodes):
            near = nodes[max(0, place - REACH) : place + REACH + 1]
            edges += [(other, node, SAME_DOCUMENT) for other in near if other != node]
        if nodes:
            edges += [(0, nodes[0], QUESTION), (nodes[0], 0, QUESTION)]
        first += len(document.sentences)
    sources, targets, relations = ([edge[column] for edge in edges] for column in range(3))
    return replace(example, graph=Graph(sources, targets, relations))
