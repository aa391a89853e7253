"""Plays a sample of all the combinations of readings.

One trial draws a reading of every open question at random, and plays a game. It then plays the same seed again with
each other reading, changed alone. So every trial shows what each question does, against a different background.
"""

import time
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from math import prod

from sackson.errors import SacksonError, Unplayable, shorten
from sackson.formats.garbage import collecting_seldom
from sackson.games.chance import Chance
from sackson.games.family import Json
from sackson.games.game import Game
from sackson.games.rules.ruleset import Readings
from sackson.laboratory import measures, simulation
from sackson.laboratory.bots import Bot
from sackson.laboratory.differences import refusing_rule
from sackson.laboratory.measures import LONGEST_WATCHED, History
from sackson.laboratory.study import Runner, Totals, game_of, game_seed, recipe

FEWEST_TRIALS = 20
MOST_TRIALS = 5_000
TRIALS_A_CHUNK = 2
MOST_COMPILED = 16
"""Each combination is compiled apart, which repays the wait only if there are few."""
STATES_PROBED = 4
ATTEMPTS_PROBED = 12
"""To see which rules forbid anything, so many moves are tried in so many positions of each game."""

Questions = Mapping[str, Sequence[str]]
"""The readings of each question that is left open."""


@dataclass(frozen=True)
class Played:
    """What was seen in one game."""

    measures: dict[str, float]
    finished: bool
    winners: list[int]
    """The seats that won, unless the game was drawn."""
    applied: list[str]
    """The rules behind any move."""
    forbade: list[str]
    """The rules that refused a move that was tried."""
    ended_by: str | None = None


@dataclass(frozen=True)
class Trial:
    readings: Readings
    """As drawn."""
    games: dict[str, dict[str, Played | None]]
    """For each question and each of its readings, the game with the others as drawn. None if it has no first move."""

    def game_under(self, condition: Readings) -> tuple[bool, Played | None]:
        """Whether this trial has a game under all of these readings, and that game."""
        changed = [id for id, reading in condition.items() if self.readings[id] != reading]
        if len(changed) > 1:
            return False, None
        id = changed[0] if changed else next(iter(self.readings))
        return True, self.games[id][condition.get(id, self.readings[id])]


def open_questions(game: Game, fixed: Sequence[str]) -> dict[str, list[str]]:
    ambiguities = game.rule_set.ambiguities.items()
    return {id: each.playable for id, each in ambiguities if id not in fixed and len(each.playable) > 1}


def combinations(questions: Questions) -> int:
    return prod(len(readings) for readings in questions.values())


def sample(
    game: Game, fixed: Sequence[str], trials: int, bots: str | Sequence[str], seed: int, runner: Runner
) -> tuple[list[Trial], Json]:
    """The trials, and their recipe. The questions in `fixed` keep the readings that `game` has."""
    if type(trials) is not int or not FEWEST_TRIALS <= trials <= MOST_TRIALS:
        raise SacksonError(
            f"The number of trials runs from {FEWEST_TRIALS} to {MOST_TRIALS:,}, not '{shorten(trials)}'."
        )
    questions = open_questions(game, fixed)
    if not questions:
        raise SacksonError(f"{game.title} has no open question left, so there are no combinations to try.")
    job = recipe(game, games=trials, bots=simulation.seated(game, bots), seed=seed, questions=questions)
    # The readings that happen to be in force for open questions play no part, and must not make this another study.
    job["readings"] = {id: reading for id, reading in game.readings.items() if id not in questions}
    totals = runner.run(_chunk, game, job, TRIALS_A_CHUNK)
    return [_trial(totals[f"trial {number}"]) for number in range(trials)], job


def _trial(row: Json) -> Trial:
    """From the plain data that a worker sends and a checkpoint keeps."""
    drawn = Played(*row["drawn"]) if row["drawn"] else None
    games = {id: {reading: drawn} for id, reading in row["readings"].items()}
    for id, reading, played in row["changed"]:
        games[id][reading] = Played(*played) if played else None
    return Trial(row["readings"], games)


@collecting_seldom()  # Each combination builds an engine of thousands of objects.
def _chunk(job: Json, start: int, end: int) -> Totals:
    began = time.perf_counter()
    totals: Totals = {}
    for number in range(start, end):
        seed = game_seed(job["seed"], number)
        chance = Chance(f"readings/{seed}")
        drawn = {id: chance.choice(readings) for id, readings in job["questions"].items()}
        changed = [
            [id, reading, _play(job, drawn | {id: reading}, seed)]
            for id, readings in job["questions"].items()
            for reading in readings
            if reading != drawn[id]
        ]
        totals[f"trial {number}"] = {"readings": drawn, "drawn": _play(job, drawn, seed), "changed": changed}
    return totals | {"seconds": time.perf_counter() - began}


def _play(job: Json, readings: Readings, seed: int) -> tuple[object, ...] | None:
    game = game_of(job, readings)
    bots = [Bot.named(job["bots"][seat % len(job["bots"])]) for seat in range(game.players)]
    if combinations(job["questions"]) <= MOST_COMPILED:
        simulation.prepare(game, bots, job["games"])
    try:
        history = list(simulation.play(game, seed, bots, LONGEST_WATCHED))
    except Unplayable:
        return None
    last = history[-1][0]
    winners = last.winners if len(measures.winning_teams(last)) == 1 else []
    ended_by = last.outcome.rule if last.outcome else None
    return astuple(
        Played(measures.of_game(history), last.over, winners, _applied(history), _forbade(history, seed), ended_by)
    )


def _applied(history: History) -> list[str]:
    rules: set[str] = set()
    for state, move in history:
        if move:
            rules |= state.game.engine.explain(state.node, move)
    return sorted(rules)


def _forbade(history: History, seed: int) -> list[str]:
    chance = Chance(f"attempts/{seed}")
    rules = set()
    for state, _ in chance.shuffled(history[:-1])[:STATES_PROBED]:
        legal = set(state.moves())
        others = [move for move in state.game.engine.attempts(state.node) if move not in legal]
        for move in chance.shuffled(others)[:ATTEMPTS_PROBED]:
            if rule := refusing_rule(state, move):
                rules.add(rule)
    return sorted(rules)
