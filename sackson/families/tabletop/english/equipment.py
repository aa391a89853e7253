"""Reads the clauses that declare equipment and names. Each function takes what is written at the key of its name."""

from dataclasses import replace

from sackson.families.tabletop import naming
from sackson.families.tabletop import program as p
from sackson.families.tabletop.english import declared, scopes, terms
from sackson.families.tabletop.english.cursor import At
from sackson.families.tabletop.english.effects import NOT_IN_FORCE, effects
from sackson.families.tabletop.english.keys import detail, details
from sackson.families.tabletop.english.parts import Local, Part, Scope, text
from sackson.families.tabletop.english.phrasing import in_series, listed, relative
from sackson.families.tabletop.english.values import data, datum, quotation
from sackson.families.tabletop.equipment import NONE, Counter, Thing
from sackson.families.tabletop.language import build
from sackson.families.tabletop.language.clauses import KIND_NAMES
from sackson.families.tabletop.language.names import Places, TableData
from sackson.families.tabletop.language.source import identifier, signature
from sackson.families.tabletop.naming import capitalised, with_article

A_CELL: Scope = {"cell": Local("cell", "this cell", "cell", build.PLACE)}


def players(at: At) -> list[Part]:
    at, seated = at.or_just("count"), at.checker.names.players
    count = at["count"].formula("number") if at["count"] else str(len(seated))
    names = [each.part("name", capitalised(terms.plain(each.value))) for each in at["names"].many()[: len(seated)]]
    called = [", seated in this order: " if len(names) > 1 else ", called ", *listed(names)] if names else []
    opening = ["there is ", count, " player"] if len(seated) == 1 else ["there are ", count, " players"]
    items = details(at, "Players")
    teams = at.checker.value_of(at["teams"].value, {}) if at["teams"] else None
    if isinstance(teams, p.Constant) and teams.value == len(seated):
        items = [at["teams"].part("detail", "they make ", at["teams"].formula("number"), " teams of one")]
    return [at.part("clause", *opening, *called, items=items)]


def words(at: At) -> list[Part]:
    return [
        each.part("clause", f"{_list_name(at, name)} are these words, in order: ", _words(each))
        for name, each in at.named()
    ]


def _words(at: At) -> Part:
    return at.part("data", *listed([each.part("data", f"“{datum(each.value).strip('“”')}”") for each in at.many()]))


def _list_name(at: At, name: str) -> str:
    entry = at.checker.names.entries[identifier(name)]
    assert isinstance(entry, p.Constant)
    return declared.constant(at.checker, name, entry)


def tables(at: At) -> list[Part]:
    return [
        _table(each, name)
        if isinstance(each.value, dict)
        else each.part("clause", f"{_list_name(at, name)} are, in order, ", data(each))
        for name, each in at.named()
    ]


def _table(at: At, name: str) -> Part:
    table = at.checker.names.entries.get(identifier(name))
    of_numbers = isinstance(table, TableData) and table.kind == "number" and not table.of_lists
    opening = f"the table {terms.quoted(name)} gives {'0' if of_numbers else 'none'} except as follows"
    return _entries(at, "clause", opening)


def _entries(at: At, type: str, opening: str) -> Part:
    """In one sentence, or for a table with further keys in one for each."""
    entries = [
        _entries(each, "detail", f"for {datum(key)}")
        if isinstance(each.value, dict)
        else replace(each.part("detail"), words=(data(each), f" for {datum(key)}"))
        for key, each in at.named()
    ]
    if any(isinstance(each, dict) for each in at.value.values()):
        return at.part(type, f"{opening}:", items=entries)
    return replace(at.part(type), words=(f"{opening}: ", *(in_series(entries) or ["nothing"])))


def colours(at: At) -> list[Part]:
    names = [
        capitalised(terms.plain(each)) if each in at.checker.names.players else terms.plain(each) for each in at.value
    ]
    return [at.part("clause", "for display only, a colour is chosen for ", *listed(names))]


def sheet(at: At) -> list[Part]:
    items = []
    for key, opening in (("rows", "it has a row"), ("columns", "it has a column"), ("boxes", "each space has a box")):
        if lists := [each.formula("list") for each in at[key].many()]:
            link = " for each of " if len(lists) == 1 else " for each combination of "
            items.append(at[key].part("detail", opening, link, *listed(lists)))
    return [at.part("clause", "each player has a private sheet to mark, which does not affect play:", items=items)]


def deduce(at: At) -> list[Part]:
    return [at.part("clause", "the strong bot plays by deduction:", items=details(at, "Deduce"))]


