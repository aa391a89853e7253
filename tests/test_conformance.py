"""What every game must do, under every reading."""

import json
import random
from collections import Counter
from itertools import chain
from xml.etree import ElementTree

import pytest

import sackson
from sackson.games.chance import Chance
from sackson.games.match import Match
from sackson.games.record import Record
from sackson.laboratory.bots import Bot
from tests.helpers import ROOT, combinations, random_game, refusing_rule

GAMES = sorted(path.stem for folder in ("rules_yaml", "docs/examples") for path in (ROOT / folder).glob("*.yaml"))


def grid_pieces(before, after):
    """A move adds at most the one piece placed, and takes away at most two."""
    old, new = (Counter("".join(each["board"]).replace(".", "")) for each in (before, after))
    assert (new - old).total() <= (after["last_from"] is None)
    assert (old - new).total() <= 2


def dominoes(before, after):
    def held(position):
        laid = ["".join(sorted(half[0] for half in move.split("/"))) for move in position["layout"]]
        return Counter(laid + [tile for hand in position["hands"] for tile in hand])

    tiles = held(after)
    assert tiles == held(before)
    assert tiles <= Counter({f"{a}{b}": 2 for a in range(1, 6) for b in range(a, 6)})
    assert tiles.total() in ((29, 30) if len(after["hands"]) == 3 else (30,))  # the book sets one aside


def tiles(before, after):
    old, new = (
        sorted(chain(*each["hands"], each["hidden"], each["stock"], each["face_up"])) for each in (before, after)
    )
    assert old == new == sorted(set(new))


def cards(before, after):
    def every(position):
        laid = (pile for image in position["images"] for pile in image["spaces"])
        return sorted(chain(*position["hands"], *laid, position["faced"], position["deck"], position["gone"]))

    assert every(before) == every(after)
    assert len(every(after)) == 108


CONSERVED = {"grid": grid_pieces, "dominoes": dominoes, "deduction": tiles, "cards": cards}


def games_of(shelf, id):
    """Each reading and a sample of their combinations, with small options chosen by chance."""
    rule_set = shelf.game(id).rule_set
    for seed, readings in enumerate(combinations(rule_set, 40) * (1 if rule_set.ambiguities else 5)):
        chance = random.Random(seed)
        options = {name: chance.choice(each.values[:5]) for name, each in rule_set.options.items() if seed % 2}
        game = shelf.game(id, readings, options)
        try:
            yield seed, game.start(seed)
        except sackson.Unplayable:
            assert options or len(readings) > 1, f"{readings} alone must be playable"


@pytest.mark.parametrize("id", GAMES)
def test_seeded_games_end_round_trip_and_replay(shelf, id):
    for seed, start in games_of(shelf, id):
        game, match, tried = start.game, Match(start.game, seed), []
        for state, move in random_game(start, seed):
            position = json.loads(json.dumps(state.position()))
            again = game.start(position=position)
            assert (again.position(), again.player, again.scores) == (position, state.player, state.scores)
            assert (again.moves(), again.winners) == (state.moves(), state.winners)
            assert len(set(state.moves())) == len(state.moves())
            for other in ["", "?!", None, *random.Random(seed).sample(tried, min(3, len(tried)))]:
                try:
                    state.play(other)
                except sackson.IllegalMove as refusal:
                    assert refusal.rule in game.rule_set.rules
                    assert other not in state.moves()
            if move:
                assert state.explain(move)
                CONSERVED[game.rule_set.family](position, state.play(move).position())
                assert state.position() == position
                match.play(move)
                tried += state.moves()[:5]
                assert len(match.moves) < 3000
        assert state.moves() == []
        assert state.outcome.reason
        assert len(state.scores) == game.players
        assert refusing_rule(state, match.moves[-1]) == state.outcome.rule
        record = Record.model_validate_json(json.dumps(match.record().as_json()))
        replay = Match.reopen(record, game.rule_set)
        assert (replay.states, replay.changes, replay.refusal) == (match.states, [], None)


@pytest.mark.parametrize("id", GAMES)
def test_every_view_can_be_drawn(shelf, id):
    for state, _ in list(random_game(shelf.game(id).start(3), 3))[::9]:
        for player in (None, *range(state.game.players)):
            json.dumps(state.view(player))
            assert len(ElementTree.fromstring(shelf.picture(state, player).svg())) > 3
    assert shelf.picture(state).png().startswith(b"\x89PNG")


@pytest.mark.parametrize("id", GAMES)
def test_a_sampled_state_fits_the_view_it_came_from(shelf, id):
    for seed, start in list(games_of(shelf, id))[::3]:
        engine = start.game.engine
        for state, _ in list(random_game(start, seed))[:-1][::7][:8]:
            view = state.view(state.player)
            assert engine.view(engine.sample(view, Chance(seed)), state.player) == view


@pytest.mark.parametrize("id", GAMES)
def test_the_strong_bot_moves_legally_under_any_readings(shelf, id):
    for seed, state in list(games_of(shelf, id))[::5]:
        for _ in range(25):
            if not state.over:
                before, state = state, state.play(Bot.named("mcts:5").move(state, Chance(seed)))
                assert state != before
