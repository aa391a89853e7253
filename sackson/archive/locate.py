"""Finds a few words in a transcription, whatever its line breaks and in spite of small corrections."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

Span = tuple[int, int]

_WORD = re.compile(r"[^\W_]+")
_OPENERS = "([{\"“'‘="
_CLOSERS = re.compile(r"""(?:[.,;:!?)\]}"”'’=]|[ \xa0][.:\]}-](?=\s|$)|-(?=\n\())*""")


class Words:
    """A text as its words, compared by their letters and digits alone."""

    def __init__(self, text: str) -> None:
        self.text = text
        found = list(_WORD.finditer(text))
        self._spans = [word.span() for word in found]
        self._words = [word.group().casefold() for word in found]

    def exact(self, phrase: str) -> list[Span]:
        wanted = _squeezed(phrase)
        return [span for span, letters in self._windows(len(wanted), len(wanted)) if letters == wanted]

    def near(self, phrase: str, low: int, high: int) -> Span | None:
        """The one best match between two offsets with at most a fifth of the letters changed."""
        wanted = _squeezed(phrase)
        slack = max(1, len(wanted) // 5)
        scored = sorted(
            (distance, span)
            for span, letters in self._windows(len(wanted) - slack, len(wanted) + slack)
            if low <= span[0]
            and span[1] <= high
            and (distance := OSA.distance(letters, wanted, score_cutoff=slack)) <= slack
        )
        if not scored:
            return None
        least, best = scored[0]
        return None if any(d == least and span[0] >= best[1] for d, span in scored) else best

    def within(self, phrase: str, span: Span) -> Span | None:
        inside = [found for found in self.exact(phrase) if span[0] <= found[0] and found[1] <= span[1]]
        return inside[0] if inside else self.near(phrase, *span)

    def _windows(self, shortest: int, longest: int) -> list[tuple[Span, str]]:
        windows = []
        for first, (start, _) in enumerate(self._spans):
            letters = ""
            for last in range(first, len(self._words)):
                letters += self._words[last]
                if len(letters) > longest:
                    break
                if len(letters) >= shortest:
                    windows.append(((start, self._spans[last][1]), letters))
        return windows


def _squeezed(phrase: str) -> str:
    return "".join(_WORD.findall(phrase)).casefold()


def resolve(text: str, passages: Sequence[tuple[str, str]]) -> list[Span | None]:
    """The range of each passage, given by its opening and closing words, or None where they are gone.

    Words that stand once, and in order, fix themselves. Repeated or altered words are then looked for
    between their neighbours, so they cannot be taken for like words elsewhere.
    """
    words = Words(text)
    phrases = [phrase for pair in passages for phrase in pair]
    matches = [words.exact(phrase) for phrase in phrases]
    single = [each[0] if len(each) == 1 else None for each in matches]
    found = _in_order(single)
    for at, phrase in enumerate(phrases):
        if found[at] is None:
            # A short passage's opening and closing words may overlap; two passages' words do not.
            partner = at ^ 1
            low = next((f[i != partner] for i in range(at - 1, -1, -1) if (f := found[i])), 0)
            high = next((f[i == partner] for i in range(at + 1, len(found)) if (f := found[i])), len(text))
            found[at] = words.within(phrase, (low, high if high > low else len(text))) or single[at]
    return [
        _with_punctuation(text, opening[0], closing[1]) if opening and closing and opening[0] <= closing[0] else None
        for opening, closing in zip(found[::2], found[1::2], strict=True)
    ]


def _in_order(spans: list[Span | None]) -> list[Span | None]:
    """The most of them that stand in the order given."""
    chains: list[dict[int, Span]] = []
    for at, span in enumerate(spans):
        if span:
            fitting = (chain for chain in chains if chain[max(chain)][0] <= span[0])
            chains.append(max(fitting, key=len, default={}) | {at: span})
    return list(map(max(chains, key=len, default={}).get, range(len(spans))))


def _with_punctuation(text: str, start: int, end: int) -> Span:
    if text[:start].endswith("[ "):
        start -= 2
    while start and text[start - 1] in _OPENERS:
        start -= 1
    closers = _CLOSERS.match(text, end)
    return start, closers.end() if closers else end


def closing(text: str, words: str, low: int, high: int) -> int | None:
    """Where a passage ends whose closing words lie between two offsets."""
    span = Words(text).within(words, (low, high))
    return _with_punctuation(text, *span)[1] if span else None
