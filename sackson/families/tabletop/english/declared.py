"""The English of the names that a game declares: places, counters, tables, lists and definitions."""

import re
from collections.abc import Sequence

from sackson.families.tabletop import naming
from sackson.families.tabletop import program as p
from sackson.families.tabletop.english import terms
from sackson.families.tabletop.english.checker import Checker
from sackson.families.tabletop.english.parts import Part
from sackson.families.tabletop.english.phrasing import listed
from sackson.families.tabletop.equipment import Counter
from sackson.families.tabletop.language import build, kinds
from sackson.families.tabletop.language.names import Places, TableData
from sackson.families.tabletop.naming import capitalised

Pieces = list[str | Part]
_COUNTER_NOUNS = {"number": "count", "truth": "mark"}
_PREPOSITIONS = (
    "in",
    "of",
    "at",
    "on",
    "to",
    "from",
    "for",
    "by",
    "with",
    "beside",
    "near",
    "round",
    "around",
    "toward",
)


def constant(checker: Checker, name: str, value: p.Constant) -> str:
    """A word, a player, a place or a direction, or a named list."""
    names, kind = checker.names, value.type.kind
    if kinds.is_list(value):
        noun = checker.noun(value)
        return f"the {terms.plain(name)}" if terms.plain(name) == naming.plural(noun) else terms.term(name, noun, True)
    index = build.items_of(value)[0]
    if kind == "truth":
        return "true" if index else "false"
    if kinds.is_blank(value):
        return "none"
    if kind == "player":
        return capitalised(terms.plain(names.players[index]))
    if kind == "direction":
        return names.geometry.directions[index].replace("_", "-")
    if kind == "word":
        return terms.plain(names.words[index])
    place = names.places[index].name
    return f"the {terms.place(place)}" if checker.noun(value) == "place" else terms.unbracketed(place)


def counter(name: str, kind: str) -> str:
    """One that is kept once for the whole game."""
    return terms.term(name, _COUNTER_NOUNS.get(kind, "record"))


def keyed_counter(entry: Counter) -> str:
    """Without an article. A name that does not seem to be a noun is given one: “cash”, but “banked” count."""
    last = terms.plain(entry.name).split()[-1]
    needs_noun = entry.kind == "truth" or last in (*_PREPOSITIONS, "won") or re.search(r"\w[^e]ed$", last)
    return counter(entry.name, entry.kind).removeprefix("the ") if needs_noun else terms.quoted(entry.name)


def keyed(entry: Counter | Places | TableData, keys: Sequence[str | Part], by_player: bool) -> Pieces:
    """A counter, a place or an entry of a table, with whatever it is kept for."""
    if isinstance(entry, TableData):
        return [f"the {terms.quoted(entry.name)} entry for ", *listed(keys)]
    if isinstance(entry, Counter) and not keys:
        return [counter(entry.name, entry.kind)]
    name = terms.place(entry.name) if isinstance(entry, Places) else keyed_counter(entry)
    name = "points" if entry.name == "points" else name
    further = [" for ", *listed(keys[1:])] if keys[1:] else []
    is_short = isinstance(keys[0], str) or len(keys[0].words) == 1
    if by_player and is_short and len(str(keys[0]).split()) <= 4:
        return [keys[0], f"'s {name}", *further]
    return [f"the {name} of ", keys[0], *further]


def defined(checker: Checker, name: str, value: p.Expression | None, arguments: Sequence[str | Part]) -> Pieces:
    """A definition where it is used."""
    words = terms.plain(name).split()
    if value is not None and value.type == build.TRUTH:
        if len(arguments) == 1 and not _is_several(arguments[0]):
            verb = "passes the test" if terms.ends_in_s(words[0]) else "counts as"
            return [arguments[0], f" {verb} {terms.quoted(name.removeprefix('is_').removeprefix('is-'))}"]
        return [f"{terms.quoted(name)} holds", *([" for ", *listed(arguments)] if arguments else [])]
    if not arguments:
        noun = "amount" if value is not None and value.type == build.NUMBER else checker.noun(value)
        return [terms.term(name, noun, value is not None and kinds.is_list(value))]
    needs_noun = value is not None and kinds.is_list(value) and not any(map(terms.ends_in_s, words))
    noun = f" {naming.plural(checker.noun(value))}" if needs_noun else ""
    if noun and words[-1] == "of":
        return [f"the {terms.quoted(' '.join(words[:-1]))}{noun} of ", *listed(arguments)]
    if words[-1] in _PREPOSITIONS:
        return [f"the{noun} {terms.quoted(name)} ", *listed(arguments)]
    return [f"the {terms.quoted(name)}{noun} {'for' if noun else 'of'} ", *listed(arguments)]


def _is_several(argument: str | Part) -> bool:
    return argument.startswith("any ") if isinstance(argument, str) else argument.type.endswith("s")
