"""What has just happened, in sentences, as far as one viewer could tell."""

from collections import Counter as Tally
from collections.abc import Hashable, Sequence
from itertools import groupby, pairwise

from sackson.families.tabletop.equipment import BOX, Counter
from sackson.families.tabletop.naming import Naming, capitalised, in_prose, listed, plural, uncapitalised, with_article
from sackson.families.tabletop.state import Changed, Counted, Event, Moved, Node, Said, Shuffled, Stuck, TurnPassed
from sackson.families.tabletop.tiles import ROTATION
from sackson.games.family import Happening

_MOST_NAMED = 8
_OWNED = "'s "


def happenings(naming: Naming, node: Node, viewer: int) -> list[Happening]:
    """`viewer` is a mask with one bit, or with all of them to hide nothing. Like events make one sentence.

    A rule that tells of its work in its own words is not also narrated thing by thing.
    """
    narrator, in_turns = _Narrator(naming, node, viewer), _in_turns(node)
    speaking = {event.rule for event in node.events if isinstance(event, Said) and event.announced}
    events = [
        (turn_of, event)
        for (turn_of, event), (_, following) in pairwise([*in_turns, (None, None)])
        if event
        and narrator.notices(event, following)
        and (isinstance(event, Said | Stuck) or event.rule not in speaking)
    ]
    found = []
    for (turn_of, rule), of_one_rule in groupby(events, key=lambda each: (each[0], each[1].rule)):
        alike: dict[Hashable, list[Event]] = {}
        for _, event in of_one_rule:
            alike.setdefault(narrator.topic(event), []).append(event)
        for each in alike.values():
            announced = isinstance(each[0], Stuck) or (isinstance(each[0], Said) and each[0].announced)
            if text := narrator.sentence(each):
                found.append(Happening(rule, text, announced, turn_of))
    return found


def _in_turns(node: Node) -> list[tuple[int | None, Event]]:
    """Each event, with the player to whom the turn had passed by then. The end of a game is in nobody's turn."""
    found: list[tuple[int | None, Event]] = []
    turn_of = None
    for event in node.events:
        if isinstance(event, TurnPassed):
            turn_of = None if node.outcome else event.player
        else:
            found.append((turn_of, event))
    return found


