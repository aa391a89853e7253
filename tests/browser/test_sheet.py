"""Asks a question at Sleuth by clicking, marks the sheet, and finds the marks again after a reload."""

from playwright.sync_api import expect

from sackson.games.match import Match
from tests.browser.driver import Bench
from tests.browser.test_tabletop import click_move


def test_a_sheet_is_marked_beside_the_board_and_lasts_through_a_reload(browser, lab, edition, faults):
    match = Match(edition.game("sleuth"), 1)
    edition.services.records.keep(match)
    bench = Bench(browser, lab.url)
    bench.pick("game", "sleuth")
    bench.pick("opponent", "mcts")
    bench.tab("Sheet")
    bench.settled()
    table, frame = bench.canvas.bounding_box(), bench[".sk-board"].bounding_box()
    assert table["y"] + table["height"] <= frame["y"] + frame["height"] + 1, "her own cards, at the foot, are in sight"
    click_move(bench, match.state, "choose blue-choice player-2 blue cluster")
    expect(bench[".sk-sheet_told"]).to_contain_text("Player 2, asked about blue cluster, has")

    bench.button("red opal pair, Player 2").click()
    bench.button("blue opal pair, Player 3").dblclick()
    expect(bench.button("blue opal pair, Player 3")).to_have_text("3✗")
    bench[".sk-sheet_notes textarea"].fill("Two has <few> reds")
    bench.button("Go on without guessing").click()
    expect(bench.history).to_have_count(6)
    bench.shoot("sleuth-sheet")
    assert faults(bench.page, ".sk-sheet-pane") == []
    grid = bench[".sk-sheet-grid"].bounding_box()
    bench[".sk-sheet_told ul"].evaluate("(list) => { list.style.height = '900px' }")
    assert bench[".sk-sheet-grid"].bounding_box() == grid, "a long list of answers does not move the grid"

    bench.page.reload()
    bench.ready()
    bench.tab("Sheet")
    expect(bench.button("red opal pair, Player 2")).to_have_text("2✓")
    expect(bench[".sk-sheet_notes textarea"]).to_have_value("Two has <few> reds")
    expect(bench.history).to_have_count(6)
    bench.page.set_viewport_size({"width": 390, "height": 800})
    bench.settled()
    assert bench[".sk-sheet-grid"].evaluate("(grid) => grid.scrollWidth <= grid.clientWidth")
