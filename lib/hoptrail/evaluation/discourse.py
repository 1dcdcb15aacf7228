"""Link F1 and link-with-relation F1, micro-averaged over links. Links to the root are left out."""

from collections.abc import Hashable, Iterable, Sequence

from hoptrail.evaluation.scorers import match_support
from hoptrail.records import Link

Parsed = tuple[Hashable, Sequence[Link], Sequence[Link]]
"""A dialogue, its predicted links and its gold links."""


def link_scores(parses: Iterable[Parsed]) -> dict[str, float]:
    """From 0 to 100. Each dialogue counts once, with the first of its parses that has any link.

    Empty if no link was predicted, as by a model that does not parse.
    """
    dialogues: dict[Hashable, tuple[Sequence[Link], Sequence[Link]]] = {}
    for dialogue, predicted, gold in parses:
        if gold and not dialogues.get(dialogue, ((),))[0]:
            dialogues[dialogue] = predicted, gold
    scores = {}
    for name, width in (
        (("link_f1", 2), ("link_relation_f1", 3)) if any(predicted for predicted, _ in dialogues.values()) else ()
    ):
        ours, theirs = (
            {(at, *link[:width]) for at, parse in enumerate(dialogues.values()) for link in parse[side]}
            for side in (0, 1)
        )
        scores[name] = 100 * match_support(ours, theirs).f1
    return scores
