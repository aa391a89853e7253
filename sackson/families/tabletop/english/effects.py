"""Reads effects into parts, by the table of forms."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from sackson.families.tabletop import naming
from sackson.families.tabletop.english import declared, phrasing, scopes, terms, values
from sackson.families.tabletop.english.cursor import At
from sackson.families.tabletop.english.expressions import UNREADABLE, ExpressionReader, each_item, fits
from sackson.families.tabletop.english.forms import HOLE, Form, effect_forms
from sackson.families.tabletop.english.parts import Part, Scope
from sackson.families.tabletop.equipment import Counter
from sackson.families.tabletop.language.names import Places
from sackson.families.tabletop.language.source import Source, identifier
from sackson.formats.yamlfile import Fault

NOT_IN_FORCE = "under the readings and options in force"


def switched_off(at: At, noun: str) -> Part:
    return at.part("clause", f"this rule has {noun} that is switched off {NOT_IN_FORCE}")


def effects(at: At) -> Part:
    """A colon, and then the one effect or a list of them."""
    parts, scope = [], at.scope
    for each in _flat(at):
        if isinstance(each.value, dict) and each["let"]:
            named, scope = lets(each["let"].within(scope), "note {name}, which {verb} now ")
            parts.append(each.part("effect", items=named))
        else:
            parts.append(effect(each.within(scope)))
    if len(parts) == 1 and str(parts[0]) and not parts[0].beneath() and ":" not in str(parts[0]):
        return at.part("effects", ": ", parts[0])
    return at.part("effects", ":" if parts else ": do nothing", items=parts)


def _flat(at: At) -> list[At]:
    return [inner for each in at.many() for inner in (_flat(each) if isinstance(each.value, list) else [each])]


def lets(at: At, opening: str) -> tuple[list[Part], Scope]:
    """A sentence for each name, and the scope that has them all."""
    parts, scope = [], at.scope
    for name, each in at.named():
        each = each.within(scope)
        scope = scopes.with_let(at.checker, scope, name, each.value)
        local = scope[identifier(name)]
        words = opening.format(name=local.english, verb="are" if local.type.endswith("s") else "is")
        if local.type == "condition":
            parts.append(each.part("detail", f"{words}true if ", each.formula("condition", "alone")))
        else:
            parts.append(each.part("detail", words, each.formula("any", "alone")))
    return parts, scope


def introduced(at: At, type: str, opening: Sequence[str | Part], body: Part, link: str = "if so") -> Part:
    """An opening and its effects. If the opening has a list of its own, the effects follow that."""
    first = at.part("prose", *opening)
    if not first.beneath():
        return at.part(type, *opening, body)
    return at.part(type, items=[first, at.part("prose", link, body)])


def effect(at: At) -> Part:
    if not isinstance(at.value, dict):
        return _plain(at, {str(at.value): True})
    keys = {key: each for key, each in at.value.items() if key not in ("if", "else")}
    keys = {key: each for key, each in keys.items() if not (key in ("under", "bottom") and each is False)}
    if "for" in keys:
        return _loop(at, keys)
    settled = at["if"].settled()
    if settled is False:
        return (
            _bare(at, effects(at["else"]))
            if at["else"]
            else at.part("effect", f"a step is switched off {NOT_IN_FORCE}")
        )
    if settled:
        return _bare(at, effects(at["do"])) if set(keys) == {"do"} else _plain(at, keys)
    body = effects(at["do"]) if set(keys) == {"do"} else at.part("prose", ": ", replace(_plain(at, keys), type="prose"))
    then = introduced(at, "effect", ["if ", at["if"].formula("condition")], body)
    if all(_is_left_out(each) for each in _flat(at["else"])):
        return then
    return at.part(
        "effect", items=[replace(then, type="prose"), at["else"].part("detail", "otherwise", effects(at["else"]))]
    )


def _is_left_out(at: At) -> bool:
    """Whether the readings and options leave an effect with nothing to do."""
    return isinstance(at.value, dict) and not at["for"] and not at["else"] and at["if"].settled() is False


def _bare(at: At, body: Part) -> Part:
    """Effects that need no opening."""
    inline = [each for each in body.words if isinstance(each, Part)]
    return at.part("effect", items=[replace(body, words=(), items=(*inline, *body.items))])


def _loop(at: At, keys: dict[str, object]) -> Part:
    name = identifier(str(keys["for"]))
    item = at.checker.item(at.checker.value_of(at["in"].value, at.scope))
    inside = at.within(scopes.with_item(at.scope, name, item))

    each = each_item(at["in"].formula("list", "inner"), inside.scope, name, plural=False, is_named=True)
    form = effect_forms(keys)[0]
    opening = phrasing.filled(form.english.removesuffix("{effects}"), {"list": each})
    if not inside["if"].settled():  # It is tested as each item comes up, so it must not read as part of the list.
        opening += [", if ", inside["if"].formula("condition")]
    return replace(
        introduced(at, "effect", opening, effects(inside["do"]), "each time, if so" if at["if"] else "each time"),
        form=form,
    )


def _plain(at: At, keys: dict[str, object]) -> Part:
    """An effect without its condition."""
    if "call" in keys:
        return _call(at)
    if "reason" in keys:
        ending = _plain(at, {key: each for key, each in keys.items() if key != "reason"})
        return replace(ending, words=(*ending.words, "; the reason given is ", values.quotation(at["reason"])))
    forms = effect_forms(keys)
    if not forms:
        return at.part("effect", UNREADABLE)
    form = next((each for each in forms if _has_types(at, each)), forms[-1])
    holes: dict[str, Part | str] = {name: hole(at[key], form.holes[name]) for key, name in _holes(form).items()}
    if "deal" in keys and (everyone := _dealt_to(at["to"])):
        holes["places"] = everyone
    english = terms.naming_things(form.english, at.checker.thing_noun)
    *opening, last, end = phrasing.filled(english, holes) if holes else ("", "", form.english)
    if isinstance(last, Part) and last.type == "effects":
        return replace(introduced(at, "effect", opening, last, "each time"), form=form)
    return replace(at.part("effect", *opening, last, end), form=form)


def _holes(form: Form) -> dict[str, str]:
    """The hole at each key."""
    assert not isinstance(form.source, str)
    return {key: found[1] for key, each in form.source.items() if (found := HOLE.fullmatch(str(each)))}


def _has_types(at: At, form: Form) -> bool:
    types = {key: form.holes[name] for key, name in _holes(form).items()}
    checked = {key: type for key, type in types.items() if type in ("word", "player", "thing", "figure")}
    values = {key: at.checker.value_of(at[key].value, at.scope, type) for key, type in checked.items()}
    if "set" in types:  # The counter settles whether its new value is a word.
        is_word = at.checker.type_of(at["set"].value, at.scope) == "word"
        return is_word == (types.get("to") == "word")
    return all(
        type(at[key].value) is int if wanted == "figure" else fits(values[key], wanted)
        for key, wanted in checked.items()
    )


def _dealt_to(at: At) -> Part | None:
    name = identifier(at.value) if isinstance(at.value, str) else ""
    entry = None if name in at.scope else at.checker.names.entries.get(name)
    if not isinstance(entry, Places):
        return None
    if entry.key == "player":
        return at.part("places", f"the players' {naming.plural(terms.place(name))}, beginning with the player's own")
    return at.part("places", f"the {naming.plural(terms.place(name))}")


def _call(at: At) -> Part:
    call, checker = at["call"], at.checker
    source = Source(str(call.value), ())
    try:
        tree = source.tree(checker.names.spelled)
    except Fault:
        return at.part("effect", UNREADABLE)
    name = ast.unparse(tree.func if isinstance(tree, ast.Call) else tree)
    reader, nodes = ExpressionReader(checker, source, call.path), getattr(tree, "args", [])
    if any(checker.value(node, at.scope) is None for node in nodes):
        at.refused.append(call.path)
    arguments = [reader.read(node, at.scope, "any", "operand" if len(nodes) == 1 else "inner") for node in nodes]
    given = [" for ", *phrasing.listed(phrasing.apart(arguments))] if arguments else []
    if name in checker.names.routines:
        return at.part("effect", "follow the procedure ", call.part("name", terms.quoted(name)), *given)
    return at.part("effect", "play through the stage ", call.part("stage", terms.quoted(name)), *given)


def hole(at: At, type: str) -> Part:
    """Whatever is written at a key, as the type that a row of a table gives it."""
    if type == "effects":
        return effects(at)
    if type in ("stage", "move", "name"):
        return at.name(type)
    if type in ("stages", "moves", "names"):
        return at.part("data", *phrasing.listed([each.name(type[:-1]) for each in at.many()]))
    if type == "record":
        entry = at.checker.names.entries.get(identifier(str(at.value)))
        if isinstance(entry, Counter) and not entry.keys:
            return at.part("counter", declared.counter(entry.name, entry.kind))
        return at.part("counter", f"every {terms.quoted(at.value)} that is kept")
    readers = {
        "text": values.quotation,
        "announcement": values.announcement,
        "data": values.data,
        "pattern": values.pattern,
    }
    part = readers[type](at) if type in readers else at.formula(type)
    return replace(part, words=part.words[1:]) if part.words[:1] == ("just ",) and type == "players" else part
