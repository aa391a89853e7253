"""Claims and luck, on games whose answers are known.

In `mixture(k)` a coin decides with probability p = k/4, and otherwise the higher of two picks, which tie half the time.
So the picks decide with probability c = (1 - p)/2, and some game is decided with probability p + c.
"""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random

import pytest

from sackson.edition import workspace
from sackson.edition.laboratory import Laboratory
from sackson.errors import SacksonError
from sackson.games.tallies import Quantity
from sackson.laboratory.claims import luck
from sackson.laboratory.claims.jackknife import Jackknife
from sackson.laboratory.study import Cancelled
from tests.support import known_answers
from tests.support.known_answers import painted, reshuffled

mixture = cache(known_answers.mixture)
PICK, HAT = {"kind": "counter", "of": "picked"}, {"kind": "counter", "of": "hat"}
STRONG = "mcts:60"


@pytest.fixture
def laboratory():
    """One that keeps nothing."""
    return Laboratory(workspace.Workspace(workspace.bundled(), writable=False))


def covers(estimate, truth, within=1.0):
    return estimate.low - 1e-9 <= truth <= estimate.high + 1e-9 and estimate.high - estimate.low < 2 * within


def test_a_measure_that_decides_the_game(laboratory):
    found = laboratory.claim(mixture(0), PICK, 200)
    (row,) = found.rows
    assert row.figures["wins"].value == pytest.approx(1)
    assert covers(row.figures["advantage"], 0.5, within=0.03)
    assert 80 < row.facts["games_with_a_leader"] < 120  # the others were ties
    assert row.facts["mean_of_others"] == 0
    for words in ("won more often than a fair share", "Correlation is not cause", "friends of 1964"):
        assert words in found.summary


def test_a_table_gives_the_players_and_a_plot_fits_its_axis_and_marks_a_fair_share(laboratory):
    found = laboratory.claim(mixture(0), HAT, 2000)
    assert found.table().notes[0] == "There were 2 players, and a fair share of wins is 50%."
    svg = found.plot().svg()
    assert ">60%<" in svg and ">100%<" not in svg and "marks a fair share" in svg
    assert "marks a fair share" not in laboratory.luck(mixture(0), 100, "random").plot().svg()


def test_a_measure_that_has_nothing_to_do_with_winning(laboratory):
    found = laboratory.claim(mixture(0), HAT, 1000)
    assert covers(found.rows[0].figures["advantage"], 0, within=0.04)
    assert "was not found to go with winning" in found.summary


def test_a_measure_that_goes_with_losing(laboratory):
    found = laboratory.claim(known_answers.bonus_turns(), {"kind": "move", "of": "rest"}, 100)
    assert "won less often than a fair share" in found.summary


def test_searching_bots_are_counted_too(laboratory):
    (row,) = laboratory.claim(reshuffled(), {"kind": "place", "of": "hand", "part": "rank"}, 12, "mcts:2").rows
    assert (row.figures["wins"].value, row.facts["fair_share"]) == pytest.approx((1, 1 / 3))


def test_partners_are_taken_together(laboratory):
    (row,) = laboratory.claim(painted(), {"kind": "place", "of": "board", "part": "worth"}, 40).rows
    assert (row.figures["wins"].value, row.facts["fair_share"]) == pytest.approx((1, 0.5))


def test_the_last_painter_is_counted_from_a_counter_that_names_a_player():
    game = painted()
    leaders = {code >> 4 for code in game.tallier.measured_games(Quantity("counter", "painter"), range(5), 5)[::3]}
    assert leaders == {0b1010}  # the second player makes the sixth move, and the fourth is her partner


def test_too_few_telling_games_give_no_figure(laboratory):
    found = laboratory.claim(mixture(0), {"kind": "move", "of": "pick"}, 20)
    assert found.rows[0].figures == {}
    assert "In only 0 of 20 games" in found.summary
    with pytest.raises(SacksonError, match="nothing to plot"):
        found.plot()


@pytest.mark.slow
def test_the_intervals_of_a_claim_cover(laboratory):
    """Whoever picked more wins 1 - p/2 of the games."""
    hits = Counter()
    for seed in range(100):
        first, second = laboratory.claim([mixture(2), mixture(3)], PICK, 80, seed=seed).rows
        hits["wins"] += covers(first.figures["wins"], 3 / 4, within=0.25)
        hits["difference"] += covers(second.differences["advantage"], -1 / 8, within=0.25)
    assert min(hits.values()) >= 90, hits


