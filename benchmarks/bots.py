"""How often `mcts` beats `random` in two-player games, and how long it thinks.

Run as `.venv/bin/python -m benchmarks.bots [GAMES [GAME …]]`. Seats alternate, and game n has seed n.
"""

import statistics
import sys
import time

import sackson
from sackson.games.chance import Chance
from sackson.laboratory.bots import Bot
from sackson.laboratory.simulation import prepare


def main(games: str = "200", *ids: str) -> None:
    edition = sackson.open()
    for id in ids or edition.games():
        game = edition.game(id)
        game = edition.game(id, options={"players": 2}) if "players" in game.options else game
        prepare(game, [Bot.named("mcts")], int(games))
        wins, times = 0, []
        for seed in range(int(games)):
            state, chance, seat = game.start(seed), Chance(f"bots/{seed}"), seed % 2
            while not state.over:
                began = time.perf_counter()
                move = Bot.named("mcts" if state.player == seat else "random").move(state, chance)
                if state.player == seat:
                    times.append(time.perf_counter() - began)
                state = state.play(move)
            wins += state.winners == [seat]
        print(
            f"{id}: won {wins} of {games}; {statistics.mean(times):.3f} s a move, at most {max(times):.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
