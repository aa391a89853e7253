"""Click-to-paint time of the workbench, beside a bare ipycanvas click handler in the same JupyterLab.

Run as `.venv/bin/python -m benchmarks.click_to_paint`. The clock runs in the browser, from the mouse going
down to the animation frame after the visible canvas has been redrawn.
"""

import json
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

import sackson
from tests.browser.driver import Bench, Lab, launch
from tests.helpers import PAGES, random_game

CLICKS = 60
BARE = """from ipycanvas import Canvas
canvas = Canvas(width=520, height=388, layout={"width": "520px"})
canvas.on_mouse_down(lambda x, y: canvas.fill_circle(x, y, 10))
canvas"""
STOPWATCH = """canvas => {
    const context = canvas.getContext("2d"), draw = context.drawImage;
    let clicked = null;
    window.times = [];
    window.addEventListener("mousedown", (e) => { if (e.target === canvas) clicked = performance.now(); }, true);
    context.drawImage = function (...args) {
        draw.apply(this, args);
        const start = clicked;
        clicked = null;
        if (start) requestAnimationFrame(() => window.times.push(performance.now() - start));
    };
}"""


def timed_click(page: Page, canvas: Locator, position: dict[str, float]) -> float:
    canvas.click(position=position)
    page.wait_for_function("times.length")
    page.wait_for_timeout(150)
    return page.evaluate("times.pop()")


def main() -> None:
    home = Path(tempfile.mkdtemp())
    with sync_playwright() as playwright, Lab(home, *(["--pages", PAGES] if PAGES.is_dir() else [])) as lab:
        edition, browser = sackson.open(home / "sackson-workspace"), launch(playwright)
        bench = Bench(browser, lab.url)
        bench.canvas.evaluate(STOPWATCH)

        notebook = json.loads((edition.path / "workbench.ipynb").read_text())
        notebook["cells"] = [notebook["cells"][0] | {"source": BARE, "outputs": [], "metadata": {}}]
        (edition.path / "bare.ipynb").write_text(json.dumps(notebook))
        page = browser.new_context(viewport=bench.page.viewport_size).new_page()
        page.goto(lab.url.replace("/lab/tree/workbench", "/lab/workspaces/bare/tree/bare"))
        page.get_by_text("| Idle").wait_for()
        page.locator(".jp-Cell .cm-content").click()
        page.keyboard.press("Control+Enter")
        canvas = page.locator(".jp-OutputArea canvas")
        canvas.evaluate(STOPWATCH)

        times: dict[str, list[float]] = {"bare handler": [], "choosing a piece": [], "making a move": []}
        start, seed = edition.game("isolation").start(), 0
        while len(times["making a move"]) < CLICKS:
            for state, move in list(random_game(start, seed := seed + 1))[:-1]:
                scene = edition.picture(state)._scene
                for name, cell in zip(("choosing a piece", "making a move"), move.split("-"), strict=True):
                    times[name].append(timed_click(bench.page, bench.canvas, bench.spot(scene, cell)))
                times["bare handler"].append(timed_click(page, canvas, {"x": 200, "y": 200}))
            bench.button("New game").click()
            bench.page.wait_for_timeout(500)
    bare = statistics.median(times["bare handler"])
    for name, each in times.items():
        median = statistics.median(each)
        print(f"{name}: median {median:.0f} ms of {len(each)} clicks, {median / bare:.2f} times the bare handler")


if __name__ == "__main__":
    main()
