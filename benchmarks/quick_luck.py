"""Plays the games of `sackson luck` between searching bots, faster, for a study that is too long for that command.

    python -m benchmarks.quick_luck --deals 100 acquire-1964-merger-bonus acquire-1964-founders

The command makes each move on the reference engine, and gives the bot a view written as JSON. Here the game stays in
compiled code. That gives the same games only where the hidden things are dealt once and stay unknown until they are
shown, and no counter is hidden, as in Acquire. So the first deal is also played in the command's way, and must agree.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import sackson
from sackson.edition.claims import LuckResult, versions_of
from sackson.families.tabletop.compiled.flat_state import FlatState
from sackson.families.tabletop.compiled.kernel import Code
from sackson.families.tabletop.equipment import NONE
from sackson.families.tabletop.fast_path import PLAYOUT_MOVES_WITH_STANDING, TabletopFastPath
from sackson.games.chance import Chance
from sackson.games.family import Json
from sackson.games.game import Game
from sackson.laboratory.bots import Bot
from sackson.laboratory.claims import luck
from sackson.laboratory.claims.versions import Study, play_versions
from sackson.laboratory.study import Runner, Totals


def winners(game: Game, seed: int, replay: int, playouts: int) -> int:
    """As a mask. It draws on `chance` exactly as `Bot.move` does."""
    assert isinstance(game.fast_path, TabletopFastPath) and game.fast_path.code
    code, start = game.fast_path.code, game.start(seed).node
    module, chance = code.module, Chance(f"bots/{seed}/{replay}")
    table = FlatState(code, code.native, start)
    # Only the room at its end matters here. Each search fills it with its own instructions.
    guess = FlatState(code, code.native, start, hidden=[0] * 3 * module.THINGS)
    end = table.do(module.LIST_MOVES)
    while rows := range(module.ROWS, end, module.ROW_SIZE):
        if len(rows) == 1:
            row = chance.choice(rows)
        else:
            _deal_what_is_hidden(code, table, guess, chance)
            row = _best_row(guess, playouts, chance)
        table.set(COUNT=row)
        end = table.do(module.PLAY_ROW)
    return int(table.state[module.WINNERS])


def _deal_what_is_hidden(code: Code, table: FlatState, guess: FlatState, chance: Chance) -> None:
    """Does the work of `position_parser.sample` and `instructions_for_guessing`."""
    module, equipment = code.module, code.program.equipment
    state = table.kernel.listed(table.state)
    things: list[int] = []
    places: list[int] = []
    hidden: dict[str, list[int]] = {}
    for index, place in enumerate(equipment.places):
        thing = state[module.BOTTOM + index]
        while thing != NONE:
            if not place.seen_by >> state[0] & 1:
                hidden.setdefault(equipment.things[thing].kind, []).append(len(things))
            things.append(thing)
            places.append(index)
            thing = state[module.ABOVE + thing]

    pack = chance.shuffled(sorted(things[at] for positions in hidden.values() for at in positions))
    instructions: list[int] = []
    for kind, positions in hidden.items():
        hands_first = sorted(positions, key=lambda at: equipment.places[places[at]].holder == NONE)
        for at, thing in zip(hands_first, (each for each in pack if equipment.things[each].kind == kind), strict=True):
            things[at] = thing
        instructions += [module.SHUFFLE_THINGS, len(positions), *positions]
    chance.fraction()  # The sample's dice, which no playout uses.

    first = int(guess.work[module.HIDDEN_START])
    guess.state[:] = table.state
    guess.work[module.ARRANGED : module.ARRANGED + 2 * module.THINGS] = guess.kernel.array(things + places)
    guess.work[first : first + len(instructions)] = guess.kernel.array(instructions)
    guess.set(HIDDEN_END=first + len(instructions))
    guess.do(module.LAY_OUT)


def _best_row(guess: FlatState, playouts: int, chance: Chance) -> int:
    module, table_size = guess.module, 1 << (2 * playouts).bit_length()
    guess.set(RANDOM=chance.below(2**53), TABLE_SIZE=table_size, COUNT=playouts, MOVE_LIMIT=PLAYOUT_MOVES_WITH_STANDING)
    guess.set(JUDGED=0, MEAN_LEAD=0, MEAN_DEVIATION=0)
    end = guess.do(module.SEARCH, guess.kernel.zeros(table_size * module.BRANCH_SIZE))
    return max(range(module.ROWS, end, module.ROW_SIZE), key=lambda row: guess.work[row + 1])


def chunk(job: Json, start: int, end: int) -> Totals:
    return play_versions(job, start, end, partial(_play, job))


def _play(job: Json, game: Game, seeds: range) -> tuple[Sequence[str], Totals]:
    playouts, replays = Bot.named(job["bots"]).effort, range(1, job["replays"] + 1)
    return [luck._pattern(*(winners(game, seed, replay, playouts) for replay in replays)) for seed in seeds], {}


def study(games: Sequence[Game], deals: int, bots: str, replays: int) -> Study:
    return replace(luck.study(versions_of(games, None, 0), deals, bots, bots, replays, seed=0), chunk=chunk)


def differs(game: Game, bots: str, replays: int) -> bool:
    """Whether any replay of the first deal has other winners here than in the command."""
    bot = Bot.named(bots)
    return any(
        winners(game, 0, replay, bot.effort) != luck._winners(game, 0, replay, [bot] * game.players)
        for replay in range(1, replays + 1)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="+", help="each is set against the first")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--replays", type=int, default=luck.MAX_REPLAYS)
    parser.add_argument("--bots", default="mcts:100")
    parser.add_argument("--checkpoints", type=Path, help="a folder from which a run that was stopped can go on")
    given = parser.parse_args()
    games = [sackson.open().game(id) for id in given.games]
    for game in games:
        if differs(game, given.bots, given.replays):
            parser.exit(1, f"{game.title} does not play here as it does in `sackson luck`. Use that command.\n")
    chosen = study(games, given.deals, given.bots, given.replays)
    print(LuckResult(chosen.run(Runner(checkpoints=given.checkpoints)), chosen.recipe, games, None).summary)


if __name__ == "__main__":
    main()
