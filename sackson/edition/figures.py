"""Our conjectures at a page's diagrams, drawn under a game's readings."""

from sackson.errors import IllegalMove
from sackson.games.format import Figure
from sackson.games.game import Game, State
from sackson.scenes.layout import layout
from sackson.scenes.shapes import Scene


def drawn(game: Game, figure: Figure) -> Scene:
    """Raises `SacksonError` if the figure's position is bad, or the readings unplayable."""
    state = Game(game.rule_set, game.readings, figure.options).start(position=figure.position)
    return layout(game.rule_set.family).figure(
        state.view(None), [(move, _verdict(state, move)) for move in figure.tries]
    )


def _verdict(state: State, move: str) -> str:
    try:
        state.play(move)
    except IllegalMove as refusal:
        return f"refused by the rule “{refusal.rule}”"
    return f"allowed, and scores {state.game.engine.preview(state._node, move)['points']}"
