"""Joins phrases into sentences whose grouping is plain without brackets."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from sackson.families.tabletop import naming
from sackson.families.tabletop.english import terms
from sackson.families.tabletop.english.forms import HOLE
from sackson.families.tabletop.english.parts import Part, Words

LONG = 110
"""A phrase of more characters than this is not left in the middle of a sentence."""
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "holds": "hold", "belongs": "belong", "counts": "count"}
_PLURAL_VERBS |= {"can": "can", "could": "could", "would": "would", "passes": "pass", "fails": "fail"}
_NEGATIONS = {" is at least ": " is less than ", " is at most ": " is more than "}
_NEGATIONS |= {" is ": " is not ", " counts as ": " does not count as ", " belongs to ": " does not belong to "}
_NEGATIONS |= {" passes ": " fails "}
_ABSTRACT = ("amount", "value", "condition", "answer", "list", "counter")
"""Any other noun, if it were just called `below`, might seem to lie lower on the board."""
_RELATIVE = re.compile(rf" that ({'|'.join(_PLURAL_VERBS.values())}) | whose | for (which|whom) |each called ")
_ATTRIBUTE = re.compile(r"the ([\w “”]+) of ")


def filled(english: str, holes: Mapping[str, Part | str]) -> list[str | Part]:
    pieces: list[str | Part] = []
    done = 0
    for found in HOLE.finditer(english):
        pieces += [english[done : found.start()], holes[found[1]]]
        done = found.end()
    return [*pieces, english[done:]]


def joined(part: Part, pieces: Sequence[str | Part], opens: bool = False) -> Part:
    """`part` with these words. A clause that is followed by more is closed by a comma, or else set aside.

    `opens` says that further words could seem to belong to the last piece, even if that is no clause.
    """
    pieces = [each for each in pieces if each != ""]
    words: list[str | Part] = []
    for at, piece in enumerate(pieces):
        following = "".join(map(str, pieces[at + 1 :]))
        if isinstance(piece, Part) and following:
            is_introduction = following.startswith(":") and not has_list(piece)
            if not is_introduction and (has_list(piece) or piece.open_clauses > 1 or len(str(piece)) > LONG):
                piece = set_aside(piece)
        words.append(piece)
        if isinstance(piece, Part) and _needs_comma(piece, following):
            words.append(",")
    last = words[-1] if words else ""
    still_open = last.open_clauses if isinstance(last, Part) else 0
    return replace(part, words=tuple(words), open_clauses=max(still_open, opens))


def _needs_comma(piece: Part, following: str) -> bool:
    if following.startswith((" is ", " are ")):
        is_long_list = piece.type.endswith("s") and bool(piece.open_clauses)
        return is_long_list or (piece.type == "number" and "," in piece.words)  # As in: 2 times 3, plus 1, is odd.
    return bool(piece.open_clauses) and following.startswith(" ")


def ends_in_number(part: Part) -> bool:
    """Whether further arithmetic could seem to apply only to its last words."""
    last = part.words[-1]
    return isinstance(last, Part) and (last.type == "number" or ends_in_number(last))


def in_series(items: Sequence[str | Part]) -> list[str | Part]:
    """With semicolons between, for items that may have commas of their own."""
    return [piece for each in items for piece in ("; ", each)][1:]


def display_last(part: Part) -> Part:
    """Gathers what each clause says only of the screen into one line, after all that bears on play."""
    items = [display_last(each) for each in part.items]
    shown = [each for each in items if each.is_display and not each.beneath()]
    if shown:
        line = Part(part.address, "prose", part.scope, ("on the screen, ", *in_series(shown)))
        items = [*(each for each in items if not each.is_display or each.beneath()), line]
    return replace(part, items=tuple(items))


def has_list(part: Part) -> bool:
    return str(part).endswith(":")


def prose(like: Part, *words: str | Part, items: Sequence[Part] = ()) -> Part:
    """Words that only join or explain others."""
    return joined(Part(like.address, "prose", like.scope, (), tuple(items)), words)


def listed(items: Sequence[str | Part], last: str = "and") -> list[str | Part]:
    pieces: list[str | Part] = []
    for at, item in enumerate(items):
        pieces += ["" if at == 0 else f" {last} " if at == len(items) - 1 else ", ", item]
    return pieces


def apart(parts: Sequence[Part]) -> list[Part]:
    """Phrases that are to be listed. One that lists others itself is set aside, so that the two lists do not mix."""
    return [set_aside(each) if len(parts) > 1 and " and " in str(each) else each for each in parts]


def set_aside(part: Part, noun: str = "") -> Part:
    """A pointer to the phrase, which is then set out beneath the sentence. `pointed` gives the pointer its words."""
    if part.type == "prose" and not part.is_sentence:
        return part
    kind = "condition" if part.is_sentence else noun or part.type
    noun = {"number": "amount", "any": "value", "condition": "condition" if part.is_sentence else "answer"}.get(
        kind, "list" if kind.endswith("s") else kind
    )
    note = Part(part.address, "prose", part.scope, ("", part))
    return _pointer(Part(part.address, "prose", part.scope, (), (note,), is_sentence=part.is_sentence, aside=noun), 0)


def _pointer(pointer: Part, number: int) -> Part:
    name = f"{terms.ordinal(number)} {pointer.aside}" if number else pointer.aside
    note, verb = pointer.items[0], " holds" if pointer.is_sentence else ""
    opening = f"here the {name} meant is {'that ' if pointer.is_sentence else ''}"
    where = "below" if pointer.aside in _ABSTRACT else "described below"
    return replace(
        pointer, words=(f"the {name} {where}{verb}",), items=(replace(note, words=(opening, note.words[1])),)
    )


def pointed(line: Part) -> Part:
    """Numbers the phrases that are set aside, wherever one sentence has several of a sort."""
    nouns = [each.aside for each in line.inline() if each.aside]
    seen: list[str] = []

    def renumbered(part: Part) -> Part:
        if part.aside:
            seen.append(part.aside)
            part = _pointer(part, seen.count(part.aside) if nouns.count(part.aside) > 1 else 0)
        words = tuple(renumbered(each) if isinstance(each, Part) else each for each in part.words)
        return replace(part, words=words, items=tuple(map(pointed, part.items)))

    return renumbered(line)


def mentions(part: Part, name: str) -> bool:
    return any(each.local == name for each in part.walk())


def predicate(condition: Part, name: str, plural: bool = False) -> Part | None:
    """`is empty`, from `that cell is empty`. None if the local name is not its subject."""
    match condition.words:
        case (Part() as subject, str() as rest, *others) if subject.local == name and rest.startswith(" "):
            verb, space, more = rest[1:].partition(" ")
            if verb in _PLURAL_VERBS:
                said = (_PLURAL_VERBS[verb] if plural else verb) + space + more
                return replace(condition, words=(said, *others), is_sentence=False)
    return None


def attribute(value: Part, name: str) -> Part | None:
    """`rank`, from `the rank of that card`."""
    match value.words:
        case (str() as opening, Part() as owner) if owner.local == name and (found := _ATTRIBUTE.fullmatch(opening)):
            return replace(value, words=(found[1],), open_clauses=0)
        case (Part() as owner, str() as owned, *rest) if owner.local == name and owned.startswith("'s "):
            return replace(value, words=(owned[3:], *rest))
    return None


def relative(condition: Part, name: str, plural: bool = False) -> Part:
    """`that is empty`, `whose row is 2` or `for which …`."""
    words = _relative_words(condition, name, plural) or (
        f"for {'whom' if condition.scope[name].type == 'player' else 'which'} ",
        *condition.words,
    )
    return replace(condition, words=words, open_clauses=condition.open_clauses + 1, is_sentence=False)


def _relative_words(condition: Part, name: str, plural: bool) -> Words | None:
    if said := predicate(condition, name, plural):
        return "that ", *said.words
    match condition.words:
        case (Part() as subject, *rest) if owned := attribute(subject, name):
            return "whose ", owned, *rest
        case ("both " | "either ", Part() as first, " and " | " or " as word, Part() as second):
            one, other = _relative_words(first, name, plural), _relative_words(second, name, plural)
            if one and other:
                return replace(first, words=one), str(word), replace(second, words=other)
    return None


def negated(condition: Part) -> Words | None:
    """`it is not empty`, from `it is empty`, if that can be said so simply."""
    match condition.words:
        case (Part() as subject, str() as rest, *others) if not subject.is_sentence and " not " not in rest:
            for verb, denial in _NEGATIONS.items():
                if rest.startswith(verb) and not any(
                    " and " in each for each in condition.words if isinstance(each, str)
                ):
                    return (replace(condition, words=(subject, denial + rest.removeprefix(verb), *others)),)
    return None


def headed(items: Part, noun: str, plural: bool, is_narrowed: bool = False) -> Part:
    """`cell next to it` or `cells next to it`, from `the cells next to it`. If `is_narrowed`, a clause follows."""
    if items.singular and not is_narrowed:
        return replace(items, words=items.words[1:] if plural else (items.singular,))
    head, opening = naming.plural(noun) if plural else noun, items.words[0]
    if isinstance(opening, str) and not _RELATIVE.search(str(items)):
        adjectives = "other |empty |occupied |diagonal |orthogonal " + ("|chosen |given " if plural else "")
        found = re.match(rf"the ((?:“[^”]*” |{adjectives})?){re.escape(naming.plural(noun))}\b", opening)
        if found:
            return replace(items, words=(found[1] + head + opening[found.end() :], *items.words[1:]))
    if items.open_clauses or has_list(items):
        items = set_aside(items) if len(str(items)) > LONG // 2 or has_list(items) else items
    return prose(items, f"{head} {'in' if items.aside else 'among'} ", items)
