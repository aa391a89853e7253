"""Lets a bot think without freezing the page."""

import asyncio
from collections.abc import Callable

from sackson.games.chance import Chance
from sackson.laboratory.bots import Bot
from sackson.workbench.desk import Desk

PAUSE = 0.45
"""Seconds for which a move stays lit before a quick bot answers it."""


class Opponent:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.thinking = False
        self._turn = object()
        self._tasks: set[asyncio.Task[None]] = set()
        desk.on("move", call=self.consider)

    def consider(self) -> None:
        """Drop any thought about an earlier position. A bot waits while earlier moves are being looked at."""
        self._turn, self.thinking = object(), False
        state = self.desk.match.state
        if self.desk.match.at_end and not state.over and self.desk.seats.is_bot(state):
            self.move()

    def move(self) -> None:
        self.think(self.desk.seats.opponent, self.desk.play)

    def think(self, bot: str, then: Callable[[str], None]) -> None:
        """Calls `then` with the bot's move, unless the position has changed by that time."""
        match = self.desk.match
        state, chance = match.state, Chance(f"{match.seed}/{match.shown}")
        turn = self._turn = object()
        self.thinking = True

        def choose() -> str:
            return Bot.named(bot).move(state, chance, stop=lambda: self._turn is not turn)

        @self.desk.guard
        def finish(result: Callable[[], str]) -> None:
            if self._turn is turn:
                self.thinking = False
                then(result())

        async def in_a_thread() -> None:
            work = asyncio.ensure_future(asyncio.to_thread(choose))
            await asyncio.gather(work, asyncio.sleep(PAUSE), return_exceptions=True)
            finish(work.result)

        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # a script: there is no page to freeze
            finish(choose)
            return
        task = loop.create_task(in_a_thread())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
