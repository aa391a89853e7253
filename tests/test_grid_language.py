"""The vocabulary beyond what the three peg games use."""

import json

import pytest

import sackson
from tests.helpers import ROOT, game_from, played, refusing_rule

COUNTS = json.loads((ROOT / "tests/move_counts.json").read_text())
TWO = "pieces: {x: {symbol: x, owner: first}, o: {symbol: o, owner: second}}"
STUCK = "end: {when: no-move, result: lose}"


def game(**rules):
    lines = "".join(f"  {id}: {{says: Rule., editorial: A test., {clauses}}}\n" for id, clauses in rules.items())
    return game_from(f"format: 1\nid: test\nfamily: grid\nrules:\n{lines}")


def count(state, depth):
    return len(state.moves()) if depth == 1 else sum(count(state.play(move), depth - 1) for move in state.moves())


@pytest.mark.parametrize("case", COUNTS, ids=lambda case: case["game"])
def test_move_counts_of_the_examples(shelf, case):
    state = shelf.game(case["game"], options=case["options"]).start()
    assert [count(state, depth) for depth in (1, 2, 3)] == case["counts"]


def test_the_examples_end_as_they_should(shelf):
    start = shelf.game("tic-tac-toe").start()
    assert played(start, "a1", "a2", "b2", "a3", "c3").winners == [0]
    assert played(start, "a1", "b2", "c3", "a2", "c2", "c1", "a3", "b3", "b1").winners == [0, 1]
    race = shelf.game("breakthrough", options={"rows": 4, "columns": 2})
    assert race.start(position={"board": ["..", "w.", ".b", ".."], "player": 1}).play("b2-b1").winners == [1]


def test_a_knight_collects_the_numbers_on_cells():
    state = game(
        board="board: {rows: 3, columns: 3}, players: 1, pieces: {knight: {symbol: n}}, setup: {bottom: n..}",
        cells="cells: {kinds: {low: {symbol: l}, high: {symbol: h}}, pattern: [h, l, l]}, values: {low: 1, high: 5}",
        leap="move: {action: step, directions: knight}, effect: {score: {count: to, worth: cells}}",
        onward="require: {that: {not: {direction: opposite}}}",
        enough="end: [{if: {score: {at-least: 11}}, result: win}, {when: no-move, result: lose}]",
    ).start()
    assert state.moves() == ["a1-c2", "a1-b3"]
    assert refusing_rule(state.play("a1-b3"), "b3-a1") == "onward"
    assert [played(state, "a1-b3", "b3-c1").scores, played(state, "a1-c2", "c2-a3").scores] == [[6], [6]]
    assert played(state, "a1-b3", "b3-c1", "c1-a2", "a2-c3").winners == [0]


def test_pieces_are_placed_and_then_moved():
    state = game(
        board="board: {rows: 3, columns: 3}, " + TWO.replace("owner", "stock: 1, owner"),
        put="move: {action: place}",
        glide="move: {action: slide, directions: orthogonal}, "
        "require: {that: {from: own, to: empty, in-hand: {at-most: 0}}}",
        stuck=STUCK,
    ).start()
    state = played(state, "a1", "a2")
    assert state.moves() == ["a1-b1", "a1-c1"]
    assert [refusing_rule(state, move) for move in ("b2", "a1-a3")] == ["put", "glide"]
    assert state.game.start(position={"board": state.position()["board"]}).moves() == state.moves()


def test_four_players_drop_out_and_see_forward_from_their_seats():
    pieces = ", ".join(f"{s}: {{symbol: {s[1]}, owner: {s}}}" for s in ("first", "second", "third", "fourth"))
    state = game(
        board=f"board: {{rows: 5, columns: 5}}, players: 4, pieces: {{{pieces}}}, "
        "setup: {pattern: [..e.., ....., h...o, ....., ..i..]}",
        walk="move: {action: step, offsets: [[0, 1]]}, require: {that: {from: own, to: empty}}",
        leave="move: {action: say}, effect: {drop-out: true, score: {who: others, points: 1}}",
        stuck="end: {when: no-move, result: highest-score}",
    ).start()
    state = played(state, "c1-c2", "leave", "a3-b3", "e3-d3", "leave")
    assert (state.player, state.scores) == (2, [1, 1, 2, 2])
    assert played(state, "leave", "leave").winners == [0, 1, 2, 3]


def test_a_placement_can_turn_its_neighbours():
    state = game(
        board=f"board: {{rows: 2, columns: 2}}, {TWO}",
        put="move: {action: place}, effect: {change: {cells: neighbours, into: own}}",
        stuck=STUCK,
    ).start()
    assert played(state, "a1", "b2", "b1").position()["board"] == [".x", "xx"]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"stuck": "end: {if: {board: occupied}, result: draw}"}, "when a player cannot move"),
        ({"extra": "require: {that: {can: put}}"}, "whose own requirements use `can`"),
        ({"extra": "end: {if: {to: own}, result: win}"}, "cannot mention a move"),
        ({"extra": "require: {longest-chain: any-piece}"}, "always removes what it jumps"),
        ({"extra": "effect: {if: {repeats: true}, drop-out: true}"}, "only in a requirement"),
        ({"extra": "move: {action: step}"}, "need `directions`"),
        ({"extra": "setup: {shuffle: {x: 10}}"}, "10 pieces do not fit in 9"),
        ({"extra": "board: {rows: 1, columns: 1}"}, "gives `board` already"),
        ({"extra": "effect: {score: {count: to}}"}, "Nothing has a value"),
    ],
)
def test_rules_that_could_not_run_are_refused(rules, cause):
    with pytest.raises(sackson.SacksonError, match=cause):
        game(
            **{
                "board": f"board: {{rows: 3, columns: 3}}, {TWO}",
                "put": "move: {action: place}",
                "stuck": STUCK,
            }
            | rules
        )