def board(at: At) -> list[Part]:
    name = f" {terms.quoted(at['name'].value)}" if at["name"] else ""
    shapes = {"squares": "Rectangle", "hexagons": "Hexagons", "triangles": "Triangles", "scan": "Scan"}
    items = []
    rows, columns = at["squares"]["rows"], at["squares"]["columns"]
    is_plain = type(rows.value) is type(columns.value) is int and min(rows.value, columns.value) > 1
    if is_plain:
        size: list[str | Part] = [rows.formula("number"), " rows and ", columns.formula("number"), " columns"]
        items.append(at["squares"].part("detail", "its cells are squares in ", *size, ", with a1 at the bottom left"))
    for key in list(shapes)[is_plain:]:
        items += [replace(each, items=tuple(details(at[key], shapes[key]))) for each in detail(at, "Board", key)]
    if at["points"]:
        points = [
            each.part("detail", f"{terms.unbracketed(name)} at ", _bend(each)) for name, each in at["points"].named()
        ]
        items.append(at["points"].part("detail", "its cells are these points: ", *in_series(points)))
    for key, noun in (("lines", "straight"), ("curves", "curved")):
        for line in at[key].many():
            stops = [_bend(each, "a bend at ") if isinstance(each.value, list) else data(each) for each in line.many()]
            items.append(line.part("detail", f"a {noun} line links, in order, ", *listed(stops)))
    if at["without"]:
        spot = {name: Local("number", f"the {name}", "number", build.NUMBER) for name in ("row", "column")}
        items.append(_cells(at["without"].within(spot), "it leaves out ", "it leaves out every cell for which "))
    return [at.part("clause", f"there is a board{name}:", items=[*items, *details(at, "Board", but=shapes)])]


def _bend(at: At, opening: str = "") -> Part:
    return at.part("data", opening, data(at[0]), " across and ", data(at[1]), " up")


def _cells(at: At, before_list: str, before_condition: str, type: str = "detail") -> Part:
    if at.checker.type_of(at.value, at.scope) == "condition":
        return at.part(type, before_condition, at.formula("condition"))
    is_checked = at.checker.type_of(at.value, at.scope) is not None
    return at.part(type, before_list, at.formula("cells") if is_checked else data(at))


def regions(at: At) -> list[Part]:
    parts = []
    for name, each in at.within(A_CELL).named():
        opening = f"{_list_name(at, name)} are "
        if at.checker.type_of(each.value, each.scope) == "condition":
            which = relative(each.formula("condition"), "cell", plural=True)
            parts.append(each.part("clause", f"{opening}the cells ", which))
        else:
            parts.append(_cells(each, opening, opening, "clause"))
    return parts


def cell_attributes(at: At) -> list[Part]:
    parts = []
    for name, each in at.within(A_CELL).named():
        opening = f"each cell has {with_article(terms.plain(name))}"
        if isinstance(each.value, dict):
            given = [
                _cells(cells, f"it is {datum(key)} for ", f"it is {datum(key)} wherever ")
                for key, cells in each.named()
            ]
            parts.append(
                each.part(
                    "clause",
                    f"{opening}, which is 0 or none unless it is given here. A later line overrules an earlier:",
                    items=given,
                )
            )
        elif isinstance(each.value, list):
            rows = [row.part("detail", _row(row)) for row in each.many()]
            parts.append(
                each.part("clause", f"{opening}, given here from the top row down and from the left:", items=rows)
            )
        else:
            parts.append(each.part("clause", f"{opening}, which for this cell is ", each.formula("value", "alone")))
    return parts


def _row(at: At) -> str:
    values = at.value if isinstance(at.value, list) else str(at.value).split()
    return "the row reads " + ", ".join("none" if each == "." else datum(each) for each in values)


def _kept_for(at: At) -> list[str | Part]:
    """`for each player and each of the chains`."""
    written = [each.value for each in at.many()]
    keys = [
        each.part("data", f"each {each.value}{' again' if each.value in written[:index] else ''}")
        if each.value in ("player", "cell", "place")
        else each.part("data", "each of ", data(each))
        for index, each in enumerate(at.many())
    ]
    return [" for ", *listed(keys)] if keys else []


def places(at: At) -> list[Part]:
    named = at.named() if isinstance(at.value, dict) else [(str(each.value), each) for each in at.many()]
    parts = []
    for name, each in named:
        per = each["per"]
        kept_for = [" for each of ", data(per)] if isinstance(per.value, list) else _kept_for(per)
        parts.append(each.part("clause", f"there is {_a(terms.place(name))}", *kept_for, items=details(each, "Place")))
    return parts


