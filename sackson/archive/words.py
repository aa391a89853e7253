"""Words as the search sees them: whole across a line's end, and alike in spite of a slip."""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

WORD = re.compile(r"[^\W_]+")
# A layout that runs the lines together leaves only a space after the hyphen.
_BREAK = re.compile(r"[-\xad¬](?<=[^\W\d_].)(?:[ \t]*\n\s*(?=[^\W\d_])| (?=[a-z]))")


def unbroken(text: str) -> tuple[str, str]:
    """The text with broken words joined; and the words round each break as they stood, in case the hyphen was meant."""
    around = (
        " ".join(text[max(0, found.start() - 50) : found.start()].rsplit(None, 4)[-4:])
        + "-"
        + " ".join(text[found.end() : found.end() + 50].split(None, 4)[:4])
        for found in _BREAK.finditer(text)
    )
    return _BREAK.sub("", text), "\n".join(around)


def folded(text: str) -> str:
    """In small letters and without accents, as SQLite's tokenizer has it."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.lower())))


def spellable(chunks: Iterable[str]) -> set[str]:
    return {word for word in WORD.findall(folded(" ".join(chunks))) if 2 < len(word) < 30 and word.isalpha()}


def _sound(word: str) -> str:
    """Without what a writer most often gets wrong: doubled letters, and which vowel stands inside a word."""
    return re.sub(r"(.)\1+", r"\1", word[0] + re.sub(r"[aeiouy]", "a", word[1:-1]) + word[-1])


def alike(word: str, vocabulary: list[str], known: bool) -> list[str]:
    """Other spellings, nearest first. A word that is on some page is taken to be meant, so only like sounds count."""
    if not word.isalpha() or len(word) < (7 if known else 4):
        return []
    near = process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=1 + (len(word) > 6), limit=200)
    found = [(distance, each) for each, distance, _ in near if each != word]
    least = -1 if known else min(found, default=(0, ""))[0]
    return [each for distance, each in found if distance == least or _sound(each) == _sound(word)][:12]
