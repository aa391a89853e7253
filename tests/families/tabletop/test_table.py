"""The drawn table of every tabletop game: playing it by clicks, setting it up, and printing it."""

import random
from itertools import islice

import pytest
import yaml

import sackson
from sackson.games.chance import Chance
from sackson.games.game import Game
from sackson.games.layout import Cues
from sackson.scenes import palette
from sackson.scenes.shapes import Disc, Label, Stroke
from tests.families.tabletop.making import game_of, rule_set_at
from tests.support.helpers import ROOT, random_game
from tests.support.table_clicks import clicks_for

FILES = [path for folder in ("rules_yaml", "docs/examples") for path in (ROOT / folder).glob("*.yaml")]
GAMES = sorted(path.stem for path in FILES if "\nfamily: tabletop" in path.read_text(encoding="utf-8"))


def own_game(edition, **clauses):
    rules = {"all": {"says": "A test.", "editorial": "A test.", **clauses}}
    text = yaml.safe_dump({"format": 1, "id": "own", "family": "tabletop", "rules": rules}, sort_keys=False)
    (edition.path / "rules_yaml/own.yaml").write_text(text, encoding="utf-8")
    return edition.game("own")


def after_clicks(state, *targets):
    layout, view, click = state.game.layout, state.view(state.player), None
    for target in targets:
        click = layout.click(view, Cues(state.legal_moves(), draft=click and click.draft), target)
    return click


@pytest.mark.slow
@pytest.mark.parametrize("id", GAMES)
def test_each_kind_of_move_can_be_made_by_clicks(shelf, id):
    made = {}
    for state, move in islice(random_game(shelf.game(id).start(2), 2), 400):
        for each in random.Random(move).sample(state.legal_moves(), min(4, len(state.moves()))):
            if made.get(each.name, 0) < 4:
                made[each.name] = made.get(each.name, 0) + 1
                assert clicks_for(state, each.notation)
    assert made


@pytest.mark.slow
@pytest.mark.parametrize("id", GAMES)
def test_a_scene_holds_its_targets_and_shows_nothing_hidden(shelf, id):
    game = shelf.game(id)
    layout = game.layout
    for state, _ in list(islice(random_game(game.start(5), 5), 60))[:-1:12]:
        scene = layout.scene(state.view(state.player), Cues(state.legal_moves()))
        assert all(0 <= each.x <= each.x + each.width <= scene.width for each in scene.targets)
        assert all(0 <= each.y <= each.y + each.height <= scene.height for each in scene.targets)
        assert len({each.id for each in scene.targets}) == len(scene.targets)
        twin = game.engine.sample(state.view(state.player), Chance(1))
        assert layout.scene(game.engine.view(twin, state.player), Cues(game.engine.legal_moves(twin))) == scene


@pytest.mark.slow
@pytest.mark.parametrize("id", GAMES)
def test_any_brush_on_any_target_leaves_a_position(shelf, id):
    game, chance = shelf.game(id), random.Random(id)
    layout = game.layout
    position = first = layout.edit(game.start(1).view(None), "", "")
    for step in range(25):
        view = game.engine.view_to_edit(position)
        targets = layout.scene(view, Cues(setting_up=True)).targets
        position = layout.edit(view, chance.choice(layout.brushes(view)).target, chance.choice(targets).id)
        if step == 15:
            position |= layout.cleared(game.engine.view_to_edit(position))
    assert position != first
    assert game.start(position=position).position()["places"]


@pytest.mark.parametrize("id", GAMES)
def test_the_kit_has_every_thing_to_cut_out(shelf, id):
    game = shelf.game(id)
    headings = [sheet.description.lower() for sheet in game.family.kit(game.engine, game.start())]
    for thing in game.engine.equipment.things:
        assert any(("dice" if thing.faces else thing.kind.replace("-", " ")) in each for each in headings)


def test_a_click_that_breaks_a_rule_becomes_a_move_that_names_it(shelf):
    state = shelf.game("lines-of-action").start()
    assert after_clicks(state, "b1", "b3").move == "b1-b3"
    assert after_clicks(state, "b1", "c1", "c3").move == "c1-c3", "another piece is picked up instead"
    assert after_clicks(state, "b1", "b1").draft is None
    with pytest.raises(sackson.IllegalMove) as refusal:
        state.play(after_clicks(state, "b1", "b2").move)
    assert not isinstance(refusal.value, sackson.UnreadableMove)


def test_a_hexagon_is_hit_only_within_its_sides(shelf):
    scene = shelf.picture(shelf.game("hex", options={"size": 3}).start()).scene
    cell = scene.target("a1")
    assert scene.at(*cell.centre).id == "a1"
    assert scene.at(cell.x + 1, cell.y + cell.height - 1) is None
    assert scene.at(cell.x + cell.width - 1, cell.y + 1).id == "a2"


def test_a_stack_shows_every_layer_and_a_die_its_pips(edition):
    game = own_game(
        edition,
        board={"squares": {"rows": 1, "columns": 2}},
        places=["tray"],
        things={
            "disc": {"attributes": {"colour": ["teal", "tomato", "navy"]}, "start": "a1"},
            "die": {"faces": [5], "start": "tray"},
        },
        move={"name": "wait", "do": "pass"},
    )
    scene = edition.picture(game.start()).scene
    assert {"#008080", "#ff6347", "#000080"} <= {getattr(shape, "fill", None) for shape in scene.shapes}
    assert scene.target("a1").says == "a1, from the bottom: disc teal, disc tomato, disc navy"
    die = scene.target("thing:tray:0")
    assert sum(isinstance(shape, Disc) and die.contains(shape.x, shape.y) for shape in scene.shapes) == 5