def _a(noun: str) -> str:
    return f"a pile of {noun}" if noun.endswith("s") else with_article(noun)


def things(at: At) -> list[Part]:
    return [_things(each, kind) for kind, each in at.named()]


def _things(at: At, kind: str) -> Part:
    made = [each for each in at.checker.names.things if each.kind == kind]
    items = _sorts(at)
    for name, each in at["changing"].named():
        start = f"holds {_held(each.value)}" if each.value in KIND_NAMES else f"begins as {datum(each.value)}"
        items.append(each.part("detail", f"its {terms.quoted(name)} can change in play, and {start}"))
    is_alike = not (at["attributes"] or at["list"] or at["rows"]) and at["copies"].value not in (None, 1)
    if is_alike:
        items.append(
            at["copies"].part("detail", "they are all alike, and their number is ", at["copies"].formula("number"))
        )
    items += details(at, "Things", but=("copies",) if is_alike else ())
    items.append(_start(at["start"], kind, made, has_copies=at["copies"].value not in (None, 1)))
    for name, each in at["labels"].named():
        written = [f"{datum(key)} as {quotation(label)}" for key, label in each.named()]
        items.append(each.display(f"its {terms.plain(name)} is written with ", *listed(written)))
    if looks := details(at["looks"], "Looks"):
        items.append(at["looks"].display("it is drawn ", *[piece for each in looks for piece in (", ", each)][1:]))
    noun = terms.plain(kind)
    opening = f"there is one {noun}:" if len(made) == 1 else f"there are {len(made)} {naming.plural(noun)}:"
    if not made:
        opening = f"there are no {naming.plural(noun)} {NOT_IN_FORCE}, but they are described like this:"
    return at.part("clause", opening, items=items)


def _sorts(at: At) -> list[Part]:
    """Which things of one kind there are."""
    parts, attributes = [], at["attributes"]
    if len(attributes.named()) > 1:
        values = [each.part("detail", f"its {terms.plain(name)}: ", data(each)) for name, each in attributes.named()]
        opening = "there is one sort for each combination of these:"
        parts.append(attributes.part("detail", opening, items=values))
    elif attributes:
        [(name, values_at)] = attributes.named()
        given = data(values_at)
        is_one = given.type == "data" and not isinstance(values_at.value, list)
        opening = (
            f"its {terms.plain(name)} is "
            if is_one
            else f"they differ by {terms.plain(name)}, with one sort for each of "
        )
        parts.append(attributes.part("detail", opening, given))
    if at["list"]:
        parts.append(_listed_sorts(at["list"], "each of those comes" if attributes else "they come"))
    if at["rows"]:
        rows = [terms.unbracketed(row.replace("\t", " | ")) for row in at["rows"].value.splitlines() if row.strip()]
        opening = f"there is one for each of these rows, whose headings are “{rows[0] if rows else ''}”:"
        sorts = [at["rows"].part("prose", f"“{row}”") for row in rows[1:]]
        parts.append(at["rows"].part("detail", opening, items=sorts))
    return parts


def _listed_sorts(at: At, subject: str) -> Part:
    """In one sentence, if every sort has the same attributes."""
    rows = at.many()
    headings = {tuple(each.value) if isinstance(each.value, dict) else () for each in rows}
    if len(headings) > 1 or headings == {()}:
        sorts = [each.part("detail", "one with ", data(each)) for each in rows]
        return at.part("detail", f"{subject} in these sorts:", items=sorts)
    sorts = [replace(row.part("detail"), words=tuple(listed([data(each) for _, each in row.named()]))) for row in rows]
    names = listed([terms.quoted(name) for name in headings.pop()])
    return replace(at.part("detail"), words=(f"{subject} in these sorts, by ", *names, ": ", *in_series(sorts)))


