"""The workspace that the release at commit 1e39305 wrote: decisions on two made-up pages, a measure, and a marked sheet.

`expected.json` is what that release said.
"""

import json

import pytest

import sackson
from sackson.cli import main
from tests.released.test_0_1_0_and_0_2_0 import RELEASED, unpacked
from tests.support.screen import Screen

EXPECTED = json.loads((RELEASED / "1e39305/expected.json").read_text(encoding="utf-8"))
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    root = unpacked("1e39305", tmp_path_factory.mktemp("released"))
    assert main(["init", str(root), "--update"]) == 0
    return sackson.open(root)


def test_its_decisions_stand(edition):
    assert edition.check().problems == []
    assert edition.names.get("Walnut").designer == "Sid Sackson"
    assert [each.date for each in edition.names.timeline("Ring of Pegs")] == ["1999-03-11"]
    assert [each.date for each in edition.names.timeline("The younger Quill")] == ["1999-04-12"]
    for key, dismissed in (("likely", False), ("dismissed", True)):
        offers = edition.events.likely("Walnut", dismissed=dismissed)
        assert [[each.facts.kind, each.guess.entry] for each in offers] == EXPECTED[key]


def test_its_measure_and_its_seeds_give_the_same_figures(edition):
    game = edition.game("acquire-1964-merger-bonus")
    claim = edition.laboratory.claim(game, "Chains founded", games=20, bots="random")
    luck = edition.laboratory.luck(game, deals=10, bots="random")
    assert claim.rows[0].figures["wins"].value == pytest.approx(EXPECTED["claim"])
    assert luck.rows[0].figures["luck"].high == pytest.approx(EXPECTED["luck"])


def test_its_game_of_sleuth_goes_on_with_the_sheet_as_it_was(edition):
    bench = Screen(edition, "sleuth")
    assert (bench.bench_state.match.moves, bench.bench_state.notice) == (["last-question red alone player-2"], "")
    bench.act("controls", "show-hand")
    assert bench.view("sheet").html.count('class="sk-box-yes"') == 1
    assert "Two has few reds." in bench.view("sheet_notes").html
