"""Links and relations between utterances, from the vectors of their separators (eq. 3-7).

Each utterance has `1 + reach` candidate parents: the root, then the utterances before it, nearest first.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hoptrail.methods.dialogue.settings import AnswerSettings
from hoptrail.nn.batch import Batch
from hoptrail.nn.pooling import pool
from hoptrail.nn.spans import CLOSED
from hoptrail.records import Link
from hoptrail.text.terms import mentions
from hoptrail.text.windows import NOWHERE, Reading

_FEATURES = 4


class Parse(NamedTuple):
    parents: Tensor  # [utterances, candidates]
    relations: Tensor | None  # [utterances, candidates, types]


class DiscourseParser(nn.Module):
    def __init__(self, hidden: int, settings: AnswerSettings) -> None:
        super().__init__()
        self.settings, width = settings, settings.width
        self.projection = nn.Sequential(nn.Linear(hidden, width), nn.LayerNorm(width))
        self.pooled = nn.Linear(hidden, width, bias=False) if settings.pool_utterances else None
        if self.pooled:  # So that it can be added to a trained parser.
            nn.init.zeros_(self.pooled.weight)
        self.root = nn.Parameter(torch.zeros(width))
        self.pair = nn.Linear(4 * width, width)
        self.distance = nn.Parameter(torch.zeros(1 + settings.reach, width)) if settings.link_features else None
        self.features = nn.Linear(_FEATURES, width, bias=False) if settings.link_features else None
        self.link = nn.Linear(width, 1, bias=False)
        self.relation = nn.Linear(width, len(settings.relations)) if settings.losses.relation else None

    def forward(self, tokens: Tensor, batch: Batch) -> Parse:  # [tokens, hidden]
        own, back = (
            self.projection(separators(tokens, batch)),
            torch.arange(1 + self.settings.reach, device=batch.device),
        )
        if self.pooled:
            said = batch.in_sentence
            own = own + self.pooled(pool(tokens[said], utterance_of(batch)[said], len(own), "mean"))
        before = own[(torch.arange(len(own), device=own.device)[:, None] - back[1:]).clamp(min=0)]
        other = torch.cat([self.root.expand(len(own), 1, -1), before], 1)
        child = own[:, None].expand_as(other)
        pairs = self.pair(torch.cat([child, other, child - other, child * other], -1))
        if self.features:
            features = batch.join([_speaker_features(reading, len(back)) for reading in batch.readings])
            pairs = pairs + self.distance + self.features(features.to(pairs.dtype))
        pairs = F.gelu(pairs)
        beyond = back > batch.join([_places(reading) for reading in batch.readings])[:, None]
        return Parse(
            self.link(pairs)[..., 0].float() + beyond * CLOSED, self.relation(pairs).float() if self.relation else None
        )

    def loss(self, parse: Parse, batch: Batch) -> Tensor:
        """Every gold parent counts. An utterance without one belongs to the root."""
        settings, rows, first = self.settings, [], 0
        for reading in batch.readings:
            places = {sentence: at for at, (index, sentence) in enumerate(reading.facts) if index == 0}
            links = [link for link in reading.example.links if link.parent in places and link.child in places]
            for link in links:
                if 0 < (back := places[link.child] - places[link.parent]) <= settings.reach:
                    known = settings.relations.index(link.relation) if link.relation in settings.relations else -1
                    rows.append((first + places[link.child], back, known))
            children = {link.child for link in links}
            rows += [(first + at, 0, -1) for sentence, at in places.items() if links and sentence not in children]
            first += len(reading.facts)
        child, back, relation = batch.join([np.array(rows, np.int64).reshape(-1, 3)]).T
        total = -settings.losses.link * parse.parents.log_softmax(-1)[child, back].sum()
        if parse.relations is not None:
            chosen = parse.relations[child, back]
            total = total + settings.losses.relation * F.cross_entropy(
                chosen, relation, ignore_index=-1, reduction="sum"
            )
        return total / max(1, len(rows))

    def links(self, parse: Parse, batch: Batch) -> list[tuple[Link, ...]]:
        """For readings of one document each. Links to the root are left out."""
        backs, types = parse.parents.argmax(-1), list[str | None]()
        if parse.relations is not None:
            best = parse.relations[torch.arange(len(backs)), backs].argmax(-1)
            types = [self.settings.relations[kind] for kind in best.tolist()]
        found = iter(zip(backs.tolist(), types or [None] * len(backs), strict=True))
        return [
            tuple(
                Link(reading.facts[at - back][1], child, relation)
                for at, ((_, child), (back, relation)) in enumerate(zip(reading.facts, found, strict=False))
                if back
            )
            for reading in batch.readings
        ]


def separators(tokens: Tensor, batch: Batch) -> Tensor:  # [tokens, hidden] to [utterances, hidden]
    marks = [(reading.tokens["node"] > 0) & (reading.tokens["segment"] == NOWHERE) for reading in batch.readings]
    return tokens[batch.join(marks)]


def utterance_of(batch: Batch) -> Tensor:
    """[tokens] counted through the batch. It means nothing for a token of the question."""
    return (batch.token_nodes - batch.token_readings - 1).clamp(min=0)


def _places(reading: Reading) -> np.ndarray:
    """How many utterances of its document come before each."""
    documents = np.array([index for index, _ in reading.facts], np.int64)
    return np.arange(len(documents)) - np.searchsorted(documents, documents)


def _speaker_features(reading: Reading, candidates: int) -> np.ndarray:
    documents = reading.example.documents
    speakers: Sequence[str] = [documents[index].speakers[at] for index, at in reading.facts]
    texts = [documents[d].text[slice(*documents[d].sentences[at])] for d, at in reading.facts]
    features = np.zeros((len(speakers), candidates, _FEATURES), np.float32)

    def names(at: int, speaker: str) -> bool:
        return bool(speaker) and speaker != speakers[at] and speaker in texts[at] and bool(mentions(speaker, texts[at]))

    for child, speaker in enumerate(speakers):
        heard = set()
        for back in range(1, min(child + 1, candidates)):
            other = speakers[child - back]
            features[child, back] = (
                other == speaker,
                other not in heard,
                names(child, other),
                names(child - back, speaker),
            )
            heard.add(other)
    return features
