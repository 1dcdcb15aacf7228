"""Groups items under a budget."""

from collections.abc import Iterator, Sequence


def fill(costs: Sequence[int], budget: int) -> Iterator[slice]:
    """Consecutive groups that each stay within the budget, or hold a single item."""
    start = total = 0
    for index, cost in enumerate(costs):
        if total + cost > budget and index > start:
            yield slice(start, index)
            start, total = index, 0
        total += cost
    if costs:
        yield slice(start, len(costs))
