"""From a doubtful word to a playable reading, an argument and a reconstruction, with no code typed."""

from playwright.sync_api import expect

from tests.browser.driver import Bench


def test_mark_an_ambiguity_argue_and_reconstruct(browser, lab, edition, pages):
    edition.import_pages(pages)
    edition.reconstructions.save("Defaults", edition.game("isolation"), author="A model-written example")
    bench = Bench(browser, lab.url)
    field, corner = bench.page.get_by_label, edition.page("1968-02-09").passages["isolation-corner"]

    bench.select_words(corner.start, corner.start + 12)
    bench.button("Mark as an ambiguity").click()
    field("The question").fill("Only the corner?")
    field("corner › require › no. 1 › that › from").check()
    field("The reading that the rules assume now").fill("corners")
    field("The argument for it").fill("It says so.")
    bench.shoot("ambiguity")
    bench.button("Add the ambiguity").click()
    field("corner › require › no. 1 › that › from").and_(bench["select"]).select_option(label="edge")
    field("The reading", exact=True).fill("any edge")
    field("The argument for it").fill("To see what happens.")
    bench.button("Add the reading").click()
    expect(bench[".sk-readings input[value=any-edge]"]).to_be_checked()
    bench.button("Dismiss").click()
    bench.click_cells(edition.game("isolation").start(), "c4", "b3")
    expect(bench.history).to_have_text(["1 c4-b3"])

    bench.button("Write a note on this position").click()
    expect(bench.turn).to_have_text("Draw for a note")
    bench.click_cells(edition.game("isolation").start(), "c4", "b3", "e2", "e2")
    bench.button("Write the note").click()
    expect(field("Note", exact=True)).to_be_focused()
    bench.page.keyboard.type("A *new* move.\nSecond line.")
    field("Stance", exact=True).select_option(label="against")
    field("Reading", exact=True).select_option(label="removed: both")
    bench.button("Save note").click()
    expect(bench[".sk-note em"]).to_have_text("new")
    assert edition.notes.list(stance="against")[0].text == "A *new* move.\nSecond line."
    bench.button("Reply").click()
    expect(bench[".sk-about"]).to_contain_text("A reply")
    field("Note", exact=True).fill("Agreed.")
    bench.button("Save note").click()
    expect(bench[".sk-reply"]).to_contain_text("Agreed.")
    bench.shoot("notes")

    with bench.page.expect_download() as download:
        bench.button("CSV").click()
    with bench.page.expect_file_chooser() as chooser:
        bench.page.get_by_role("button", name="Import notes").click()
    chooser.value.set_files({"name": "notes.csv", "mimeType": "text/csv", "buffer": download.value.path().read_bytes()})
    expect(bench[".sk-notice"]).to_contain_text("0 added, 2 unchanged")
    bench.button("Dismiss").click()

    bench.tab("Reconstructions")
    field("Name of the reconstruction").fill("Edges")
    bench.button("Save reconstruction").click()
    bench.button("Compare the two").click()
    expect(bench[".sk-seminar .sk-warn"]).to_have_count(1)
    expect(bench[".sk-seminar"]).to_contain_text("α = 1.00")
    bench.shoot("reconstructions")

    bench.button("New game").click()
    expect(bench.history).to_have_count(0)
    bench.tab("Notes")
    bench.button("Open the board").click()
    expect(bench.history).to_have_count(1)
    bench.page.get_by_role("menuitem", name="Settings").click()
    bench[".lm-Menu-itemLabel"].get_by_text("Theme", exact=True).click()
    bench.page.get_by_text("JupyterLab Dark", exact=True).click()
    expect(bench[".sk-book"]).to_have_css("background-color", "rgb(36, 33, 29)")
    expect(bench["#jupyterlab-splash"]).to_have_count(0)
    bench.shoot("dark")
