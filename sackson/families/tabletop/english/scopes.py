"""Gives English to the local names: loop items, arguments, choices, and the names given by `let`."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count, islice, product
from typing import Any

from sackson.families.tabletop import naming
from sackson.families.tabletop import program as p
from sackson.families.tabletop.english import terms
from sackson.families.tabletop.english.checker import Checker
from sackson.families.tabletop.english.parts import Local, Scope
from sackson.families.tabletop.equipment import Kind
from sackson.families.tabletop.language import clauses
from sackson.families.tabletop.language.source import identifier

_STARTS = ("origin", "source")
"""Names that rule writers give to where a move begins."""


_LIKELY_KINDS: tuple[Kind, ...] = ("number", "player", "place", "thing", "direction", "word")
_LIKELY = (*map(p.Type, _LIKELY_KINDS), p.Type("place", p.MAX_RANGE))
_MOST_GUESSES = 50


def with_item(scope: Scope, name: str, item: Local) -> Scope:
    """Inside a loop, whose item is `that cell`, or within another such loop `the second cell`."""
    taken = {each.english for each in scope.values()}
    offered = (f"the {terms.ordinal(at)} {item.noun}" if at > 1 else f"that {item.noun}" for at in count(1))
    return {**scope, identifier(name): replace(item, english=next(each for each in offered if each not in taken))}


def with_let(checker: Checker, scope: Scope, name: str, formula: Any) -> Scope:
    local = checker.local(checker.value_of(formula, scope))
    is_list = local.type.endswith("s")
    if _is_a_word(name) and local.type == "condition":
        english = f"the test {terms.quoted(name)}"
    elif _is_a_word(name):
        english = terms.term(name, "amount" if local.type == "number" else local.noun, is_list)
    else:
        english = f"the noted {naming.plural(local.noun) if is_list else local.noun}"
    taken = {each.english for other, each in scope.items() if other != identifier(name)}
    offered = (english.replace("the", f"the {terms.ordinal(at)}", 1) if at > 1 else english for at in count(1))
    return {**scope, identifier(name): replace(local, english=next(each for each in offered if each not in taken))}


def given(checker: Checker, arguments: Mapping[str, p.Expression | None]) -> Scope:
    """The arguments of a definition, a routine or a stage."""
    return _named(checker, {name: checker.local(value) for name, value in arguments.items()}, "given")


def guessed(checker: Checker, arguments: Mapping[str, p.Expression | None], formula: Any) -> Scope:
    """The arguments of a definition that nothing uses, with the first types for which it makes sense."""
    offered = [[known] if known else [p.Local(type, -1) for type in _LIKELY] for known in arguments.values()]
    for values in islice(product(*offered), _MOST_GUESSES):
        scope = given(checker, dict(zip(arguments, values, strict=True)))
        if checker.value_of(formula, scope) is not None:
            return scope
    return given(checker, arguments)


def of_stage(checker: Checker, stage: str) -> Scope:
    if stage in checker.outline.interrupted:
        return {"interrupted": Local("player", "the player whose turn it was", "player", p.Type("player"))}
    return given(checker, checker.frames[stage].arguments)


def of_choices(checker: Checker, move: clauses.Move, scope: Scope) -> Scope:
    """The choices alone, in order. `scope` is that of the move's stage."""
    choices: dict[str, Local] = {}
    for name, choice in move.choose.items():
        local = checker.item(checker.value_of(choice.from_, {**scope, **choices}))
        if choice.how_many is not None and local.checked:
            local = replace(local, type=f"{local.type}s", checked=p.Type(local.checked.kind, p.MAX_RANGE))
        choices[identifier(name)] = local
    start = next((name for name in choices if name in _STARTS and choices[name].type == "cell"), None)
    named = _named(checker, {name: each for name, each in choices.items() if name != start}, "chosen")
    return {name: named.get(name) or replace(each, english="the starting cell") for name, each in choices.items()}


def of_move(checker: Checker, move: clauses.Move, stage: str) -> Scope:
    scope = of_stage(checker, stage)
    scope = {**scope, **of_choices(checker, move, scope)}
    for name, formula in move.let.items():
        scope = with_let(checker, scope, name, formula)
    return scope


def _is_a_word(name: str) -> bool:
    """Whether a local name would tell a reader anything."""
    return len(name.rstrip("0123456789")) > 2 and name not in (*_STARTS, "target")


def _named(checker: Checker, locals: Mapping[str, Local], role: str) -> dict[str, Local]:
    telling = {
        "thing": {terms.plain(thing.kind) for thing in checker.names.things} | {"piece", "card", "tile"},
        "word": {*checker.word_lists.values(), "suit", "colour"},
        "number": {"amount", "rotation", "total", "row", "column", "bid", "rank", "face"},
    }
    nouns = {}
    for name, local in locals.items():
        names_its_noun = terms.plain(name) in telling.get(local.type, ())
        is_unknown = local.checked is None and _is_a_word(name)
        nouns[name] = terms.plain(name) if names_its_noun or is_unknown else local.noun
    said = [naming.plural(noun) if locals[name].type.endswith("s") else noun for name, noun in nouns.items()]
    return {
        name: replace(
            locals[name], english=english, noun=nouns[name] if locals[name].type == "word" else locals[name].noun
        )
        for name, english in zip(locals, terms.distinct(said, role), strict=True)
    }
