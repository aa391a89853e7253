"""The menu of what can be done with what is picked."""

from collections.abc import Iterator
from dataclasses import replace

from sackson.families.tabletop.by_hand import numbers, piles
from sackson.families.tabletop.equipment import BOX, Counter, Thing
from sackson.families.tabletop.knowledge import is_own_deck
from sackson.families.tabletop.naming import capitalised, in_prose, listed, plural
from sackson.families.tabletop.table.by_hand.picks import Pick, Picker
from sackson.families.tabletop.tiles import ROTATION
from sackson.games.hand_menus import Command, Field, Menu, Values
from sackson.games.layout import Click

MANNERS = {"": "on top", "under": "underneath", "face-down": "face down", "face-up": "face up"}
MOST_FROM_THE_TOP = 20
_MOST_NAMED = 6


def button(picker: Picker, label: str, verb: str, *words: str, is_main: bool = False) -> Command:
    return Command(label, label, lambda _: picker.act(verb, *words), is_main=is_main)


def form(picker: Picker, label: str, verb: str, *parts: str | Field, id: str = "") -> Command:
    """The action's words are `parts`, with each field replaced by its value."""

    def run(values: Values) -> Click:
        return picker.act(verb, *(each if isinstance(each, str) else values[each.name] for each in parts))

    return Command(id or label, label, run, [each for each in parts if isinstance(each, Field)])


def player_options(picker: Picker, but: int | None = None) -> dict[str, str]:
    return {name: picker.naming.seat(seat) for seat, name in enumerate(picker.equipment.players) if seat != but}


def value_field(picker: Picker, counter: Counter, label: str, values: tuple[int, ...] = ()) -> Field:
    naming, values = picker.naming, values or counter.values
    if counter.kind == "number" and not 0 < len(values) <= 50:
        return Field("value", label, "number", value="0")
    options = values or range(len(naming.names[counter.kind]))
    names = [naming.name(counter.kind, each) for each in options] + ["none"] * (counter.kind not in ("number", "truth"))
    return Field("value", label, options={name: in_prose(name) if counter.kind != "number" else name for name in names})


def in_words(picker: Picker, pick: Pick) -> str:
    pile = picker.seen.piles[pick.place]
    if pick.at_random:
        return "one thing at random"
    if len(pick.heights) > _MOST_NAMED:
        return f"{len(pick.heights)} things"
    return listed([pile[height].in_words for height in pick.heights])


def menus(picker: Picker, pick: Pick) -> list[Menu]:
    place = picker.naming.place(pick.place)
    if not pick.heights:
        return [Menu(capitalised(f"{place} is empty."), [*_of_the_place(picker, pick), _let_go()])]
    title = f"Picked: {in_words(picker, pick)}, in {place}. Click where to put it, or:"
    commands = [*_how(picker, pick), *_of_things(picker, pick), *_of_the_pile(picker, pick), _let_go()]
    return [Menu(title, commands), Menu("More for these", [*_rarer(picker, pick), *_of_the_place(picker, pick)], True)]


def _let_go() -> Command:
    return Command("let-go", "Let go", lambda _: Click())


def _how(picker: Picker, pick: Pick) -> Iterator[Command]:
    """Which things of the pile are taken, and how they are put down."""
    pile = picker.seen.piles[pick.place]
    choices: dict[str, tuple[str, Pick]] = {}

    def offer(id: str, label: str, heights: range, at_random: bool = False) -> None:
        choices[id] = label, replace(pick, heights=tuple(heights), at_random=at_random)

    offer("top", "the top one", range(len(pile) - 1, len(pile)))
    offer("all", f"all {len(pile)}", range(len(pile)))
    offer("random", "one at random", range(len(pile) - 1, len(pile)), at_random=True)
    for count in range(2, min(len(pile), MOST_FROM_THE_TOP + 1)):
        offer(f"top-{count}", f"the top {count}", range(len(pile) - count, len(pile)))
    for height in reversed(range(len(pile))):
        offer(
            str(height), f"{pile[height].in_words} (no. {len(pile) - height} from the top)", range(height, height + 1)
        )
    current = next((id for id, (_, each) in choices.items() if each == pick), "picked")
    choices.setdefault(current, (f"the {len(pick.heights)} picked", pick))
    if len(pile) > 1:
        which = Field("which", "Take", options={id: label for id, (label, _) in choices.items()}, value=current)
        yield Command("which", "", lambda values: Click(choices[values["which"]][1]), [which])
    manner = Field("manner", "Put", options=MANNERS, value=pick.manner)
    yield Command("manner", "", lambda values: Click(replace(pick, manner=values["manner"])), [manner])


def _records(picker: Picker, pick: Pick) -> list[Thing]:
    """For each kind of thing that is picked, one of that kind."""
    kinds = {picker.seen.piles[pick.place][height].kind for height in pick.heights}
    return list({each.kind: each for each in picker.equipment.things if each.kind in kinds}.values())