@pytest.mark.parametrize(("quarters", "share"), [(4, 1), (2, 2 / 3), (0, 0)])
def test_luck_is_its_known_share(laboratory, quarters, share):
    """The share is p / (p + c). The coin is thrown last, after a number of idle throws that the players choose."""
    (row,) = laboratory.luck(mixture(quarters), 300, "random").rows
    assert row.figures["luck"].value == pytest.approx(share, abs=0.08)
    assert covers(row.figures["seat"], 0, within=0.02)
    assert "skill" not in row.figures


def test_a_reshuffle_is_luck_however_the_pack_was_gathered(laboratory):
    for bots, deals in (("random", 100), ("mcts:1", 10)):
        figures = laboratory.luck(reshuffled(), deals, bots, weaker=bots, replays=2).rows[0].figures
        assert figures["luck"].high == 1
        assert figures["luck"].value + figures["seat"].value > 0.99


def test_the_seat_is_told_from_luck(laboratory):
    """The first seat wins 3/4, so it explains (1/4)² of a variance of (1/2)². The deal settles all the rest."""
    figures = laboratory.luck(mixture(2, first_seat_wins=True), 400, "random", replays=2).rows[0].figures
    assert covers(figures["seat"], 1 / 4, within=0.11)
    assert covers(figures["luck"], 3 / 4, within=0.11)


@pytest.mark.slow
def test_skill_is_its_known_share(laboratory):
    """The strong bot picks high, so it wins (1 + c)/2 of the games, and skill explains c² / (p + c)."""
    pure_skill, pure_luck = laboratory.luck([mixture(0), mixture(4)], 40, STRONG, replays=2).rows
    assert covers(pure_skill.figures["stronger_wins"], 3 / 4, within=0.13)
    assert covers(pure_skill.figures["skill"], 1 / 2, within=0.2)
    assert pure_luck.figures["skill"].value == pytest.approx(0)
    assert covers(pure_luck.differences["skill"], -1 / 2, within=0.25)
    assert "luck" not in pure_skill.figures  # two strong bots always tie


@pytest.mark.slow
def test_the_intervals_of_luck_cover(laboratory):
    hits = Counter()
    for seed in range(60):
        first, second = laboratory.luck([mixture(1), mixture(2)], 60, "random", replays=2, seed=seed).rows
        hits["luck"] += covers(first.figures["luck"], 2 / 5, within=0.45)
        hits["seat"] += covers(first.figures["seat"], 0, within=0.2)
        hits["difference"] += covers(second.differences["luck"], 2 / 3 - 2 / 5, within=0.45)
    assert min(hits.values()) >= 54, hits


@pytest.mark.parametrize("lucky", [0, 0.5, 0.8])
def test_the_intervals_of_skill_cover(lucky):
    """The results of the unequal games are drawn directly, since so many searches would be slow."""
    chance, picks, hits = Random(1), (1 - lucky) / 2, 0

    def pattern():
        coin = chance.choice([1, 2]) if chance.random() < lucky else 0
        return "1 2;" + " ".join(str(coin or chance.choice([stronger, 3])) for stronger in (1, 2))

    for _ in range(100):
        patterns = Counter(pattern() for _ in range(100))
        analysis = luck.analyse(mixture(2), patterns, {})
        skill = analysis.figures["skill"]
        found = Jackknife.of(skill, [*map(analysis.numbers, patterns)], [*patterns.values()])
        hits += covers(found.estimate(skill.telling), picks**2 / (lucky + picks), within=0.13)
    assert hits >= 90


def test_a_cancelled_study_goes_on_and_is_then_kept(edition, laboratory):
    def run(laboratory, **how):
        return laboratory.claim(mixture(2), PICK, 10, "mcts:1", **how).rows

    done = []
    with pytest.raises(Cancelled):
        run(edition.laboratory, progress=lambda games, _: done.append(games), stop=lambda: len(done) == 2)
    rows = run(edition.laboratory, progress=lambda games, _: done.append(games))
    assert done == [2, 4, 6, 8, 10]
    assert run(edition.laboratory, stop=lambda: True) == rows
    with ThreadPoolExecutor(2) as executor:
        assert run(laboratory, executor=executor) == rows


def test_a_frozen_family_offers_its_score_and_kinds_of_move(shelf, laboratory):
    game = shelf.game("isolation")
    assert {"step", "corner"} <= {each.of for each in shelf.measures.offered(game) if each.kind == "move"}
    (row,) = laboratory.claim(game, {"kind": "move", "of": "step"}, 10).rows
    assert row.facts["mean_of_winners"] > 1
    with pytest.raises(SacksonError, match="grid family offer at most"):
        laboratory.claim(game, {"kind": "rule", "of": "step"})


def test_a_game_without_chance_has_no_luck(shelf, laboratory):
    found = laboratory.luck(shelf.game("tic-tac-toe"), 30, "random")
    assert found.rows[0].figures["luck"].high == 0
    assert "no chance in it" in found.summary
