"""One hand action under way: who acts, what its words name, and what each viewer is told of it."""

from collections import Counter as Tally
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from sackson.errors import shorten, unknown
from sackson.families.tabletop import knowledge
from sackson.families.tabletop import program as p
from sackson.families.tabletop.by_hand.notation import HandAction
from sackson.families.tabletop.by_hand.traces import Traces
from sackson.families.tabletop.equipment import NONE
from sackson.families.tabletop.machine import Machine
from sackson.families.tabletop.naming import in_prose, listed, plural
from sackson.families.tabletop.state import Node, Said

CONCEALED = "(secret)"
_MOST_NAMED = 8


class Impossible(Exception):
    """Says in a sentence why a hand action cannot be done. The sentence tells the actor nothing that is hidden."""


class Act:
    def __init__(self, machine: Machine, node: Node, action: HandAction) -> None:
        self.machine, self.program = machine, machine.program
        self.equipment, self.naming = machine.equipment, machine.naming
        self.before, self.table = node, machine.table(node)
        self._untouched = machine.table(node)
        self.actor = self.player(action.player) if action.player else node.player
        self.rule = action.rule
        if self.rule and self.rule not in self.program.rules:
            raise Impossible(unknown("rule", self.rule, self.program.rules))
        self.concealed: dict[str, str] = {}
        """For some of the action's words, what the table hears instead."""
        self.picked: dict[str, list[int]] = {}
        """The things that each word has named."""
        self.heard_words: tuple[str, ...] = ()
        """What the table hears in place of all its words, where even their number would tell something."""

    @property
    def traces(self) -> Traces:
        return self.table.traces

    def leave(self, **changes: Any) -> None:
        """Changes the traces."""
        self.table.traces = replace(self.table.traces, **changes)

    # What words name

    def place(self, word: str) -> int:
        """A name such as `hand`, of which each player has one, means the actor's own."""
        index = self.naming.value("place", word)
        if index is None or index == NONE:
            index = self.place_of(self.actor, word.lower())
        if index is None:
            raise Impossible(unknown("place", word, self.naming.names["place"]))
        return index

    def place_of(self, player: int, group: str) -> int | None:
        places = enumerate(self.equipment.places)
        return next((index for index, each in places if each.holder == player and each.group.lower() == group), None)

    def player(self, word: str) -> int:
        """By name, or by the number of the seat from 1."""
        players = self.equipment.players
        seats = {str(seat + 1): seat for seat in range(len(players))}
        found = self.naming.value("player", word)
        if found is None or found == NONE:
            found = seats.get(word)
        if found is None:
            raise Impossible(unknown("player", word, players))
        return found

    def players(self, word: str) -> list[int]:
        if word.lower() == "all":
            return list(range(len(self.equipment.players)))
        return sorted({self.player(each) for each in word.split("+")})

    def number(self, word: str, least: int = -p.MAX_NUMBER, most: int = p.MAX_NUMBER) -> int:
        number = self.naming.value("number", word.removeprefix("+").replace("−", "-"))
        if number is None or not least <= number <= most:
            bounds = f" from {least:,} to {most:,}" if most < p.MAX_NUMBER else ""
            bounds = bounds or (f" of {least} or more" if least > -p.MAX_NUMBER else "")
            raise Impossible(f"A whole number{bounds} is needed, not '{shorten(word)}'.")
        return number

    def text(self, words: Sequence[str], most: int) -> str:
        text = " ".join(" ".join(words).split())
        if not text or len(text) > most or not text.isprintable():
            raise Impossible(f"Write from 1 to {most} letters, figures or signs.")
        return text

    def knows(self, thing: int) -> bool:
        return bool(self.table.known[thing] >> self.actor & 1)

    def could_tell(self, thing: int) -> int:
        """The viewers who could tell which thing this was. To know that it was somewhere in a hand is not enough."""
        knew = self.before.known[thing]
        if knowledge.is_hand(self.equipment.places[self._untouched.where[thing]]):
            knew &= knowledge.viewers_of(self._untouched, thing) | 1 << self.actor
        return knew | self.table.known[thing]

    # The log

    def seats(self, players: Sequence[int]) -> str:
        return listed([self.naming.seat(each) for each in players])

    def say(self, deed: str | Callable[[int], str]) -> None:
        """Logs what the actor did. A function gives that for each viewer, who is a mask with one bit."""
        audiences: dict[str, int] = {}
        for seat in range(len(self.equipment.players) + 1):
            text = deed if isinstance(deed, str) else deed(1 << seat)
            audiences[text] = audiences.get(text, 0) | 1 << seat
        who = self.naming.seat(self.actor)
        self.table.events += [Said(self.rule, f"{who} {text}.", viewers) for text, viewers in audiences.items()]

    def things_in_words(self, things: Sequence[int], viewer: int = 0) -> str:
        """Names those that the viewer could tell. With no viewer, only counts them."""
        named: Tally[str] = Tally()
        counted: Tally[str] = Tally()
        for thing in things:
            if self.could_tell(thing) & viewer and len(things) <= _MOST_NAMED:
                named[self.naming.thing_in_words(thing)] += 1
            else:
                counted[in_prose(self.equipment.things[thing].kind)] += 1
        parts = [name if count == 1 else f"{count} of {name}" for name, count in sorted(named.items())]
        parts += [f"{count} {kind if count == 1 else plural(kind)}" for kind, count in sorted(counted.items())]
        return listed(parts)

    def places_of(self, things: Sequence[int]) -> str:
        """Where some things now lie, in words."""
        return listed([self.naming.place(each) for each in dict.fromkeys(self.table.where[thing] for thing in things)])
