"""A board drawn with a real pointer, over a scan."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import Bench
from tests.families.tabletop.making import file_text
from tests.workbench.editing.test_drawing_pane import TURNS


def drag(bench, start, end):
    """Between two places of the sheet, which is 100 units square."""
    box = bench.page.evaluate("document.querySelector('.sk-drawing-paper svg').getBoundingClientRect().toJSON()")
    first, last = ((box["x"] + x * box["width"] / 100, box["y"] + y * box["height"] / 100) for x, y in (start, end))
    bench.page.mouse.move(*first)
    bench.page.mouse.down()
    bench.page.mouse.move(*last)
    bench.page.mouse.up()


def test_cells_and_then_lines_over_a_scan_are_drawn_and_saved(browser, lab, edition, tmp_path):
    Image.new("RGB", (300, 400), "tan").save(tmp_path / "1968-02-09.png")
    edition.import_pages(tmp_path / "1968-02-09.png")
    (edition.path / "rules_yaml/trial.yaml").write_text(file_text(TURNS, tail='page: "1968-02-09"\n'))
    bench = Bench(browser, lab.url)
    bench.pick("game", "trial")
    bench.tab("Draw the board")
    expect(bench[".sk-drawing-paper image"]).to_have_attribute("href", re.compile("^blob:"))

    bench[".sk-drawing-paper [data-name=a1]"].dblclick()
    expect(bench[".sk-left-out"]).to_have_count(1)
    bench.page.get_by_label("Red", exact=True).check()
    drag(bench, (13, 13), (87, 13))
    expect(bench[".sk-drawing-paper text"]).to_have_count(6)
    bench.shoot("drawing-cells")
    bench.button("Save the board").dblclick()
    expect(bench[".sk-notice"]).to_contain_text("Drew the board")
    rule = edition.game("trial").rule_set.written.data["rules"]["board"]
    assert (rule["board"]["without"], rule["cell-attributes"]["colour"]["red"][-1]) == (["a1"], "f6")

    bench.page.get_by_label("The board is made of").select_option("points")
    bench.page.get_by_label("Join points with a line").check()
    drag(bench, (20, 20), (80, 20))
    expect(bench[".sk-drawn-line"]).to_have_count(1)
    bench[".sk-drawing-paper svg"].focus()
    for key in ("ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Enter"):
        bench.page.keyboard.press(key)
    expect(bench[".sk-drawn-line"]).to_have_count(2)
    bench.shoot("drawing-points")
    bench.button("Save the board").click()
    expect(bench.button("Play on it")).to_be_visible()
    rule = edition.game("trial").rule_set.written.data["rules"]["board"]
    assert rule["board"]["lines"] == [["p1", "p2"], ["p3", "p4"]]
