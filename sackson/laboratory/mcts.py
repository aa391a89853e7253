"""Monte Carlo tree search over any engine, for families that bring no player of their own."""

from collections.abc import Callable
from math import log, sqrt
from typing import Any

from sackson.games.chance import Chance
from sackson.games.family import Engine

EXPLORATION = 0.9
MAX_PLAYOUT = 400
"""A playout this long counts as a draw, since a user's rule set need not end."""


class _Branch:
    __slots__ = ("children", "mover", "node", "untried", "visits", "wins")

    def __init__(self, engine: Engine[Any], node: Any, mover: int, chance: Chance) -> None:
        self.node, self.mover = node, mover
        self.untried = chance.shuffled(engine.moves(node))
        self.children: dict[str, _Branch] = {}
        self.visits, self.wins = 0, 0.0

    def most_promising(self) -> "_Branch":
        spread = EXPLORATION * sqrt(log(self.visits))
        return max(self.children.values(), key=lambda c: c.wins / c.visits + spread / sqrt(c.visits))


def search(engine: Engine[Any], node: Any, playouts: int, chance: Chance, stop: Callable[[], bool]) -> str:
    root = _Branch(engine, node, -1, chance)
    for move in root.untried:
        outcome = engine.outcome(engine.play(node, move))
        if outcome and outcome.winners == (engine.player(node),):
            return move
    for _ in range(playouts):
        path = [root]
        while path[-1].children and not path[-1].untried:
            path.append(path[-1].most_promising())
        if (leaf := path[-1]).untried:
            move = leaf.untried.pop()
            leaf.children[move] = _Branch(engine, engine.play(leaf.node, move), engine.player(leaf.node), chance)
            path.append(leaf.children[move])
        winners = _playout(engine, path[-1].node, chance)
        for branch in path:
            branch.visits += 1
            branch.wins += (branch.mover in winners) / max(1, len(winners))
        if stop():
            break
    return max(root.children, key=lambda move: (root.children[move].visits, root.children[move].wins))


def _playout(engine: Engine[Any], node: Any, chance: Chance) -> tuple[int, ...]:
    for _ in range(MAX_PLAYOUT):
        if outcome := engine.outcome(node):
            return outcome.winners
        node = engine.play(node, chance.choice(engine.moves(node)))
    return tuple(range(engine.players))
