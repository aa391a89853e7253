"""Reads one expression into parts, by the table of forms and the game's own names."""

import ast
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from sackson.families.tabletop import naming
from sackson.families.tabletop import program as p
from sackson.families.tabletop.english import declared, phrasing, scopes, terms
from sackson.families.tabletop.english.checker import Checker, kind_of
from sackson.families.tabletop.english.forms import HOLE, ITEM, Match, matches
from sackson.families.tabletop.english.parts import Address, Part, Path, Scope
from sackson.families.tabletop.english.phrasing import joined, listed, prose
from sackson.families.tabletop.language import build, kinds
from sackson.families.tabletop.language.lookups import Keyed
from sackson.families.tabletop.language.names import Definition
from sackson.families.tabletop.language.source import Source

_VAGUE = ("any", "value", "list")
_NAMES = ("move", "definition")
_ALSO_OF_LISTS = ("first", "second", "third", "last", "total", "least", "greatest", "number", "size")
"""As the names of attributes, these need quotation marks."""
_SOME_OF = "[x for x in {list}]"
_GATHERINGS = {
    # For a function of several `for`s: its opening, the words before each value, and the type of that value.
    "list": ("the list that is made like this:", "each time, list ", "value"),
    "first": ("the first that is found like this:", "each time, find ", "value"),
    "count": ("the number that are found like this:", "each time, find ", "value"),
    "sum": ("the total that is made like this:", "each time, add ", "number"),
    "any": ("this test is passed at least once:", "each time, test whether ", "condition"),
    "not any": ("this test is never passed:", "each time, test whether ", "condition"),
    "all": ("this test is passed every time:", "each time, test whether ", "condition"),
}
_FINDINGS = {"list": "all the {several}", "first": "the first {one}", "count": "the number of {several}"}
"""The openings where the value is just the item of the last `for`."""


def fits(value: p.Expression | None, type: str) -> bool:
    """Whether a value may stand in a hole of this type. One that could not be checked may stand anywhere."""
    if value is None or type == "any":
        return True
    if type in ("list", "things") and value.type == build.PLACE:
        return True
    if (type == "list" or type.endswith("s")) != kinds.is_list(value):
        return False
    kind = kind_of(type)
    return kind is None or kinds.converted(value, kind) is not None


def _together(nodes: Sequence[ast.expr]) -> ast.expr:
    """Several conditions as one."""
    return nodes[0] if len(nodes) == 1 else _spanning(ast.BoolOp(ast.And(), list(nodes)), nodes[0], nodes[-1])


def _spanning(node: ast.expr, first: ast.expr, last: ast.expr) -> ast.expr:
    node.col_offset, node.end_col_offset = first.col_offset, last.end_col_offset
    return node


