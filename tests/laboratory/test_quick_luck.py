"""`benchmarks/quick_luck.py` gave figures in docs/findings.md, so it must play the games of `sackson luck`."""

import pytest

from benchmarks import quick_luck
from sackson.laboratory.study import Runner

pytestmark = pytest.mark.compiler


def test_it_gives_the_figures_of_the_command(shelf):
    game = shelf.game("acquire-1964-options")
    found = shelf.laboratory.luck(game, deals=10, bots="mcts:10", weaker="mcts:10", replays=2)
    assert quick_luck.study([game], 10, "mcts:10", 2).run(Runner()) == found.rows


def test_it_notices_a_game_that_it_plays_differently(shelf):
    assert quick_luck.differs(shelf.game("snoop"), "mcts:10", 8)