def _start(at: At, noun: str, made: list[Thing], has_copies: bool) -> Part:
    if not at:
        return at.part("setting", "each starts in the box, out of play")
    checker, attributes = at.checker, {"owner", *(name for each in made for name in each.attributes)}
    scope = {
        identifier(name): checker.local(p.Local(p.Type(kind), -1), f"the {terms.plain(noun)}'s {terms.plain(name)}")
        for name, kind in checker.names.attribute_kinds.items()
        if name in attributes
    }
    at = at.within(scope)
    is_owned = [each.attributes.get("owner", NONE) != NONE for each in made]
    entry = checker.names.entries.get(identifier(str(at.value)))
    if isinstance(entry, Places) and entry.key == "player":
        place = terms.place(entry.name)
        owned, unowned = f"each starts in its owner's {place}", f"a full set starts in every player's {place}"
        mixed = f"{owned}, and of those without an owner {unowned}"
        return at.part("detail", owned if all(is_owned) else mixed if any(is_owned) else unowned)
    if checker.type_of(at.value, scope) in ("places", "cells"):
        opening = "that many of each sort start" if has_copies else "one of each sort starts"
        part = at.part("detail", f"{opening} on each of ", at.formula("places", "alone"))
    else:
        part = at.part("detail", "each starts in ", at.formula("place"))
    if "the player's" in text(part):
        return replace(part, items=(at.part("prose", "here the player is its owner, or each player if it has none"),))
    return part


def _held(kind: object) -> str:
    return {"truth": "true or false", "number": "a number"}.get(str(kind), f"a {kind} or none")


def counters(at: At) -> list[Part]:
    parts = []
    for name, each in at.named():
        each = each.or_just("holds" if each.value in KIND_NAMES else "start")
        entry = at.checker.names.entries[identifier(name)]
        assert isinstance(entry, Counter)
        called = declared.keyed_counter(entry) if entry.keys else declared.counter(name, entry.kind)
        called = called if called.endswith("”") or not entry.keys else with_article(called)
        holds, start = each["holds"], each["start"]
        held: list[str | Part] = [_held(holds.value or entry.kind)]
        if holds and holds.value not in KIND_NAMES:
            held = ["one of ", data(holds)]
        usual = {"number": str(entry.start[0]), "truth": "false"}.get(entry.kind, "none")
        first = start.formula("word" if entry.kind == "word" else "value") if start else usual
        value = holds.part("detail", "it holds ", *held, ", and begins as ", first)
        opening = each.part(
            "clause", f"the program keeps {called}", *_kept_for(each["per"]), items=details(each, "Counter")
        )
        parts.append(replace(opening, words=(*opening.words, "; ", value)))
    return parts


def _given(at: At, written: str) -> tuple[str, Scope]:
    name, parameters = signature(written, ())
    used = {each: at.checker.argument(name, each) for each in parameters}
    if None in used.values() and at.path[-1] == "define":
        return name, scopes.guessed(at.checker, used, at[written].value)
    return name, scopes.given(at.checker, used)


def _any_given(scope: Scope) -> list[str | Part]:
    """`a given cell`, for `the given cell`."""
    return [each.english.replace("the ", "any " if each.type.endswith("s") else "a ", 1) for each in scope.values()]


def define(at: At) -> list[Part]:
    parts = []
    for written, each in at.named():
        name, scope = _given(at, written)
        value = at.checker.value_of(each.value, scope)
        used = declared.defined(at.checker, identifier(name), value, _any_given(scope))
        if value is not None and value.type == build.TRUTH:
            body: list[str | Part] = [" when ", each.within(scope).formula("condition", "alone")]
        else:
            meaning = each.within(scope).formula("any", "alone")
            is_plural = value is not None and value.type.most is not None and not str(meaning).startswith("the list")
            body = [" are " if is_plural else " means ", meaning]
        parts.append(each.within(scope).part("clause", *used, *body))
    return parts


def routines(at: At) -> list[Part]:
    parts = []
    for written, each in at.named():
        name, scope = _given(at, written)
        given = [" for ", *listed(_any_given(scope))] if scope else []
        each = each.within(scope)
        parts.append(each.part("clause", f"the procedure {terms.quoted(name)}", *given, " is this", effects(each)))
    return parts


def starting_position(at: At) -> list[Part]:
    seat = at["player"].value or 0
    items = [at["player"].part("detail", f"{capitalised(terms.plain(at.checker.names.players[int(seat)]))} is to move")]
    for name, each in at["places"].named():
        items.append(each.part("detail", f"the place {terms.quoted(name)} holds, from the bottom up, ", data(each)))
    for name, each in at["counters"].named():
        items.append(each.part("detail", f"{terms.quoted(name)} begins as ", data(each)))
    for name, each in at["by-hand"].named():
        items.append(each.part("detail", f"these {name} are drawn in pencil, with seats counted from 0: ", data(each)))
    items.append(
        at.part("prose", "any other thing is where it starts, or in the box if that is a cell or is listed here")
    )
    return [at.part("clause", "before any set-up, the table is laid out like this:", items=items)]