class ExpressionReader:
    def __init__(self, checker: Checker, source: Source, path: Path) -> None:
        self.checker, self.source, self.path = checker, source, path
        self._read: dict[object, Part] = {}

    def read(self, node: ast.expr, scope: Scope, wanted: str, position: str = "inner") -> Part:
        """`position` is `alone`, `operand` (where arithmetic reads as it does alone) or `inner`."""
        key = (node, tuple(scope.items()), wanted, position)
        if key not in self._read:
            self._read[key] = self._as_wanted(node, scope, "number" if wanted == "figure" else wanted, position)
        return self._read[key]

    def _as_wanted(self, node: ast.expr, scope: Scope, wanted: str, position: str) -> Part:
        span = self.source.span(node)
        written = self.source.text[span[0] - self.source.start : span[1] - self.source.start]
        blank = Part(Address(self.path, span), wanted, scope, (), source=written)
        if wanted in _NAMES:
            return replace(blank, words=(terms.quoted(written.strip("'\"")),))
        value = self.checker.value(node, scope, wanted)
        actual = self.checker.type_name(value) if value is not None and not kinds.is_blank(value) else wanted
        if wanted in ("list", "things") and value is not None and value.type == build.PLACE:
            opening = f"the {naming.plural(self.checker.thing_noun)} {'on' if actual == 'cell' else 'in'} "
            return joined(replace(blank, type="things"), [opening, self.read(node, scope, actual)])
        is_open_to_more = wanted in _VAGUE or (kind_of(wanted) == kind_of(actual) == "place" and fits(value, wanted))
        part = self._phrase(node, replace(blank, type=actual if is_open_to_more else wanted), wanted, position)
        if wanted == "condition" and str(part) in ("true", "false"):
            return _settled(blank, str(part) == "true")
        if wanted == "condition" and not part.is_sentence:
            return replace(joined(blank, [part, " is true"]), is_sentence=True)
        if wanted != "condition" and part.is_sentence:
            words = ("whether ", *part.words)
            return replace(part, words=words, is_sentence=False, open_clauses=part.open_clauses + 1)
        return part

    def _phrase(self, node: ast.expr, blank: Part, wanted: str, position: str) -> Part:
        scope, checker = blank.scope, self.checker
        term = checker.term(node, scope, wanted)
        if isinstance(node, ast.Name) and node.id in scope:
            return replace(blank, words=(scope[node.id].english,), local=node.id)
        if isinstance(term, Keyed):
            return self._keyed(node, blank, term)
        called = node.func if isinstance(node, ast.Call) else node
        if isinstance(called, ast.Name) and isinstance(checker.names.entries.get(called.id), Definition):
            arguments = phrasing.apart([self.read(each, scope, "any") for each in getattr(node, "args", ())])
            part = joined(blank, declared.defined(checker, called.id, term, arguments), _runs_on(blank, arguments))
            return replace(part, is_sentence=term is not None and term.type == build.TRUTH)
        if isinstance(node, ast.IfExp) and (settled := checker.settled(node.test, scope)) is not None:
            return self._branch(node.body if settled else node.orelse, blank, wanted, position)
        if as_list := self._as_list(node, blank, wanted):
            return as_list
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            operand = self.read(node.operand, scope, "condition")
            if words := phrasing.negated(operand):
                return replace(joined(blank, getattr(words[0], "words", ())), is_sentence=True)
        for match in matches(node):
            if by_form := self._by_form(match, blank, position):
                return by_form
        return self._without_form(node, blank, term, wanted)

    def _branch(self, node: ast.expr, blank: Part, wanted: str, position: str) -> Part:
        """The one side of a choice of values that the readings and options leave."""
        chosen = self.read(node, blank.scope, wanted)
        return self._phrase(
            node, Part(chosen.address, blank.type, blank.scope, (), source=chosen.source), wanted, position
        )

    def _as_list(self, node: ast.expr, blank: Part, wanted: str) -> Part | None:
        """The shapes that would be hard to follow in one sentence."""
        match node:
            case ast.IfExp() if isinstance(node.orelse, ast.IfExp) or blank.type == "condition":
                return self._cases(node, blank, wanted)
            case ast.Compare(left=left, ops=[ast.Eq() | ast.NotEq() as sign], comparators=[right]):
                values = [self.checker.value(each, blank.scope) for each in (left, right)]
                if all(each and each.type == build.TRUTH and not isinstance(each, p.Constant) for each in values):
                    opening = (
                        "both or neither of these hold:" if isinstance(sign, ast.Eq) else "just one of these holds:"
                    )
                    items = tuple(self.read(each, blank.scope, "condition") for each in (left, right))
                    return replace(blank, words=(opening,), items=items, is_sentence=True)
            case ast.Call(func=ast.Name(id=name), args=[ast.ListComp() | ast.GeneratorExp() as loops]):
                if len(loops.generators) > 1 and name in _GATHERINGS:
                    return self._loops(loops, blank, name)
            case ast.UnaryOp(
                op=ast.Not(), operand=ast.Call(func=ast.Name(id="any"), args=[ast.GeneratorExp() as loops])
            ):
                if len(loops.generators) > 1:
                    return self._loops(loops, blank, "not any")
        return None

    def _cases(self, node: ast.expr, blank: Part, wanted: str) -> Part:
        """Values, each for when its condition is the first to hold."""
        scope, cases = blank.scope, []
        wanted = "condition" if blank.type == "condition" else wanted
        while isinstance(node, ast.IfExp):
            test, value = self.read(node.test, scope, "condition"), self.read(node.body, scope, wanted, "operand")
            cases.append(prose(value, "if ", test, ", then ", value))
            node = node.orelse
        last = self.read(node, scope, wanted, "operand")
        opening = f"the first of these that applies{' holds' if wanted == 'condition' else ''}:"
        items = (*cases, prose(last, "otherwise, ", last))
        return replace(blank, words=(opening,), items=items, is_sentence=wanted == "condition")

    def _without_form(self, node: ast.expr, blank: Part, value: p.Expression | None, wanted: str) -> Part:
        scope = blank.scope
        match node:
            case ast.Constant(value=int() as number) if not isinstance(number, bool):
                return replace(blank, words=(str(number),))
            case ast.Name() | ast.Constant():
                name = node.id if isinstance(node, ast.Name) else str(node.value)
                is_known = isinstance(value, p.Constant)
                said = declared.constant(self.checker, name, value) if isinstance(value, p.Constant) else ""
                return replace(blank, words=(said if is_known else terms.quoted(name),))
            case ast.Attribute():
                owner = self.read(node.value, scope, "value")
                if value is not None and value.type == build.TRUTH and wanted == "condition":
                    return replace(joined(blank, [owner, f" is marked {terms.quoted(node.attr)}"]), is_sentence=True)
                said = terms.quoted(node.attr) if node.attr in _ALSO_OF_LISTS else terms.plain(node.attr)
                return joined(blank, [f"the {said} of ", owner])
            case ast.BoolOp():
                return self._junction(blank, node.values, isinstance(node.op, ast.And))
            case ast.Compare() if len(node.ops) > 1:
                sides = zip(pairwise([node.left, *node.comparators]), node.ops, strict=True)
                pairs = [_spanning(ast.Compare(a, [sign], [b]), a, b) for (a, b), sign in sides]
                return self._junction(blank, pairs, is_and=True)
            case ast.List() | ast.Tuple():
                return written_list(blank, [self.read(each, scope, _item_type(blank.type)) for each in node.elts])
            case ast.ListComp() | ast.GeneratorExp():
                return self._loops(node, blank, "list")
            case ast.Call(func=ast.Name(id="min" | "max" as name)):
                numbers = listed([self.read(each, scope, "number") for each in node.args])
                return joined(blank, [f"the {'least' if name == 'min' else 'greatest'} of ", *numbers], opens=True)
        return replace(blank, words=(UNREADABLE,))

    def _keyed(self, node: ast.expr, blank: Part, term: Keyed) -> Part:
        written: list[ast.expr] = []
        while isinstance(node, ast.Subscript):
            written.insert(0, node.slice)
            node = node.value
        if isinstance(node, ast.Attribute):
            written.insert(0, node.value)
        implied: list[str | Part] = ["the player"] if len(written) < len(term.kinds) else []
        types = ["value" if kind in (None, "truth") else str(kind) for kind in term.kinds[len(implied) :]]
        keys = phrasing.apart([self.read(each, blank.scope, type) for each, type in zip(written, types, strict=False)])
        pieces = declared.keyed(term.entry, [*implied, *keys], term.kinds[:1] == ("player",))
        return joined(blank, pieces, _runs_on(blank, keys))

    def _junction(self, blank: Part, nodes: Sequence[ast.expr], is_and: bool) -> Part:
        scope = blank.scope
        if any(self.checker.settled(each, scope) is (not is_and) for each in nodes):
            return _settled(blank, not is_and)
        telling = [each for each in nodes if self.checker.settled(each, scope) is not is_and] or nodes
        parts = [self.read(each, scope, "condition") for each in telling]
        if len(parts) == 1:
            return parts[0]
        is_simple = not parts[0].open_clauses and not any(_is_compound(each) for each in parts)
        if len(parts) == 2 and is_simple and sum(len(str(each)) for each in parts) <= phrasing.LONG:
            first, link = ("both ", " and ") if is_and else ("either ", " or ")
            return replace(joined(blank, [first, parts[0], link, parts[1]], opens=True), is_sentence=True)
        opening = "all of these hold:" if is_and else "at least one of these holds:"
        return replace(blank, words=(opening,), items=tuple(parts), is_sentence=True)

    def _loops(self, node: ast.ListComp | ast.GeneratorExp, blank: Part, gathering: str) -> Part:
        """What is made with several `for`s."""
        opening, closing, type = _GATHERINGS[gathering]
        scope = blank.scope
        steps: list[Part] = []
        for loop in node.generators:
            inner = self._inside(loop, scope)
            each = self._loop(loop, loop.ifs, scope, inner, plural=False, is_named=True)
            steps.append(prose(each, "for each of those, take each " if steps else "take each ", each))
            scope = inner
        value = self.read(node.elt, scope, type, "alone")
        if gathering in _FINDINGS and value.local == ast.unparse(node.generators[-1].target):
            noun = scope[value.local].noun
            opening = _FINDINGS[gathering].format(one=noun, several=naming.plural(noun)) + " found like this:"
        else:
            steps.append(prose(value, closing, value))
        return replace(blank, words=(opening,), items=tuple(steps), is_sentence=type == "condition")

    def _inside(self, loop: ast.comprehension, scope: Scope) -> Scope:
        item = self.checker.item(self.checker.value(loop.iter, scope))
        return scopes.with_item(scope, ast.unparse(loop.target), item)

    def _loop(
        self,
        loop: ast.comprehension,
        filters: list[ast.expr],
        scope: Scope,
        inner: Scope,
        plural: bool,
        is_named: bool,
        is_last: bool = True,
    ) -> Part:
        """`cell next to it that is empty`. `is_named` says that other words speak of the item."""
        name, items = ast.unparse(loop.target), self.read(loop.iter, scope, "list")
        only = None
        if filters:
            condition = self.read(_together(filters), inner, "condition")
            if phrasing.has_list(condition) and not is_last:
                condition = prose(condition, phrasing.set_aside(condition))
            only = phrasing.relative(condition, name, plural)
        return each_item(items, inner, name, plural, is_named or bool(only and _needs_name(only, inner, name)), only)

    def _by_form(self, match: Match, blank: Part, position: str) -> Part | None:
        form, scope, loop = match.form, blank.scope, match.loop
        inner = self._inside(loop, scope) if loop else scope
        if not self._is_meant(match, scope, inner):
            return None
        is_nested = bool(form.inner) and (position == "inner" or (form.inner == "aside" and position != "alone"))
        has_nested = any(isinstance(each, ast.BinOp | ast.IfExp) for each in match.holes.values())
        if is_nested and (form.inner == "aside" or has_nested):
            alone = self._by_form(match, blank, "alone")
            is_list = (value := self.checker.value_of(blank.source, scope)) is not None and kinds.is_list(value)
            noun = "list" if is_list else self.checker.noun(value)
            return alone and (alone if alone.is_sentence else phrasing.set_aside(alone, noun))
        english = terms.naming_things(form.inner if is_nested else form.english, self.checker.thing_noun)
        holes = self._holes(match, english, scope, inner)
        if holes is None:
            return None
        part = joined(
            replace(blank, form=form), phrasing.filled(english, holes), opens=is_nested or form.inner == "aside"
        )
        if form.source == _SOME_OF and loop and not phrasing.has_list(part):
            part = replace(part, singular=self._loop(loop, match.filters, scope, inner, plural=False, is_named=False))
        last = part.words[-1]
        ends_in_clause = isinstance(last, Part) and (last.is_sentence or (loop and form.gives != "condition"))
        return replace(
            part, is_sentence=form.gives == "condition", open_clauses=part.open_clauses or bool(ends_in_clause)
        )

    def _is_meant(self, match: Match, scope: Scope, inner: Scope) -> bool:
        """Whether the form's own names have their usual meanings, and each hole has a value of its type."""
        entries = self.checker.names.entries
        if any(isinstance(entries.get(name), Definition) for name in match.names):
            return False
        if match.names & inner.keys() - _called(match):
            return False
        for name, type in match.form.holes.items():
            node = match.holes[name]
            value = self.checker.value(node, _scope_of(node, match, scope, inner), type)
            if type not in _NAMES and not fits(value, type):
                return False
        return True

    def _holes(self, match: Match, english: str, scope: Scope, inner: Scope) -> dict[str, Part | str] | None:
        """None if a phrase cannot take the shape that the English asks for."""
        item = ast.unparse(match.loop.target) if match.loop else ""
        holes: dict[str, Part | str] = {}
        over = None
        for name, shape in HOLE.findall(english):
            if name == ITEM:
                holes[name] = inner[item].english
            elif match.loop and match.holes[name] is match.loop.iter:
                over = name, shape == "bare"
            elif part := self._hole(match, name, shape, _scope_of(match.holes[name], match, scope, inner), item):
                holes[name] = part
            else:
                return None
        if over and match.loop:
            is_named = any(isinstance(each, str) or _needs_name(each, inner, item) for each in holes.values())
            is_last = re.search(rf"\{{{over[0]}:\w+\}}$", english) is not None
            holes[over[0]] = self._loop(match.loop, match.filters, scope, inner, over[1], is_named, is_last)
            if ":does}" in english and re.search(" for (which|whom) ", str(holes[over[0]])):
                return None  # The verb would seem to belong to that clause.
        return holes

    def _hole(self, match: Match, name: str, shape: str, scope: Scope, item: str) -> Part | None:
        node, usual = match.holes[name], "operand" if match.form.gives == "condition" else "inner"
        part = self.read(node, scope, match.form.holes[name], shape if shape in ("alone", "operand") else usual)
        is_arithmetic = match.form.gives == "number" and isinstance(match.form.pattern, ast.BinOp)
        if shape == "operand" and is_arithmetic and (isinstance(node, ast.BinOp) or phrasing.ends_in_number(part)):
            return replace(part, open_clauses=part.open_clauses or 1)  # As in: 2 times 3, plus 1.
        if shape == "before":  # It has no menu of its own, since the number that is shown is not the one written.
            is_written = isinstance(node, ast.Constant) and str(part).isdecimal()
            return prose(part, str(int(str(part)) - 1)) if is_written else None
        if shape == "single":
            return part if part.type == "cell" and self.checker.cells_hold_one else None
        if shape in ("each", "bare"):
            return phrasing.headed(part, self.checker.item(self.checker.value(node, scope)).noun, shape == "bare")
        if shape == "does":
            return phrasing.predicate(part, item)
        if shape == "of":
            owned = phrasing.attribute(part, item)
            return owned if owned and len(owned.words) == 1 else None
        return phrasing.relative(part, item) if shape == "that" else part