class _Narrator:
    def __init__(self, naming: Naming, node: Node, viewer: int) -> None:
        self.naming, self.equipment, self.node, self.viewer = naming, naming.equipment, node, viewer

    def notices(self, event: Event, following: Event | None) -> bool:
        if isinstance(event, Stuck):  # Unless the rules explain it themselves, or it ends the game.
            return not (isinstance(following, Said) and following.announced) and not self.node.outcome
        if isinstance(event, Moved):
            return event.source != event.target
        if isinstance(event, Changed):
            counter = self.equipment.counter_at[event.slot]
            is_public_business = counter.shown or counter.of_things or counter.name == "points"
            is_news = event.before != event.after or (counter.of_things and counter.name == "face")
            return is_public_business and is_news and bool(event.seen_by & self.viewer)
        if isinstance(event, Said):
            return bool(event.seen_by & self.viewer)
        return isinstance(event, Shuffled | Counted)

    def topic(self, event: Event) -> Hashable:
        if isinstance(event, Moved):
            return self.naming.place(event.source), self.naming.place(event.target)
        if isinstance(event, Changed):
            counter = self.equipment.counter_at[event.slot]
            if counter.of_things:
                return counter.name if counter.name == "face" else (counter.name, event.after)
            return (counter.name, event.after) if counter.keys == ("place",) else event.slot
        return event

    def sentence(self, events: Sequence[Event]) -> str:
        first = events[0]
        if isinstance(first, Said):
            return first.text
        if isinstance(first, Stuck):
            return f"{self.naming.in_words('player', first.player, ())} has no move."
        if isinstance(first, Shuffled):
            return f"Shuffled: {self.naming.place(first.place)}."
        if isinstance(first, Counted):
            count = first.count
            names = sorted(in_prose(self.equipment.things[sort].name) for sort in count.sorts)
            return f"Counted in {self.naming.place(count.place)}: {count.number} of {listed(names)}."
        if isinstance(first, Moved):
            return self._moved([event for event in events if isinstance(event, Moved)])
        return self._changed([event for event in events if isinstance(event, Changed)])

    def _moved(self, events: Sequence[Moved]) -> str:
        things = [self.equipment.things[event.thing] for event in events]
        seen = [bool(event.seen_by & self.viewer) and len(events) <= _MOST_NAMED for event in events]
        names = [self.naming.thing_in_words(event.thing) for event in events]
        kinds = {in_prose(thing.kind) for thing in things}
        named = Tally(name for name, is_seen in zip(names, seen, strict=True) if is_seen)
        unnamed = Tally(in_prose(thing.kind) for thing, is_seen in zip(things, seen, strict=True) if not is_seen)
        parts = [_counted(name, count, name in kinds) for name, count in sorted(named.items())]
        parts += [_counted(kind, count, True) for kind, count in sorted(unnamed.items())]
        source, target = self.naming.place(events[0].source), self.naming.place(events[0].target)
        subject = f"{listed(parts)} {'goes' if len(events) == 1 else 'go'}"
        if events[0].target == BOX:
            return capitalised(f"{subject} out of play from {source}.")
        if events[0].source == BOX:
            return capitalised(f"{subject} to {target}.")
        return capitalised(
            f"{subject} across {source}." if source == target else f"{subject} from {source} to {target}."
        )

    def _changed(self, events: Sequence[Changed]) -> str:
        counter = self.equipment.counter_at[events[0].slot]
        title = uncapitalised(counter.label) or in_prose(counter.name)
        if counter.of_things and counter.name == "face":
            faces = [self.naming.attribute(each.slot - counter.offset, "face", each.after) for each in events]
            shapes = {self.equipment.things[each.slot - counter.offset].looks.get("shape") for each in events}
            return f"{'Spun' if shapes == {'spinner'} else 'Thrown'}: {listed(faces)}."
        after = self._value(counter, events[-1].after)
        if counter.of_things:
            names = [self.naming.thing_in_words(each.slot - counter.offset) for each in events]
            kind = in_prose(self.equipment.things[events[0].slot - counter.offset].kind)
            form = self.equipment.things[events[0].slot - counter.offset].form
            if counter.name == ROTATION and form:
                return f"Now {form.in_words(events[-1].after)}: {_named_or_counted(names, kind)}."
            return capitalised(f"{title} is now {after} for {_named_or_counted(names, kind)}.")
        if counter.keys == ("place",):
            cells = [self._keys(counter, event.slot)[0] for event in events]
            return capitalised(f"{title} is now {after} for {_named_or_counted(cells, 'place')}.")
        if events[0].before == events[-1].after:
            return ""
        keys = self._keys(counter, events[0].slot)
        owner = f"{keys.pop(0)}'s " if counter.keys[:1] == ("player",) else ""
        subject = f"{owner}{title} of {listed(keys)}" if keys else f"{owner}{title}"
        return capitalised(f"{subject}: now {after}, from {self._value(counter, events[0].before)}.")

    def _value(self, counter: Counter, value: int) -> str:
        if counter.kind == "thing" and value >= 0:
            return in_prose(f"a {self.equipment.things[value].kind}")
        return self.naming.in_words(counter.kind, value, self.node.slots)

    def _keys(self, counter: Counter, slot: int) -> list[str]:
        index, words = slot - counter.offset, []
        for kind, members in zip(counter.keys[::-1], counter.members[::-1], strict=True):
            index, position = divmod(index, len(members))
            words.append(self.naming.in_words(kind, members[position], self.node.slots))
        return words[::-1]


def _counted(name: str, count: int, is_kind: bool) -> str:
    """`a runner` and `3 runners` for a kind of thing. `Red's piece`, `2 of Red's pieces` and `2 of 7H` for a name."""
    if is_kind:
        return f"{count} {plural(name)}" if count > 1 else with_article(name)
    return name if count == 1 else f"{count} of {plural(name) if _OWNED in name else name}"


def _named_or_counted(names: Sequence[str], kind: str) -> str:
    return listed(names) if len(names) <= 3 else f"{len(names)} {plural(kind)}"
