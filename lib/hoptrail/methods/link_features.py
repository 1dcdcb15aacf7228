"""Cheap lexical features of every pair of documents, for the link scorer.

A document's names are its title and the name that its text opens with, so untitled text links too.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from math import log

import numpy as np
from numpy.typing import NDArray

from hoptrail.records import Document
from hoptrail.text.terms import STOP, proper_terms, subject_name, terms_of, title_name, words_of

Floats = NDArray[np.float32]
FEATURES = 91
MOST_DOCUMENTS = 24
"""More documents than this are first cut down to it, since pairs grow with the square."""

_AUXILIARIES = frozenset({"is", "are", "was", "were", "do", "does", "did", "has", "have", "can"})


def _phrase(words: Sequence[str]) -> str:
    return f" {' '.join(words)} "


class _Name:
    def __init__(self, text: str) -> None:
        words = words_of(text)[:12]
        self.terms = terms_of(words)
        self.phrase = _phrase(words[words[0] == "the" :]) if self.terms else "\0"
        self.ends = terms_of([words[0], words[-1]]) if words else set()


class _Text:
    def __init__(self, document: Document) -> None:
        sentences = [document.text[start:end] for start, end in document.sentences if start < end]
        words = [words_of(sentence) for sentence in sentences]
        self.sentences = [terms_of(sentence) for sentence in words]
        self.title = terms_of(words_of(document.title))
        self.terms = self.title.union(*self.sentences)
        self.document, self.length = document, sum(map(len, words))
        self.phrase = " ".join(map(_phrase, words))
        subject = _Name(subject_name(sentences[0]))
        self.names = (_Name(title_name(document.title)) if self.title else subject, subject)


def term_rows(vocabulary: dict[str, int], sets: Sequence[set[str]]) -> Floats:
    """[sets, vocabulary] 1 where a set holds a term."""
    matrix = np.zeros((len(sets), len(vocabulary)), np.float32)
    for row, terms in zip(matrix, sets, strict=True):
        row[[vocabulary[term] for term in terms & vocabulary.keys()]] = 1
    return matrix


def shares(matrix: Floats) -> Floats:
    return matrix / np.maximum(matrix.sum(-1, keepdims=True), 1e-6)


def pair_features(question: str, documents: Sequence[Document]) -> tuple[list[int], Floats]:
    """The documents worth pairing, and [documents, documents, FEATURES] for going from each one to each other."""
    words = words_of(question)
    asked, texts = terms_of(words), [_Text(document) for document in documents]
    counts = Counter(term for text in texts for term in text.terms)
    weights = [log(1 + len(texts) / (count + 0.5)) for count in range(len(texts) + 1)]

    def weigh(terms: Iterable[str]) -> float:
        return sum(weights[counts.get(term, 0)] for term in sorted(terms))

    kept = list(range(len(texts)))
    if len(texts) > MOST_DOCUMENTS:
        # Half by the question's words, half by the names that the best of those add.
        damping = [(text.length + 100) ** -0.25 for text in texts]
        kept.sort(
            key=lambda i: -weigh(asked & texts[i].terms) * damping[i] - weigh(asked & texts[i].names[0].terms) / 4
        )
        best, rest = kept[: MOST_DOCUMENTS // 2], kept[MOST_DOCUMENTS // 2 :]
        leads = set().union(*(proper_terms(texts[i].document.text) for i in best[:4])) - asked
        rest.sort(key=lambda i: -(weigh(leads & texts[i].names[0].terms) / (weigh(texts[i].names[0].terms) + 1)))
        kept = sorted(best + rest[: MOST_DOCUMENTS // 2])
        return kept, pair_features(question, [documents[i] for i in kept])[1]

    proper = [proper_terms(text.document.text) | text.title for text in texts]
    vocabulary = {
        term: i for i, term in enumerate(sorted(asked.union(*proper, *(n.terms for t in texts for n in t.names))))
    }
    idf = np.array([weights[counts.get(term, 0)] for term in vocabulary], np.float32)

    rows = partial(term_rows, vocabulary)
    held, proper_held = rows([text.terms for text in texts]), rows(proper)
    in_question, question_names = rows([asked, proper_terms(question)])
    sentences = rows([terms for text in texts for terms in text.sentences])
    firsts = np.cumsum([0, *(len(text.sentences) for text in texts[:-1])])
    question_phrase = _phrase(words)
    bigrams = [_phrase(pair) for pair in dict.fromkeys(pairwise(words)) if not STOP.issuperset(pair)]
    bigrams_held = np.array([[bigram in text.phrase for bigram in bigrams] for text in texts], np.float32)

    own: list[np.ndarray] = []  # each [documents]
    directed: list[np.ndarray] = []  # each [from, to]
    mutual: list[np.ndarray] = []  # each symmetric

    # How much of the question a document covers, alone and with another.
    wanted = shares(in_question * idf)
    for matrix, weight in (
        (held, wanted),
        (held, shares(in_question)),
        (held, shares(question_names * idf)),
        (sentences[firsts], wanted),
        (bigrams_held, shares(1 / (1 + bigrams_held.sum(0)))),
    ):
        alone = matrix @ weight
        union = alone[:, None] + alone - (matrix * weight) @ matrix.T
        own += [alone, alone - alone.max()]
        mutual += [union, union - union.max()]
    relevance = sentences @ wanted
    own += [np.maximum.reduceat(relevance, firsts), held @ (wanted * (held.sum(0) == 1))]
    own += [np.log1p([text.length for text in texts]) / 5, np.array([bool(text.title) for text in texts])]

    # Whether the question, or another document, names a document.
    for names in zip(*(text.names for text in texts), strict=True):
        spelled = rows([name.terms for name in names])
        weighted, new = shares(spelled * idf), shares(spelled * idf * (1 - in_question))
        quoted = [name.phrase in question_phrase for name in names]
        longest = [
            found
            and not any(
                q and name.phrase in other.phrase != name.phrase for other, q in zip(names, quoted, strict=True)
            )
            for name, found in zip(names, quoted, strict=True)
        ]
        own += [np.array(quoted), np.array(longest), weighted @ in_question, spelled @ wanted, np.log1p(spelled.sum(1))]
        mentions = np.array([[name.phrase in text.phrase for name in names] for text in texts])
        in_sentence = sentences @ weighted.T
        directed += [
            mentions,
            mentions / np.maximum(mentions.sum(0), 1),
            np.maximum.reduceat(in_sentence, firsts),
            held @ new.T,
            held @ shares(rows([name.ends for name in names])).T,
            np.maximum.reduceat(in_sentence**2 * relevance[:, None], firsts),
        ]
        mutual.append(np.sqrt(weighted) @ np.sqrt(weighted).T)

    # Names that two documents share and the question lacks: likely bridges.
    bridges = proper_held * (1 - in_question)
    unit = np.sqrt(shares(bridges * idf**2))
    mutual += [unit @ unit.T, np.log1p((bridges * (held.sum(0) == 2)) @ bridges.T)]

    cues = [
        bool(_AUXILIARIES.intersection(words[:1])),
        "or" in words,
        "both" in words,
        "and" in words,
        log(len(words) + 1) / 3,
    ]
    n = len(texts)
    single, onward = np.stack(own, -1), np.stack(directed, -1)
    parts = [single[:, None], single[None], onward, onward.transpose(1, 0, 2), np.stack(mutual, -1), np.array(cues)]
    return kept, np.concatenate([np.broadcast_to(p, (n, n, p.shape[-1])) for p in parts], -1, dtype=np.float32)
