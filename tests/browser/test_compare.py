from playwright.sync_api import expect

from tests.browser.driver import Bench


def test_compare_cancel_measure_and_play_from_a_witness(browser, lab):
    bench = Bench(browser, lab.url)
    bench.tab("Compare")
    bench["select[name=games]"].select_option("1000")
    bench.button("Compare readings").click()
    expect(bench[".widget-hprogress:visible"]).to_be_visible()
    bench.button("Cancel").click()
    expect(bench[".widget-hprogress:visible"]).to_be_hidden()

    bench["select[name=ambiguity]"].select_option("empty-target")
    bench["select[name=games]"].select_option("40")
    bench.button("Compare readings").click()
    expect(bench[".sk-witness img"]).to_have_count(2, timeout=120_000)
    expect(bench[".sk-compare"]).to_contain_text("Proved shortest.")
    expect(bench[".sk-compare"]).to_contain_text("no difference found")
    bench[".sk-compare h3"].first.evaluate("heading => heading.scrollIntoView()")
    bench.shoot("measured")
    bench[".sk-witness"].evaluate("boards => boards.scrollIntoView({block: 'center'})")
    bench.shoot("witness")

    bench.button("Play on under capture-only").click()
    expect(bench.history).to_have_count(1)
    expect(bench.canvas).to_be_in_viewport()
    bench.button("Solve the position on the board").click()
    expect(bench[".sk-compare .sk-advice"]).to_contain_text("wins with best play", timeout=120_000)