UNREADABLE = "something that the program cannot read"
"""Only in clauses that nothing uses, which the language has not checked."""


def each_item(items: Part, inner: Scope, name: str, plural: bool, is_named: bool, only: Part | None = None) -> Part:
    """What a loop goes through, without an article. `only` is the relative clause that picks some out."""
    item = inner[name]
    pieces: list[str | Part] = [phrasing.headed(items, item.noun, plural, is_narrowed=only is not None)]
    needs_name = is_named and not item.english.startswith("that ")
    if needs_name:
        pieces.append(f", {'each ' if plural else ''}called {item.english}{',' if only else ''}")
    part = prose(items, *pieces, *((" ", only) if only else ()))
    return replace(part, open_clauses=part.open_clauses or needs_name)


def _needs_name(words: Part, inner: Scope, item: str) -> bool:
    """Whether the words speak of a loop's item, or of an outer one that could be taken for it."""
    return phrasing.mentions(words, item) or f"that {inner[item].noun}" in str(words)


def written_list(blank: Part, items: Sequence[Part]) -> Part:
    if len(items) < 2:
        return joined(blank, ["just ", items[0]] if items else ["an empty list"])
    has_phrases = any(len(each.words) > 1 or each.local for each in items)
    return joined(blank, ["the list of " if has_phrases else "", *listed(phrasing.apart(items))], opens=has_phrases)


def _settled(blank: Part, holds: bool) -> Part:
    said = f"a condition holds that the readings and options in force make always {'true' if holds else 'false'}"
    return replace(blank, words=(said,), is_sentence=True)


def _item_type(type: str) -> str:
    return "word" if type == "words" else "value"


def _scope_of(node: ast.expr, match: Match, scope: Scope, inner: Scope) -> Scope:
    """Only what a loop works out for each item can speak of that item."""
    return inner if node in match.inside else scope


def _called(match: Match) -> set[str]:
    """The functions in a form, which a local name does not hide."""
    return {ast.unparse(each.func) for each in ast.walk(match.form.pattern) if isinstance(each, ast.Call)}


def _runs_on(whole: Part, arguments: Sequence[Part]) -> bool:
    """Whether further words could seem to belong to the last argument."""
    return len(arguments) > 1 or (len(arguments) == 1 and whole.type == arguments[0].type == "number")


def _is_compound(part: Part) -> bool:
    return phrasing.has_list(part) or part.words[0] in ("both ", "either ")
