"""Has a bot move when it is its turn."""

from collections.abc import Callable

from sackson.games.chance import Chance
from sackson.laboratory.bots import Bot
from sackson.workbench.background import Background
from sackson.workbench.desk import Desk

PAUSE = 0.45
"""Seconds for which a move stays lit before a quick bot answers it."""


class Opponent:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._background = Background(desk)
        desk.on("move", call=self.consider)

    @property
    def thinking(self) -> bool:
        return self._background.busy

    def consider(self) -> None:
        """Drop any thought about an earlier position. A bot waits while earlier moves are being looked at."""
        self._background.cancel()
        state = self.desk.match.state
        if self.desk.match.at_end and not self.desk.paused and not state.over and self.desk.seats.is_bot(state):
            self.move()

    def move(self) -> None:
        self.think(self.desk.seats.opponent, self.desk.play)

    def think(self, bot: str, then: Callable[[str], None]) -> None:
        """Calls `then` with the bot's move, unless the position has changed by that time."""
        match = self.desk.match
        state, chance = match.state, Chance(f"{match.seed}/{match.shown}")
        self._background.run(lambda stop: Bot.named(bot).move(state, chance, stop), then, PAUSE)
