"""Guesses at the games, people and firms on a page, and at renamings. A scholar corrects them in `names`."""

import re
from collections.abc import Iterator

from sackson.archive import dates, words
from sackson.archive.description import Description

KINDS = ("game", "person", "firm")
_CALENDAR = {
    *(each.upper()[:size] for each in dates.MONTHS for size in (3, 4, 9)),
    *(f"{each}DAY" for each in ("MON", "TUES", "WEDNES", "THURS", "FRI", "SATUR", "SUN")),
}
_NO_GAME = _CALENDAR | {"OK", "TV", "AM", "PM", "NY", "NYC", "US", "USA", "BC", "AD", "II", "III", "IV", "MEMORANDA"}
_NO_NAME = {each.title() for each in _CALENDAR} | {
    *(
        "The",
        "A",
        "An",
        "To",
        "In",
        "At",
        "On",
        "Of",
        "And",
        "But",
        "If",
        "It",
        "He",
        "She",
        "We",
        "They",
        "This",
        "That",
    ),
    *(
        "Day",
        "New",
        "St",
        "Ave",
        "Called",
        "Met",
        "Played",
        "Saw",
        "Told",
        "Gave",
        "Showed",
        "Sent",
        "Wrote",
        "Got",
        "Will",
    ),
}
_CAPITALS = r"[A-Z][A-Z0-9'’&-]*(?![\w])"
_TITLE = rf"{_CAPITALS}(?:(?: & | |\n(?![A-Z' &-]{{2,40}}:)){_CAPITALS}){{0,7}}"
_GAME = re.compile(rf"(?=[A-Z][A-Z0-9 '’&-])(?<![\w'’-]){_TITLE}")
_HEADING = re.compile(r"\A(?:.*\n){0,4}?.{0,120}?days? to come\W*", re.I)
_INSERTION = re.compile(r"\[[^\[\]]*\]")
_NAME = r"(?!(?:Mr|Mrs|Ms|Miss|Dr)\b)(?:Mc|Mac|O'|De)?[A-Z][a-z]+"
_PROPER = re.compile(
    rf"(?=[A-Z])(?<![\w'-])(?:(Mr|Mrs|Ms|Miss|Dr)\.? )?({_NAME}(?:(?: [A-Z]\.)? {_NAME}){{0,3}})(?!\w)"
)
_TRADE = {"Co", "Company", "Corp", "Inc", "Bros", "Brothers", "Games", "Toys", "Ltd", "Press", "House", "Verlag"}
_MEETINGS = ("Called", "Met", "Saw", "Told", "Wrote", "called", "met", "saw", "told", "with")
_CHANGES = [
    (re.compile(pattern.format(old=f"(?P<old>{_TITLE})", new=f"(?P<new>{_TITLE})").replace("~", r"\s+")), sign, how)
    for pattern, sign, how in (
        (r"[Rr]enam(?:e|ed|ing)~{old}~(?:to|as|-)~{new}", "enam", "renamed"),
        (r"[Cc]hang(?:e|ed|ing)~(?:the~)?name~(?:of|from)~{old}~to~{new}", "name", "renamed"),
        (
            r"{old}\W+(?:(?:is|was|has|been|will|be|now)~)*(?:renamed|now~called|[Nn]ew~name)\W+(?:(?:to|is|as)~)?{new}",
            "name|now called",
            "renamed",
        ),
        (r"{new}\W+(?:formerly|previously)~(?:called~)?{old}", "formerly|previously", "renamed"),
        (r"(?:[Mm]ak|[Rr]ework|[Tt]urn)(?:e|ed|ing)?~{old}~(?:into|as)~{new}", "into|ework", "reworked"),
    )
]


def key(name: str) -> str:
    """Equal for spellings that differ only in case, spaces and punctuation."""
    return "".join(words.WORD.findall(words.folded(name)))


def on_page(text: str, description: Description | None) -> Iterator[tuple[str, str, str, bool]]:
    """Each name's key, kind, spelling, and whether it is a guess. Where a description lists a kind, that stands."""
    listed = (
        dict(zip(KINDS, (description.games, description.people, description.firms), strict=True)) if description else {}
    )
    yield from ((key(name), kind, name, False) for kind, names in listed.items() for name in names)
    if not listed.get("game"):
        text = _INSERTION.sub("|", _HEADING.sub("", text[:400]) + text[400:])
        yield from ((key(name), kind, name, True) for kind, name in _guesses(text) if not listed.get(kind))


def _game(capitals: str) -> str | None:
    parts = capitals.strip("-'’& ").split()
    while parts and parts[-1] in ("I", "A"):
        parts.pop()
    parts = parts[parts[:1] == ["I"] :]
    plain = not parts or set(parts) <= _NO_GAME or (parts[0] in _CALENDAR and parts[0].endswith("DAY"))
    return None if plain or len(key(name := " ".join(parts))) < 3 - (name == "GO") else name


def _guesses(text: str) -> Iterator[tuple[str, str]]:
    yield from (("game", name) for capitals in dict.fromkeys(_GAME.findall(text)) if (name := _game(capitals)))
    for found in _PROPER.finditer(text):
        title, parts, start = found[1], found[2].split(), found.start()
        if title:
            yield "person", f"{title}{'.' * (title != 'Miss')} {found[2]}"
            continue
        before = text[max(0, start - 8) : start].rstrip()
        while parts and parts[0] in _NO_NAME:
            before = parts.pop(0)
        if not parts or parts[-1] in _NO_NAME:
            continue
        if before.endswith("@") or (len(parts) > 1 and parts[-1] in _TRADE):
            yield "firm", " ".join(parts)
        elif len(parts) > 1 or before.endswith(_MEETINGS):
            yield "person", " ".join(parts)


def changes(text: str) -> Iterator[tuple[str, str, str]]:
    """The earlier name, the later, and `renamed` or `reworked`."""
    for pattern, signs, how in _CHANGES:
        for sign in signs.split("|"):
            at = -1
            while (at := text.find(sign, at + 1)) >= 0:
                for found in pattern.finditer(text, max(0, text.rfind(".", max(0, at - 120), at), at - 120), at + 120):
                    if (old := _game(found["old"])) and (new := _game(found["new"])) and key(old) != key(new):
                        yield old, new, how