def _of_things(picker: Picker, pick: Pick) -> Iterator[Command]:
    word, pile = picker.picked_word(), picker.seen.piles[pick.place]
    if dice := [each for each in _records(picker, pick) if each.faces]:
        verb = "spin" if all("spinner" in (each.kind, each.looks.get("shape")) for each in dice) else "throw"
        # To `throw`, a place alone means all its dice.
        which = f"{word}#top" if word == picker.name(pick.place) and len(pile) > 1 else word
        kinds = {each.kind for each in picker.equipment.things if each.faces}
        together = {height for height, face in enumerate(pile) if face.kind in kinds}
        if together <= set(pick.heights):
            yield button(picker, capitalised(verb), verb, which, is_main=True)
        else:
            every = "both" if len(together) == 2 else f"all {len(together)}"
            yield button(picker, f"{capitalised(verb)} {every}", verb, picker.name(pick.place), is_main=True)
            yield button(picker, f"{capitalised(verb)} only {'these' if pick.heights[1:] else 'this'}", verb, which)
    yield button(picker, "Turn over", "turn-over", word)
    yield button(picker, "Rotate", "rotate", word)
    if any(each.form and each.form.rotations > each.form.corners for each in _records(picker, pick)):
        yield button(picker, "Flip", "flip", word)
    if any(pile[height].name is None for height in pick.heights):
        yield button(picker, "Look", "look", word)


def _of_the_pile(picker: Picker, pick: Pick) -> Iterator[Command]:
    name, place = picker.name(pick.place), picker.equipment.places[pick.place]
    if len(picker.seen.piles[pick.place]) > 1:
        yield button(picker, "Shuffle", "shuffle", name)
    hands = piles.hands(picker.equipment)
    is_held = place.holder == picker.hand.actor and (not is_own_deck(place) or place.group == hands[0])
    if hands and not is_held and pick.place not in picker.equipment.on_boards:
        count = len(pick.heights)
        yield button(picker, "Draw" if count == 1 else f"Draw {count}", "put", picker.picked_word(), hands[0])


def _rarer(picker: Picker, pick: Pick) -> Iterator[Command]:
    equipment, word, name = picker.equipment, picker.picked_word(), picker.name(pick.place)
    pile, hands = picker.seen.piles[pick.place], piles.hands(equipment)
    audience = Field("to", "To", options={"all": "everyone"} | player_options(picker, but=picker.hand.actor))
    yield form(picker, "Show", "show", word, audience)
    if len(pile) > 1:
        if hands:
            counts = {str(each): f"{each} each" for each in range(1, len(pile) // len(equipment.players) + 1)}
            into = Field("into", "Into", options={each: in_prose(each) for each in hands}) if hands[1:] else ""
            yield form(picker, "Deal", "deal", name, Field("count", "Deal", options=counts | {"all": "all"}), into)
        orders = {"": "the usual order"} | {each: in_prose(each) for each in equipment.attribute_kinds}
        yield form(picker, "Sort", "sort", name, Field("by", "By", options=orders))
        yield button(picker, "Put underneath", "put", word, name, "under")
        yield button(picker, "Put on top", "put", word, name)
    if any(face.name is None for face in pile):
        yield button(picker, "Search the pile", "search", name)
    angles = {str(each): f"{each}°" for each in (180, -90, 60, -60, 120, 45, -45)}
    yield form(picker, "Rotate by that", "rotate", word, Field("angle", "Angle", options=angles))
    for counter in equipment.changing:
        record = next((each for each in _records(picker, pick) if counter.name in each.changing), None)
        if record and counter.kind != "thing" and counter.name != ROTATION:
            title = in_prose(counter.name)
            value = value_field(picker, counter, capitalised(title), record.faces if counter.name == "face" else ())
            yield form(picker, f"Set {title}", "change", word, counter.name, value)
    if pick.place != BOX:
        yield button(picker, "Take out of play", "put", word, picker.name(BOX))
    unseen = {each.name: in_prose(each.name) for each in equipment.places[1:] if each.layout == "hidden"}
    if unseen:
        yield form(picker, "Put there", "put", word, Field("place", "Off the table", options=unseen), pick.manner)


def _of_the_place(picker: Picker, pick: Pick) -> Iterator[Command]:
    name = picker.name(pick.place)
    kinds = {each.kind: f"all the {plural(in_prose(each.kind))}" for each in picker.equipment.things}
    if kinds:
        usual = next((face.kind for face in picker.seen.piles[pick.place]), next(iter(kinds)))
        what = Field("kind", "What", options=kinds | {"": "everything"}, value=usual)
        yield form(picker, "Gather here", "gather", name, what)
    for counter in numbers.counters(picker.equipment).values():
        if counter.keys == ("place",) and pick.place in counter.members[0] and counter.kind != "thing":
            title = in_prose(counter.label or counter.name)
            value = value_field(picker, counter, capitalised(title))
            yield form(picker, f"Set {title} here", "set", f"{counter.name}:{name}", value)


def undrawn_places(picker: Picker) -> Iterator[Command]:
    """Those that the rule file keeps off the table can still be picked from."""
    places = enumerate(picker.equipment.places)
    options = {str(at): in_prose(each.name) for at, each in places if each.layout == "hidden" and picker.seen.piles[at]}

    def run(values: Values) -> Click:
        return Click(picker.picked_at(int(values["place"]), None))

    if options:
        yield Command("pick-from", "Pick from there", run, [Field("place", "Off the table", options=options)])
