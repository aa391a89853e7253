"""Plain words for the names that a game declares."""

import re
from collections.abc import Sequence

from sackson.families.tabletop.naming import IRREGULAR_PLURALS, plural

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_PLACES = {"bag", "bank", "box", "deck", "hand", "market", "pack", "pile", "pool", "pot", "rack", "reserve", "row"}
_PLACES |= {"stock", "store", "supply", "table", "tray", "trick", "boneyard", "display", "cup", "discards"}
"""Names of places that are nouns by themselves."""


def plain(name: object) -> str:
    """A name or a word without hyphens, underscores or brackets."""
    return unbracketed(re.sub(r"(?<=[^\W\d])-(?=\w)", " ", str(name)))


def unbracketed(text: str) -> str:
    text = re.sub(r"\s*[(\[{]\s*", " – ", text.replace("_", " "))
    return " ".join(re.sub(r"\s*[)\]}](?=\s+\w)", " –", text).translate(dict.fromkeys(map(ord, ")]}"))).split())


def quoted(name: object) -> str:
    return f"“{plain(name)}”"


def ordinal(number: int) -> str:
    """Counting from 1."""
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def singular(name: str) -> str:
    """What one item of a list with this name is called. Only a name that is a plain plural tells."""
    guesses = [*IRREGULAR_PLURALS, f"{name[:-3]}y", name[:-1], name[:-2]]
    return next((each for each in guesses if plural(each) == name), "word")


def term(name: str, noun: str, is_list: bool = False) -> str:
    """A declared name with a noun that says what it is, unless it has one: the “active” chains, the “last cell”."""
    noun = plural(noun) if is_list else noun
    words = plain(name).split()
    has_noun = noun in words or (is_list and ends_in_s(words[-1]))
    return f"the {quoted(name)}" if has_noun else f"the {quoted(name)} {noun}"


def ends_in_s(word: str) -> bool:
    """Whether it seems to be a plural, or a verb such as `climbs`."""
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


def naming_things(english: str, noun: str) -> str:
    """The English of a form, with the game's own noun for a thing."""
    return re.sub(r"(?<!\{)\bthing(s?)\b", lambda found: plural(noun) if found[1] else noun, english)


def place(name: str) -> str:
    """Without an article."""
    return plain(name) if plain(name).split()[-1] in _PLACES else f"{quoted(name)} pile"


def distinct(nouns: Sequence[str], role: str) -> list[str]:
    """`the chosen cell`, or where there are several, `the first chosen cell` and `the second chosen cell`."""
    return [
        f"the {role} {noun}" if nouns.count(noun) == 1 else f"the {ordinal(nouns[: at + 1].count(noun))} {role} {noun}"
        for at, noun in enumerate(nouns)
    ]
