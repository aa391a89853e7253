"""Values as text, and back."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from sackson.families.tabletop.equipment import NONE, Equipment, Kind
from sackson.families.tabletop.state import Value
from sackson.families.tabletop.tiles import ROTATION

_NUMBER = re.compile(r"-?[0-9]{1,16}")
IRREGULAR_PLURALS = {"die": "dice", "domino": "dominoes", "goose": "geese", "man": "men", "mouse": "mice"}
IRREGULAR_PLURALS |= {"sheep": "sheep", "wolf": "wolves"}


def in_prose(name: str) -> str:
    """`draw-pile` as `draw pile`."""
    return name.replace("-", " ").replace("_", " ")


def with_article(noun: str) -> str:
    """By its first sound, as far as the spelling tells: an urn, an hour, a used card, a unit."""
    word = noun.lstrip("“").lower()
    sounds_as_consonant = re.match(r"eu|ewe|on(c?e)\b|u[bfklrstv][aeiou]|uni(?![dmn])", word)
    sounds_as_vowel = re.match(r"[aeiou]|hour|heir|honou?r|honest", word)
    return f"an {noun}" if sounds_as_vowel and not sounds_as_consonant else f"a {noun}"


def plural(noun: str) -> str:
    if (last := re.split("[ -]", noun)[-1]) in IRREGULAR_PLURALS:
        return noun.removesuffix(last) + IRREGULAR_PLURALS[last]
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(label: str) -> str:
    """A label as it stands within a sentence. One with further capitals may be a name, and is left alone."""
    return label.lower() if label[1:].islower() else label


class Naming:
    def __init__(self, equipment: Equipment) -> None:
        self.equipment = equipment
        self.names: dict[Kind, Sequence[str]] = {
            "truth": ("no", "yes"),
            "word": equipment.words,
            "player": equipment.players,
            "place": [place.name for place in equipment.places],
            "direction": equipment.directions,
            "thing": [thing.name for thing in equipment.things],
        }
        """For each kind but numbers, the name of each value."""

    @cached_property
    def _by_name(self) -> dict[Kind, dict[str, int]]:
        found: dict[Kind, dict[str, int]] = {}
        for kind, names in self.names.items():
            found[kind] = {name.lower(): value for value, name in reversed(list(enumerate(names)))}
            found[kind] |= {name: value for value, name in reversed(list(enumerate(names)))}
        return found

    def value(self, kind: Kind, text: str) -> int | None:
        """What a name stands for, in any letter case, or None. For a thing, the first with that name."""
        if kind == "number":
            return int(text) if _NUMBER.fullmatch(text) else None
        found = self._by_name[kind].get(text, self._by_name[kind].get(text.lower()))
        if found is None and kind != "truth" and text.lower() == "none":
            return NONE
        return found

    def name(self, kind: Kind, value: int) -> str:
        if kind == "number":
            return str(value)
        return "none" if value == NONE else self.names[kind][value]

    def as_json(self, kind: Kind, value: int) -> Any:
        """As a position has it. A thing is the exception, since a position says where that lies."""
        if kind in ("number", "truth"):
            return value if kind == "number" else bool(value)
        if value == NONE:
            return None
        return value if kind == "player" else self.name(kind, value)

    def attribute(self, thing: int, attribute: str, value: int) -> str:
        """One attribute's value as it is written on a thing."""
        plain = self.name(self.equipment.attribute_kinds[attribute], value)
        return self.equipment.things[thing].labels.get(attribute, {}).get(plain, plain)

    def thing(self, thing: int, slots: Sequence[int]) -> str:
        """Its name, and how it now is: `die-4`, `man-black-crowned`."""
        if thing == NONE:
            return "none"
        record = self.equipment.things[thing]
        parts = [record.name]
        for counter in self.equipment.changing:
            if counter.name not in record.changing:
                continue
            value = slots[counter.offset + thing]
            if counter.name == ROTATION and record.form:
                parts += record.form.in_name(value)
            elif counter.kind != "truth":
                parts.append(self.attribute(thing, counter.name, value))
            elif value:
                parts.append(counter.name)
        return "-".join(parts)

    def thing_in_words(self, thing: int) -> str:
        """For a sentence: `White's stone` for `stone-white`, and `tile c4` for `tile-c4`."""
        record = self.equipment.things[thing]
        owner = record.attributes.get("owner", NONE)
        if owner != NONE and record.name == f"{record.kind}-{self.equipment.players[owner]}":
            return f"{self.seat(owner)}'s {in_prose(record.kind)}"
        return in_prose(record.name) if record.name.startswith(f"{record.kind}-") else record.name

    def seat(self, player: int) -> str:
        return capitalised(in_prose(self.equipment.players[player]))

    @cached_property
    def _cells_in_words(self) -> dict[int, str]:
        """A board without axes shows no names of cells, so those would mean nothing."""
        return {
            place: self.equipment.places[place].name if board.axes else f"the {in_prose(board.name)}"
            for board in self.equipment.boards
            for place in [cell.place for cell in board.cells] + [edge.place for edge in board.edges]
        }

    def place(self, index: int) -> str:
        """For a sentence: `c3`, `the deck`, `White's hand`. A place is called what the table calls it."""
        if index in self._cells_in_words:
            return self._cells_in_words[index]
        place = self.equipment.places[index]
        label = uncapitalised(place.label)
        if place.holder != NONE:
            return f"{self.seat(place.holder)}'s {label or in_prose(place.group)}"
        return f"the {label if label and place.name == place.group else in_prose(place.name)}"

    def in_words(self, kind: Kind, value: Value, slots: Sequence[int]) -> str:
        """For a sentence."""
        if isinstance(value, tuple):
            return listed([self.in_words(kind, item, slots) for item in value])
        if kind == "thing":
            return in_prose(self.thing(value, slots))
        if kind == "number":
            return f"{value:,}"
        if kind == "player":
            return "nobody" if value == NONE else self.seat(value)
        if kind == "place" and value != NONE:
            return self.place(value)
        return self.name(kind, value)


def listed(items: Sequence[str]) -> str:
    """`a, b and c`."""
    if len(items) < 2:
        return items[0] if items else "none"
    return f"{', '.join(items[:-1])} and {items[-1]}"
