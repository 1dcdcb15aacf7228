"""Oracle chains: paths from a question to its answer through a graph of sentences. No supporting fact is read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import Literal

from hoptrail.methods.labels import answer_sentences, is_yes_or_no
from hoptrail.records import Annotation, Example, Fact
from hoptrail.text.terms import STOP, terms_of, title_name, words_of

Criterion = Literal["shortest", "overlap"]
Chain = tuple[Fact, ...]
Name = tuple[str, ...]
LONGEST_CHAIN = 5
COMMON = 5
"""An entity in this many sentences joins none of them."""
_REACH = 8
"""Within a document, sentences further apart than this are not joined."""
_PATHS = 64
"""Kept at each length, which bounds the search."""
_NAME_WORDS = 8
_NUMBERS = frozenset({"CARDINAL", "ORDINAL", "PERCENT", "QUANTITY", "TIME"})


class SentenceGraph:
    def __init__(self, example: Example) -> None:
        self.documents = example.documents
        words: dict[Fact, list[str]] = {}
        titled: dict[Name, list[Fact]] = defaultdict(list)
        entities = set(_names(example.question, example.annotation))
        for index in example.readable:
            document = example.documents[index]
            spans = [(at, start, end) for at, (start, end) in enumerate(document.sentences) if start < end]
            words |= {(index, at): words_of(document.text[start:end]) for at, start, end in spans}
            entities.update(_names(document.text, document.annotation))
            if title := _name(title_name(document.title)):
                titled[title].append((index, spans[0][0]))
        entities.update(titled)
        openings = {name[0] for name in entities}

        def named_in(sentence: Sequence[str]) -> set[Name]:
            """By their words, since a tagger finds a name in one sentence and misses it in the next."""
            starts = (at for at, word in enumerate(sentence) if word in openings)
            return entities.intersection(tuple(sentence[at : at + n + 1]) for at in starts for n in range(_NAME_WORDS))

        self.names = {fact: named_in(sentence) for fact, sentence in words.items()}
        self.terms = {fact: terms_of(sentence) for fact, sentence in words.items()}
        holders: dict[Name, list[Fact]] = defaultdict(list)
        for fact, names in self.names.items():
            for name in names:
                holders[name].append(fact)
        self.holders = {name: facts for name, facts in holders.items() if len(facts) < COMMON}
        for name, facts in titled.items():  # However common a title is, it leads to its document.
            self.holders[name] = self.holders.get(name, []) + facts[:COMMON]
            for fact in facts:
                self.terms[fact] |= terms_of(name)
        self.asked = terms_of(words_of(example.question))
        in_question = named_in(words_of(example.question))
        self.starts = self._holding(in_question) or nlargest(2, words, lambda fact: len(self.asked & self.terms[fact]))
        self.subjects = self._holding(in_question, titled)

    def _holding(self, names: set[Name], holders: dict[Name, list[Fact]] | None = None) -> list[Fact]:
        known = self.holders if holders is None else holders
        return sorted({fact for name in names for fact in known.get(name, ())})

    def neighbours(self, fact: Fact) -> list[Fact]:
        """Those of its document, and those that share an entity with it. The question's subjects are joined too."""
        index, at = fact
        near = [(index, other) for other in range(at - _REACH, at + _REACH + 1) if (index, other) in self.names]
        return sorted({*near, *self._holding(self.names[fact]), *(self.subjects if fact in self.subjects else ())})

    def overlap(self, chain: Chain) -> float:
        """ROUGE-1 F1 against the question, over distinct terms."""
        terms = set[str]().union(*(self.terms[fact] for fact in chain))
        return 2 * len(terms & self.asked) / max(1, len(terms) + len(self.asked))


def oracle_chain(example: Example, criterion: Criterion) -> Chain:
    """Empty if no chain reaches the answer. For "yes" and "no", which no sentence holds, any end will do."""
    closed = is_yes_or_no(example)
    if not (ends := set(answer_sentences(example))) and not closed:
        return ()
    graph = SentenceGraph(example)
    reaching = [chain for chain in _paths(graph, ends) if closed or chain[-1] in ends]
    if example.choices and not reaching:  # WikiHop often links documents by a common noun, which is no entity.
        reaching = [(start, end) for start in graph.starts[:_PATHS] for end in sorted(ends)[:_PATHS]]
    if criterion == "shortest" and not closed:
        return max(reaching, key=lambda chain: (-len(chain), graph.overlap(chain)), default=())
    return max(reaching, key=graph.overlap, default=())


def _paths(graph: SentenceGraph, ends: set[Fact]) -> Iterator[Chain]:
    """Shortest first. Where there are too many, those nearest to an end, then most like the question, go on."""
    distances, frontier = dict.fromkeys(ends, 0), ends
    for distance in range(1, LONGEST_CHAIN):
        frontier = {other for fact in frontier for other in graph.neighbours(fact)} - distances.keys()
        distances |= dict.fromkeys(frontier, distance)

    paths: list[Chain] = [(fact,) for fact in graph.starts]
    for left in reversed(range(LONGEST_CHAIN)):
        paths = [path for path in paths if not ends or distances.get(path[-1], LONGEST_CHAIN) <= left]
        nearest = nlargest(_PATHS // 8, paths, lambda path: -distances.get(path[-1], 0))
        paths = list(dict.fromkeys([*nlargest(_PATHS, paths, graph.overlap), *nearest]))
        yield from paths
        onward = {fact: graph.neighbours(fact) for fact in {path[-1] for path in paths if left}}
        paths = [(*path, fact) for path in paths for fact in onward.get(path[-1], ()) if fact not in path]


def _names(text: str, annotation: Annotation | None) -> Iterator[Name]:
    found = annotation.entities if annotation else ()
    return filter(None, (_name(text[start:end]) for start, end, label in found if label not in _NUMBERS))


def _name(text: str) -> Name:
    words = words_of(text)
    return () if STOP.issuperset(words) else tuple(words[words[0] == "the" :][:_NAME_WORDS])
