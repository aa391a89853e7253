"""Hand actions on piles: shuffling, dealing, drawing, searching, sorting and gathering."""

from sackson.errors import unknown
from sackson.families.tabletop import knowledge
from sackson.families.tabletop.by_hand.act import Act, Impossible
from sackson.families.tabletop.by_hand.picking import require_enough
from sackson.families.tabletop.by_hand.things import forget, let_see, transfer
from sackson.families.tabletop.equipment import NONE, Equipment
from sackson.families.tabletop.knowledge import is_own_deck
from sackson.families.tabletop.naming import in_prose, plural


def hands(equipment: Equipment) -> list[str]:
    """The names of the places of which each player has one. Secret ones come first, and decks last."""
    own = [place for place in equipment.places if place.holder != NONE]
    own.sort(key=lambda each: (is_own_deck(each), each.seen_by == equipment.everyone))
    return list(dict.fromkeys(each.group for each in own))


def _pile(act: Act, word: str) -> tuple[int, list[int]]:
    place = act.place(word)
    if not act.table.piles[place]:
        raise Impossible(f"There is nothing in {act.naming.place(place)}.")
    return place, list(act.table.piles[place])


def _hand_of(act: Act, player: int, group: str) -> int:
    groups = hands(act.equipment)
    if not groups:
        raise Impossible("The players of this game have no places of their own, such as a hand.")
    place = act.place_of(player, (group or groups[0]).lower())
    if place is None:
        raise Impossible(unknown("place that each player has:", group, groups))
    return place


def shuffle(act: Act, word: str) -> None:
    place, things = _pile(act, word)
    act.table.dice.shuffle(things)
    act.table.piles[place] = tuple(things)
    knowledge.after_shuffle(act.table, place)
    forget(act, things)
    act.say(f"shuffles {act.naming.place(place)}")


def deal(act: Act, word: str, count: str = "1", group: str = "") -> None:
    """One at a time, beginning with the player after the dealer. `all` deals until the pile is gone."""
    place, things = _pile(act, word)
    players = len(act.equipment.players)
    total = len(things) if count.lower() == "all" else act.number(count, 1) * players
    require_enough(act, place, len(things), total)
    targets = [_hand_of(act, (act.actor + 1 + step) % players, group) for step in range(players)]
    for dealt in range(total):
        transfer(act, [things.pop()], targets[dealt % players])
    how_many = "everything" if count.lower() == "all" else f"{total // players} each"
    act.say(f"deals {how_many} from {act.naming.place(place)}")


def draw(act: Act, word: str, count: str = "1", to: str = "") -> None:
    place, things = _pile(act, word)
    wanted = act.number(count, 1)
    require_enough(act, place, len(things), wanted)
    drawn = things[::-1][:wanted]
    transfer(act, drawn, act.place(to) if to else _hand_of(act, act.actor, ""))
    act.say(lambda viewer: f"draws {act.things_in_words(drawn, viewer)} from {act.naming.place(place)}")


def search(act: Act, word: str) -> None:
    place, things = _pile(act, word)
    let_see(act, things, 1 << act.actor)
    act.say(f"looks through {act.naming.place(place)}")


def sort(act: Act, word: str, attribute: str = "") -> None:
    """By an attribute, and otherwise in the order of the rule file. Nobody can sort without looking."""
    place, things = _pile(act, word)
    kinds, table = act.equipment.attribute_kinds, act.table
    if attribute and attribute not in kinds:
        raise Impossible(unknown("attribute", attribute, kinds))
    changing = next((each for each in act.equipment.changing if each.name == attribute), None)

    def rank(thing: int) -> tuple[int, ...]:
        record = act.equipment.things[thing]
        value = table.slots[changing.offset + thing] if changing else record.attributes.get(attribute, NONE)
        return value, *table.likeness(thing)

    has_looked = not all(map(act.knows, things))
    table.piles[place] = tuple(sorted(things, key=rank))
    forget(act, things)
    let_see(act, things, 1 << act.actor)
    by = f" by {in_prose(attribute)}" if attribute else ""
    act.say(f"{'looks through and ' if has_looked else ''}sorts {act.naming.place(place)}{by}")


def gather(act: Act, to: str = "", kind: str = "") -> None:
    """Everything to where it lay before the set-up; or everything, or all of one kind, to one place.

    The things end in the order of the rule file, which tells nothing of where they were.
    """
    records = act.equipment.things
    kinds = dict.fromkeys(each.kind for each in records)
    if kind and kind not in kinds:
        raise Impossible(unknown("kind of thing", kind, kinds))
    target = act.place(to) if to else None
    things = [index for index, each in enumerate(records) if kind in ("", each.kind)]
    if target is None:
        act.table.piles = list(act.equipment.piles)
        act.table.where = {index: each.start for index, each in enumerate(records)}
    else:
        transfer(act, things, target)
    act.leave(
        face_down=act.traces.face_down.difference(things),
        angles={thing: angle for thing, angle in act.traces.angles.items() if kind not in ("", records[thing].kind)},
        face_up=act.traces.face_up.difference(things),
    )
    forget(act, things)
    what = f"all the {plural(in_prose(kind))}" if kind else "everything"
    act.say(f"gathers {what} {'back' if target is None else f'into {act.naming.place(target)}'}")
