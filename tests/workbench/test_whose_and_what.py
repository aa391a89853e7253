"""What a new user met: the transcriber's words, a described page's title, and things offered to the wrong place."""

import pytest

from sackson.archive import dates
from sackson.errors import SacksonError
from sackson.families.tabletop.naming import plural, with_article
from sackson.notes.event import read_date
from tests.support.helpers import DAY, put_page
from tests.support.screen import Screen


def test_a_transcribers_words_never_pass_for_sacksons(edition):
    put_page(edition, "Each has ten pegs. [A drawing of three rows.] Then they move.")
    inside = edition.notes.add("Which?", page=DAY, quote="three rows")
    across = edition.notes.add("Why?", page=DAY, quote="rows.] Then")
    assert str(inside.quotation) == "[three rows] (the transcriber's words)"
    assert (str(across.quotation), across.quotation.whose) == ("[rows.] Then", "sackson")
    assert "(the transcriber's words)" in edition.cite(DAY, quote="three rows")


def test_a_described_pages_title_can_be_corrected(edition):
    edition.diary.correct("1968-02-09", title="A loose leaf")
    page = edition.page("1968-02-09")
    assert (page.title, page.when) == ("A loose leaf", "1968-02-09")


def test_a_note_on_a_page_is_offered_the_readings_of_that_pages_game(edition):
    screen = Screen(edition, "isolation")
    screen.bench_state.panes.request("note", edition.notes.add("First.", page="1973-06-30").target)
    assert "snoop/objectives/own-pack" in screen.view("note_form").html


def test_a_question_goes_with_its_game(edition):
    screen = Screen(edition, "on-line")
    screen.bench_state.seating.ask("Really?", {"Yes": lambda: None})
    assert "Really?" in screen.text("toolbar")
    screen.act("toolbar", "game", value="isolation")
    assert "Really?" not in screen.text("toolbar")


@pytest.mark.parametrize(
    ("text", "advice"),
    [("TY  - BOOK\nER  - ", "Sources"), ("@book{a, title={A}}", "Sources"), ("https://example.org/item/1\n", "fetch")],
)
def test_what_is_no_page_is_pointed_to_its_place(edition, text, advice):
    assert advice in edition.services.importer.plan([(f"{DAY}.txt", text.encode())]).failed[0].cause


def test_the_preview_of_an_import_shows_what_is_struck(edition):
    (planned,) = edition.services.importer.plan([(f"{DAY}.txt", b"Has <s>ten</s> pegs.")]).pages
    assert planned.after == "Has ⟦ten⟧ pegs."


def test_the_guide_pauses_while_its_board_is_out_of_sight(edition):
    screen = Screen(edition, "isolation")
    screen.bench_state.panes.request("guide")
    screen.bench_state.panes.show("history")
    assert "paused" in screen.text("guide") and "Make a move" not in screen.text("guide")
    screen.act("guide", "step", id="0")
    assert "Make a move" in screen.text("guide")


def test_the_menu_has_a_games_versions_by_date(edition):
    menu = Screen(edition, "isolation").view("toolbar").html
    places = [menu.index(f'"acquire-1964-{id}"') for id in ("dealt", "no-limit", "founders", "options", "final")]
    assert places == sorted(places)


def test_a_range_takes_a_month_in_words_and_a_refusal_keeps_its_capital():
    assert dates.day_range("March 1970", "Jan. 1971") == ("1970-03-01", "1971-01-31")
    with pytest.raises(SacksonError, match="no such date as 30 February 1968"):
        read_date("30 February 1968")


@pytest.mark.parametrize(
    "words", ["a used pile", "a unit", "an unused card", "an urn", "an hour", "an “opal”", "a one"]
)
def test_an_article_goes_by_the_sound(words):
    assert with_article(words.partition(" ")[2]) == words


def test_a_plural_goes_by_the_last_word():
    nouns = ["domino", "red die", "grey-wolf", "spy", "key", "box", "talisman"]
    assert list(map(plural, nouns)) == ["dominoes", "red dice", "grey-wolves", "spies", "keys", "boxes", "talismans"]
