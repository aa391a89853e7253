"""Cuts a text into runs, so that passages, ambiguities and notes can overlap freely."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

Layer = tuple[tuple[int, int], str, str]
"""A span, the kind of thing that covers it, and that thing's id."""


@dataclass(frozen=True)
class Run:
    start: int
    text: str
    layers: dict[str, list[str]]
    """By kind, the ids of what covers this run."""
    ends: list[str]
    """The passages that end with it."""


def runs(text: str, layers: Iterable[Layer]) -> list[Run]:
    opening, closing = defaultdict(list), defaultdict(list)
    for (start, end), kind, id in layers:
        opening[start].append((kind, id))
        closing[end].append((kind, id))
    found = []
    covering: list[tuple[str, str]] = []
    for start, end in pairwise(sorted({0, len(text), *opening, *closing})):
        covering += opening[start]
        for each in closing[start]:
            covering.remove(each)
        by_kind = defaultdict(list)
        for kind, id in covering:
            by_kind[kind].append(id)
        found.append(Run(start, text[start:end], dict(by_kind), [id for kind, id in closing[end] if kind == "passage"]))
    return found


def clipped(layers: Iterable[Layer], low: int, high: int) -> list[Layer]:
    """What lies between two offsets, counted from the first."""
    return [((max(a, low) - low, min(b, high) - low), kind, id) for (a, b), kind, id in layers if a < high and low < b]
