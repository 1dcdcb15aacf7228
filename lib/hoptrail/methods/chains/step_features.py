"""Lexical features of the step from one sentence to another, which sentence vectors are slow to learn."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import numpy as np

from hoptrail.methods.link_features import Floats, shares, term_rows
from hoptrail.methods.trail import Route
from hoptrail.records import Example, Fact
from hoptrail.text.terms import proper_terms, subject_name, terms_of, title_name, words_of

FEATURES = 26


def step_features(example: Example, facts: Sequence[Fact], links: Sequence[Route]) -> Floats:
    """[from, to, FEATURES]. The question stands at place 0, before the sentences."""
    documents = example.documents
    texts = [example.question, *(documents[d].text[slice(*documents[d].sentences[s])] for d, s in facts)]
    owners, numbers = np.array([(-1, -1), *facts]).T
    subjects = {d: title_name(documents[d].title) or subject_name(documents[d].text) for d, _ in facts}
    names = [set[str](), *(terms_of(words_of(subjects[d])) for d, _ in facts)]
    terms = [terms_of(words_of(text)) for text in texts]
    counts = Counter(term for own in terms[1:] for term in own)
    vocabulary = {term: at for at, term in enumerate(sorted(set[str]().union(*terms, *names)))}
    rarity = np.array([np.log(1 + len(facts) / (counts[term] + 0.5)) for term in vocabulary], np.float32)

    rows = partial(term_rows, vocabulary)
    held, named, proper = rows(terms), rows(names), rows(list(map(proper_terms, texts)))
    wanted, covered = shares(held[0] * rarity), np.maximum(held, named)
    mentions = held @ shares(named * rarity).T
    bridges = proper * (1 - held[0])
    same = owners[:, None] == owners

    paired = np.zeros((len(documents) + 1,) * 2, np.float32)
    for link in links:
        paired[link.documents[0], link.documents[-1]] = paired[link.documents[-1], link.documents[0]] = np.exp(
            link.score
        )
    likely, together = paired.sum(1)[owners], paired[owners][:, owners]

    own = [owners < 0, numbers == 0, covered @ wanted, mentions[0], likely, np.log(likely + 1e-4) / 4]
    own += [np.log1p(held.sum(1)) / 3, (mentions * ~same * together).max(1)]
    mutual = [same, same & (numbers[:, None] + 1 == numbers), together, np.log(together + 1e-4) / 4]
    mutual += [mentions * ~same, mentions.T * ~same, ((1 - covered) * wanted) @ covered.T]
    mutual += [np.log1p((bridges * rarity) @ bridges.T) / 2, (bridges @ shares(named * rarity).T) * ~same]
    mutual += [np.outer(mentions[0], mentions[0]) * ~same]
    single = np.stack(own, -1)
    parts = [single[:, None], single[None], np.stack(mutual, -1)]
    return np.concatenate([np.broadcast_to(p, (*same.shape, p.shape[-1])) for p in parts], -1, dtype=np.float32)