def test_a_choice_among_many_numbers_is_typed(edition):
    state = own_game(edition, move={"name": "bid", "choose": {"amount": "1..200"}, "do": {"score": "amount"}}).start()
    assert [target for target, _ in clicks_for(state, "bid 150")] == ["action:bid", "text:150"]
    assert after_clicks(state, "action:bid", "text:999").advice == "That is not one of the choices."


def test_a_position_is_built_by_hand(shelf):
    game = shelf.game("hex", options={"size": 3})
    layout = game.layout
    position = layout.edit(game.start().view(None), "", "")
    for brush, cell in (("put:stone-white", "a1"), ("put:stone-black", "b2"), ("pick-up", "a1"), ("put-down", "c3")):
        position = layout.edit(game.engine.view_to_edit(position), brush, cell)
    state = game.start(position=position)
    assert sorted({"a1", "b2", "c3"} - set(state.moves())) == ["b2", "c3"]
    assert state.position()["places"]["c3"] == ["stone-white"]


def test_a_playing_card_shows_its_rank_and_suit(shelf):
    state = shelf.game("oh-hell").start(1)
    labels = [shape.text for shape in shelf.picture(state, 0).scene.shapes if isinstance(shape, Label)]
    assert set(labels) & set("♠♥♦♣")


def test_a_card_that_may_not_be_played_names_the_rule_against_it(shelf):
    for state, _ in random_game(shelf.game("oh-hell", options={"tricks": 8}).start(1), 1):
        hand = state.view(state.player)["places"].get(f"hand-{state.player + 1}", [])
        barred = [height for height, card in enumerate(hand) if card not in state.moves()]
        if 0 < len(barred) < len(hand):
            break
    with pytest.raises(sackson.IllegalMove) as clicked:
        state.play(after_clicks(state, f"thing:hand-{state.player + 1}:{barred[0]}").move)
    with pytest.raises(sackson.IllegalMove) as typed:
        state.play(hand[barred[0]])
    assert clicked.value.reason == typed.value.reason


def test_a_like_thing_in_another_place_is_not_offered(edition):
    things = {"card": {"attributes": {"rank": [1]}, "start": "[near, far]"}}
    move = {"name": "take", "choose": {"card": "near"}, "do": {"remove": "card"}}
    state = own_game(edition, places=["near", "far"], things=things, move=move).start()
    assert after_clicks(state, "thing:near:0").move == state.moves()[0]
    with pytest.raises(sackson.IllegalMove):
        state.play(after_clicks(state, "thing:far:0").move)


def test_a_state_draws_itself_in_a_notebook_and_keeps_hands_hidden(shelf):
    state = shelf.game("oh-hell").start(1)
    assert state._repr_svg_() == shelf.picture(state).svg() != shelf.picture(state, 0).svg()


def test_what_happened_names_a_piece_by_its_owner(shelf):
    state = shelf.game("hex").start().play("c4")
    assert state.game.engine.happenings(state.node, 0)[0].text == "Black's stone goes from Black's supply to c4."


def test_a_tile_is_laid_by_clicking_it_in_the_hand_or_its_cell(shelf):
    state = shelf.game("acquire").start(1)
    hand = f"hand-{state.player + 1}"
    cell = state.view(state.player)["places"][hand][0].removeprefix("tile-")
    assert after_clicks(state, f"thing:{hand}:0").move == after_clicks(state, cell).move
    assert after_clicks(state, cell).move in state.moves()


def test_a_click_on_the_stock_draws_from_it(shelf):
    state = next(state for state, _ in random_game(shelf.game("snoop").start(1), 1) if "draw" in state.moves())
    assert after_clicks(state, "place:stock").move == "draw"


def shapes_of(game):
    return game.layout.scene(game.start().view(None), Cues()).shapes


def test_a_counter_of_yes_or_no_is_labelled_as_a_question(shelf):
    labels = [each.text for each in shapes_of(shelf.game("sleuth")) if isinstance(each, Label)]
    assert labels[labels.index("Out?") + 1] == "no"


def test_a_board_of_dots_needs_no_edges():
    shapes = shapes_of(Game(rule_set_at("tests/samples/faults/rules/dots-invisible.yaml")))
    assert sum(isinstance(each, Disc) and each.fill == palette.INK for each in shapes) == 16


def test_only_a_pile_of_things_alike_is_labelled_as_so_many_of_one():
    mixed = shapes_of(Game(rule_set_at("tests/samples/faults/rules/mixed-stack.yaml")))
    assert not any(isinstance(each, Label) and "×" in each.text for each in mixed)
    shapes = shapes_of(
        game_of("""
            board: {squares: {rows: 1, columns: 2}}
            things: {man: {attributes: {owner: players}, copies: 3, start: a1}, peg: {copies: 7, start: b1}}
            move: {name: wait}
        """)
    )
    assert {"6", "×7"} <= {each.text for each in shapes if isinstance(each, Label)}
    assert not any(isinstance(each, Label) and "×6" in each.text for each in shapes)


def test_two_colours_on_one_edge_both_show():
    game = game_of("""
        board: {squares: {rows: 1, columns: 2}, edges: between}
        things: {bar: {attributes: {owner: players}, start: a1_b1}}
        move: {name: wait}
    """)
    assert len({each.stroke for each in shapes_of(game) if isinstance(each, Stroke)}) == 2


def test_the_number_of_a_cell_can_be_read_beside_a_disc_that_stands_on_it():
    game = game_of("""
        board: {squares: {rows: 2, columns: 2}}
        cell-attributes: {label: cell.number + 70}
        things: {piece: {start: a1, looks: {shape: disc}}}
        move: {name: rest}
    """)
    shapes = game.layout.scene(game.start().view(None), Cues()).shapes
    assert {"71", "72"} <= {each.text for each in shapes if isinstance(each, Label)}
