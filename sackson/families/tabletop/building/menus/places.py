"""The menus for hands, piles and sheets, and for dice, spinners and counters."""

from collections.abc import Callable
from typing import Any

from sackson.errors import SacksonError
from sackson.families.tabletop.building.edits import KEPT_BY
from sackson.families.tabletop.building.menus import homes
from sackson.families.tabletop.building.menus.menu import (
    Choices,
    Menu,
    Question,
    Surroundings,
    Written,
    counted,
    name_in,
    number,
    ticked,
    tidied,
    values_in,
    whole_number,
)
from sackson.families.tabletop.naming import capitalised, in_prose, listed, plural

_HAND_SEEN_BY = {
    "owner": "only its owner",
    "all": "everyone",
    "team": "its owner and partners",
    "others": "everyone but its owner",
    "nobody": "nobody",
}
_PILES = {
    "top": ("a pile whose top thing is seen", {"seen-by": "top", "layout": "pile"}),
    "row": ("spread out face up", {"layout": "row"}),
    "hidden": ("a pile, face down", {"seen-by": "nobody", "layout": "pile"}),
}
_WHOSE = {
    "each": "each player has one, in the open",
    "secret": "each player has one, in secret",
    "table": "one for all",
}
_MOST_SECRET = 999


def _deal_questions(sources: dict[str, str], usual: int) -> list[Question]:
    if not sources:
        return []
    first = "deck" if "deck" in sources else next(iter(sources))
    count = number("dealt", "How many it is dealt at the start", usual if first == "deck" else 0, range(53))
    return [count, Question("from", "From each of", first, sources, "ticks")]


def _dealt(choices: Choices, surroundings: Surroundings, places: int, effect: str, to: str) -> tuple[Any, str]:
    """The `setup` that gives each of so many places its things, and the sentence for that."""
    count, equipment = int(choices.get("dealt", 0)), surroundings.equipment
    if not count:
        return None, ""
    sources = ticked(choices["from"])
    if not sources:
        raise SacksonError("Tick at least one pile to deal from, or deal 0.")
    own_decks, effects = surroundings.own_decks(), []
    for source in sources:
        held = min(
            len(equipment.piles[at]) for at, each in enumerate(equipment.places) if source in (each.name, each.group)
        )
        needed = count if source in own_decks else count * places
        if needed > held:
            raise SacksonError(f"That would deal {needed}, but the {in_prose(source)} has only {held}.")
        if source in own_decks:
            move = {"move": count, "from": f"{source}[each-player]", "to": f"{to}[each-player]"}
            effects.append(homes.for_each_player(move))
        else:
            effects.append({effect: count, "from": source, "to": to})
    names = surroundings.common_places() | own_decks
    words = listed([f"{count} from {names[source]}" for source in sources])
    return effects if effects[1:] else effects[0], f" It starts with {words}."


def _hand_questions(surroundings: Surroundings) -> list[Question]:
    name = Question("name", "What it is called", surroundings.free("hand", "tableau"))
    sources = surroundings.common_places() | surroundings.own_decks()
    return [name, Question("seen", "Who sees it", "owner", _HAND_SEEN_BY), *_deal_questions(sources, 5)]


def _hands(choices: Choices, surroundings: Surroundings) -> Written:
    name = name_in(choices["name"])
    setup, dealt = _dealt(choices, surroundings, surroundings.game.players, "deal", name)
    clauses: dict[str, Any] = {"places": {name: {"per": "player", "seen-by": choices["seen"]}}}
    if setup:
        clauses["setup"] = setup
    says = f"Each player has their own {in_prose(name)}, which {_HAND_SEEN_BY[choices['seen']]} can see.{dealt}"
    return Written(plural(name), says, clauses)


def _pile_questions(surroundings: Surroundings) -> list[Question]:
    name = Question("name", "What it is called", surroundings.free("discards", "pile"))
    lies = Question("lies", "It is", "top", {id: pile[0] for id, pile in _PILES.items()})
    return [name, lies, *_deal_questions(surroundings.common_places(), 0)]


def _pile(choices: Choices, surroundings: Surroundings) -> Written:
    name, (words, keys) = name_in(choices["name"]), _PILES[choices["lies"]]
    setup, dealt = _dealt(choices, surroundings, 1, "move", name)
    clauses: dict[str, Any] = {"places": {name: dict(keys)}}
    if setup:
        clauses["setup"] = setup
    return Written(name, f"The table has a place for the {in_prose(name)}: {words}.{dealt}", clauses)


