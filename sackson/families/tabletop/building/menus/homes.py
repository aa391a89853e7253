"""What the menus for things share: their name, and the place in which they start."""

from typing import Any

from sackson.errors import SacksonError
from sackson.families.tabletop.building.menus.menu import Choices, Question, Surroundings, Written, name_in
from sackson.families.tabletop.naming import capitalised, in_prose, plural

# For each: its label, its usual name, the place, and the sentence. The names are those that phrases look for.
_HOMES: dict[str, tuple[str, str, dict[str, str], str]] = {
    "supply": ("each player has such a set, in the open", "supply", {"per": "player"}, "Each player has {}."),
    "hand": (
        "each player has such a set, in secret",
        "hand",
        {"per": "player", "seen-by": "owner"},
        "Each player secretly holds {}.",
    ),
    "own-deck": (
        "each player has such a set, shuffled and face down",
        "own-deck",
        {"per": "player", "seen-by": "nobody", "layout": "pile"},
        "Each player has a shuffled pile, face down, of {}.",
    ),
    "pool": ("in a common pool, face up", "pool", {}, "A common pool has {}."),
    "deck": ("in a shuffled pile, face down", "deck", {"seen-by": "nobody"}, "A shuffled pile, face down, has {}."),
}
OF_EACH_PLAYER = ("supply", "hand", "own-deck")


def name_question(surroundings: Surroundings, usual: str) -> Question:
    return Question("name", "What one is called", surroundings.free(usual))


def home_question(surroundings: Surroundings, usual: str) -> Question:
    options = {id: home[0] for id, home in _HOMES.items()}
    options |= {f"in:{name}": f"in {words}" for name, words in surroundings.common_places().items()}
    return Question("home", "Where they start", usual, options)


def kind_in(choices: Choices, surroundings: Surroundings) -> str:
    kind = name_in(choices["name"])
    if kind in surroundings.names("things"):
        raise SacksonError(f"The game has {plural(in_prose(kind))} already. Call these something else.")
    return kind


def housed(choices: Choices, surroundings: Surroundings, kind: str, things: dict[str, Any], words: str) -> Written:
    """The rule for some things, with the place that was chosen for them. `words` describe one set of them."""
    home, name = choices["home"], plural(kind)
    if home.startswith("in:"):
        place = home.removeprefix("in:")
        clauses = {"things": {kind: things | {"start": place}}}
        return Written(name, f"The {in_prose(place)} also has {words}.", clauses)
    _, usual, keys, sentence = _HOMES[home]
    place = surroundings.free(usual, f"{kind}-{usual}")
    needs_no_label = place == usual and (home == "hand" or (home, kind) == ("deck", "card"))
    label = {} if needs_no_label else {"label": capitalised(in_prose(name))}
    clauses = {"places": {place: keys | label}, "things": {kind: things | {"start": place}}}
    shuffles = {"deck": {"shuffle": place}, "own-deck": for_each_player({"shuffle": f"{place}[each-player]"})}
    return Written(name, sentence.format(words), clauses | ({"setup": shuffles[home]} if home in shuffles else {}))


def for_each_player(effect: dict[str, Any]) -> dict[str, Any]:
    return {"for": "each-player", "in": "players", "do": effect}