def _sheets(_: Choices, __: Surroundings) -> Written:
    """Every player has a sheet as soon as the players keep any rule."""
    return Written("sheets", "Each player has a private sheet, for notes and secret choices.", {KEPT_BY: "players"})


def _company(surroundings: Surroundings, place: str) -> list[Question]:
    """Further dice are thrown with the first, unless she says otherwise."""
    if place not in surroundings.names("places"):
        return []
    usual = "apart" if surroundings.names("places", own=True) else "together"
    return [Question("company", f"They are {place}", usual, {"together": "with the others", "apart": "by themselves"})]


def _dice_questions(usual: str, count: int, place: str) -> Callable[[Surroundings], list[Question]]:
    return lambda surroundings: [
        number("copies", "How many", count, range(1, 21)),
        Question(
            "faces", "The faces. One that is listed twice comes up twice as often", "1-6", example="1, 1, 2, lose"
        ),
        homes.name_question(surroundings, usual),
        *_company(surroundings, place),
    ]


def _dice(shape: str, place: str) -> Callable[[Choices, Surroundings], Written]:
    def write(choices: Choices, surroundings: Surroundings) -> Written:
        kind, faces = homes.kind_in(choices, surroundings), values_in(choices["faces"])
        if len(faces) < 2:
            raise SacksonError("Give at least two faces, with commas between.")
        is_together = choices.get("company") == "together"
        home = place if is_together else surroundings.free(place, f"{kind}-{place}")
        dice = {
            "faces": surroundings.as_words(faces),
            "copies": int(choices["copies"]),
            "looks": {"shape": shape},
            "start": home,
        }
        label = capitalised(plural(in_prose(shape if home == place else kind)))
        places = {home: {"label": label, "layout": "row", "side": "above"}}
        says = f"The game has {counted(choices['copies'], kind)} with the faces {tidied(choices['faces'])}."
        if is_together:
            return Written(plural(kind), f"{says} They are {place} with the others.", {"things": {kind: dice}})
        return Written(plural(kind), says, {"places": places, "things": {kind: dice}})

    return write


def _counter_questions(name: str, start: int, unit: str) -> Callable[[Surroundings], list[Question]]:
    return lambda surroundings: [
        Question("name", "What it is called", surroundings.free(name)),
        Question("whose", "Whose it is", "each", _WHOSE),
        Question("start", "It starts at", str(start)),
        Question("unit", "Its sign or unit", unit, example="$, or votes"),
    ]


def _counter(choices: Choices, _: Surroundings) -> Written:
    name, start, whose = name_in(choices["name"]), whole_number(choices["start"], "The start"), choices["whose"]
    unit = choices["unit"].strip()
    counter: dict[str, Any] = {"start": start} | ({"unit": unit} if unit else {})
    if whose != "table":
        counter["per"] = "player"
    amount = f"{start:,} {unit}" if unit[:1].isalpha() else f"{unit}{start:,}"
    says = (
        f"{'The table' if whose == 'table' else 'Each player'} keeps count of {in_prose(name)}, starting at {amount}."
    )
    if whose == "secret":
        if not 0 <= start <= _MOST_SECRET:
            raise SacksonError(f"A secret count runs from 0 to {_MOST_SECRET}. For more, count in hundreds.")
        counter |= {"seen-by": "owner", "holds": f"0..{_MOST_SECRET}"}
        says += f" It is secret, and runs from 0 to {_MOST_SECRET}."
    return Written(name, says, {"counters": {name: counter}})


MENUS = [
    Menu("hands", "Places", "Hands", _hand_questions, _hands),
    Menu("pile", "Places", "A pile", _pile_questions, _pile),
    Menu("sheets", "Places", "Private sheets", lambda _: [], _sheets),
    Menu("dice", "Numbers", "Dice", _dice_questions("die", 2, "thrown"), _dice("die", "thrown")),
    Menu("spinner", "Numbers", "A spinner", _dice_questions("spinner", 1, "spun"), _dice("spinner", "spun")),
    Menu("money", "Numbers", "Money", _counter_questions("money", 100, "$"), _counter),
    Menu("counter", "Numbers", "A counter", _counter_questions("tally", 0, ""), _counter),
]
