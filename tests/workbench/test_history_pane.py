"""Recording events on the screen, and reading a life."""

import pytest

from sackson.workbench import Workbench
from sackson.workbench.roles import STUDENT
from tests.support.helpers import put_pages
from tests.support.screen import Screen

LONG = "It took far too long to load the boats, and the quay was always full.\n" * 3
PAGES = {
    "1971-03-01": f"Bought TIDDLY WINKS for Jo Doe.\nThinking about FERRY BOAT. {LONG}Each boat now carries three cars.\n"
    "Called Bo Reed about TIDDLY WINKS. He has it.",
    "1971-03-08": "Played FERRY BOAT with Ann Marsh. It dragged at the end.",
    "1971-04-02": "Rain.\n(cont. from 4/5) [4/5]\nParker Brothers returned FERRY BOAT. Too long for them.",
}
SAVE = "Save the event"


@pytest.fixture
def screen(edition, no_shipped_events):
    put_pages(edition, PAGES)
    return Screen(edition, "isolation")


def begin(screen, page, words, kind="change"):
    screen.act("page", "turn-to", id=page)
    screen.select_words("Record an event", words)
    screen.act("event_form", "kind", value=kind)
    return screen.form("event_form", SAVE)


def record(screen, page, words, kind="change", **fields):
    begin(screen, page, words, kind)
    screen.press("event_form", SAVE, fields, twice=True)


def test_the_form_is_filled_in_from_the_words_and_has_only_what_the_kind_needs(screen):
    form = begin(screen, "1971-03-01", "three cars")
    assert (form["game"], form["date"], form["name/0"]) == ("FERRY BOAT", "1 March 1971", "")
    assert "became" in form and "verdict" not in form
    form = begin(screen, "1971-03-08", "It dragged", "play-test")
    assert (form["name/0"], form["role/0"]) == ("Ann Marsh", "played") and "became" not in form
    form = begin(screen, "1971-04-02", "Too long", "rejected")
    assert (form["date"], form["kind/0"], form["role/0"]) == ("5 April 1971", "firm", "rejected")


def test_of_two_firms_in_a_paragraph_the_nearest_is_filled_in_unless_the_words_name_both(screen, edition):
    text = "Letter from Parker Brothers. They are returning FERRY BOAT. Will try Milton Bradley next."
    put_pages(edition, {"1971-05-01": text})
    form = begin(screen, "1971-05-01", "They are returning", "rejected")
    assert form["name/0"] == "Parker Brothers" and "name/1" not in form
    assert begin(screen, "1971-05-01", text, "rejected")["name/1"] == "Milton Bradley"


def test_a_new_form_does_not_stand_under_the_news_that_the_last_was_saved(screen):
    record(screen, "1971-03-01", "three cars")
    assert screen.bench_state.notice == "The event is recorded."
    screen.select_words("Record an event", "far too long")
    assert screen.bench_state.notice == ""


def test_a_heading_opens_a_paragraph_and_a_doubtful_game_is_left_for_her_to_name(screen, edition):
    put_pages(edition, {"1971-05-01": "Rain all day.\nTried FERRY BOAT\n[diagram]\nTOLL GATE :- Pay at each bridge."})
    assert begin(screen, "1971-05-01", "Rain")["game"] == ""
    assert begin(screen, "1971-05-01", "each bridge")["game"] == "TOLL GATE"
    screen.act("game_history", "name", id="Toll Gate")
    assert "each bridge" in screen.text("game_history") and "diagram" not in screen.text("game_history")


def test_a_life_has_whole_paragraphs_with_notes_and_events_and_follows_one_rule(screen, edition):
    edition.notes.add("Why three?", page="1971-03-01", quote="three cars")
    edition.notes.add("Another matter", page="1971-03-01", quote="He has it")
    record(screen, "1971-03-01", "three cars", became="Three to a boat.", rule="load")
    record(screen, "1971-03-08", "It dragged", "play-test", verdict="Slow ending.")
    record(screen, "1971-04-02", "Too long", "rejected")
    assert [each.facts.date for each in edition.events.list()] == ["", "", ""]
    shown = screen.text("game_history")
    assert all(
        words in shown for words in ("now carries three cars.", "Why three?", "Three to a boat.", "Slow ending.")
    )
    assert "TIDDLY" not in shown and "Another matter" not in shown
    screen.press("game_history", "Diary, 8 March 1971")
    assert screen.bench_state.page.id == "1971-03-08"
    screen.press("game_history", "Follow the rule load")
    assert "Three to a boat." in screen.text("game_history") and "Slow" not in screen.text("game_history")
    screen.act("game_history", "name", id="Parker Brothers")
    assert "FERRY BOAT Rejected, 5 April 1971." in screen.text("game_history")


def test_a_wrong_date_keeps_the_form_and_an_event_is_corrected_disputed_deleted_and_undone(screen, edition):
    record(screen, "1971-03-01", "three cars", became="Three.", date="30 February 1971")
    assert "no such date" in screen.notice and edition.events.list() == []
    screen.press("event_form", SAVE, {"date": "about 1971"})
    screen.press("game_history", "Correct: Change")
    screen.press("event_form", "Add words of an entry")
    screen.act("page", "turn-to", id="1971-03-08")
    screen.select_words("Add to the event", "It dragged")
    screen.press("event_form", SAVE, {"became": "Four."})
    (event,) = edition.events.list()
    assert (event.date, event.facts.became, len(event.evidence)) == ("1971~", "Four.", 2)
    screen.undo()
    assert edition.events.get(event).facts.became == "Three."
    screen.press("game_history", "Dispute")
    screen.press("game_history", "Save the dispute", {"text": "It may be a two."}, twice=True)
    assert screen.text("game_history").count("disputes this: It may be a two.") == 1
    screen.press("game_history", "Dispute")
    screen.press("game_history", "Give another account")
    screen.press("event_form", SAVE, {"became": "Two.", "claim": "inferred", "argument": "The scan."})
    assert screen.text("game_history").count("Another account") == 2
    screen.press("game_history", "Delete", twice=True)
    screen.undo()
    assert len(edition.events.list()) == 2


def test_an_event_from_a_source_can_be_only_after_another(screen, edition):
    record(screen, "1971-03-01", "three cars")
    first, source = edition.events.list()[0], edition.sources.list()[0].id
    screen.press("game_history", "Record an event from a source")
    screen.press("event_form", SAVE, {"source": source, "source_page": "4", "after": first.id})
    second = edition.events.list()[1]
    assert (second.date, second.facts.claim, second.evidence[0].source_page) == (None, "source", "4")
    assert "Change" in screen.text("notes") and edition.check().problems == []


@pytest.mark.slow
def test_a_change_leads_to_a_game_and_then_to_a_version(screen, edition):
    record(screen, "1971-03-01", "three cars", became="A boat carries three cars.", rule="load")
    screen.press("game_history", "Make it playable")
    screen.press("change_to_version", "Make the game")
    screen.press("new_game_form", "Start the game", {"rule/1": True})
    screen.press("change_to_version", "Leave it to the players", twice=True)
    version = edition.game(edition.events.list()[0].facts.version)
    assert (version.statements()["load"], version.kept_by("load")) == ("A boat carries three cars.", "players")
    assert screen.bench_state.game.id == version.id and edition.check().problems == []
    assert screen.button("game_history", f"Play {version.title}") is not None
    screen.undo()
    assert version.id not in edition.games() and edition.events.list()[0].facts.version == ""
    screen.press("game_history", "Make it playable")
    screen.press("change_to_version", "Give it rules from menus")
    assert screen.panes.tool.id == "build" and screen.bench_state.game.rule_set.version


def test_a_change_to_a_game_of_a_frozen_family_goes_through_the_form_for_versions(screen, edition):
    record(screen, "1971-03-01", "three cars", game="Isolation")
    screen.press("game_history", "Make it playable")
    screen.press("change_to_version", "Give it rules")
    screen.press("version_form", "Make the version", {"settles/removed": "both"})
    assert edition.events.list()[0].facts.version == screen.bench_state.game.id != "isolation"
    assert edition.check().problems == []


def test_a_long_life_is_shown_a_part_at_a_time_and_opens_at_the_new_event(screen, edition):
    for year in range(1930, 1960):
        edition.events.add("idea", "Ferry Boat", evidence={"page": "1971-03-08"}, date=str(year))
    record(screen, "1971-03-01", "three cars", became="Three to a boat.")
    assert "26 to 36 of 36" in screen.text("game_history") and "Three to a boat." in screen.text("game_history")
    screen.press("game_history", "Earlier")
    assert len(screen.markup("game_history").find_class("sk-event")) == 25


def test_a_student_signs_her_events_makes_no_version_and_sees_none_before_the_results(edition, no_shipped_events):
    put_pages(edition, PAGES)
    screen = Screen(edition, widget=Workbench(edition, "isolation", role=STUDENT))
    screen.bench_state.user.sign_as("Student 1")
    record(screen, "1971-03-01", "three cars")
    assert edition.events.list()[0].author == "Student 1"
    assert "Make it playable" not in screen.text("game_history") and "Tag" not in screen.text("game_history")
    screen.bench_state.user.set_blind("secret")
    assert "History" not in screen.tabs and "Record an event" not in screen.text("page")


def test_a_likely_event_is_changed_in_the_form_or_dismissed_and_offered_again(screen, edition):
    screen.act("game_history", "name", id="Ferry Boat")
    screen.press("game_history", "Change: FERRY BOAT, Rejected")
    form = screen.form("event_form", SAVE)
    assert (form["date"], form["name/0"], form["role/0"]) == ("5 April 1971", "Parker Brothers", "rejected")
    screen.act("event_form", "kind", value="shown")
    screen.press("event_form", SAVE)
    (event,) = edition.events.list()
    assert (event.facts.kind, event.evidence[0].quotation.bare) == ("shown", "Parker Brothers returned FERRY BOAT.")
    screen.press("game_history", "Dismiss", twice=True)
    assert "a guess" not in screen.text("game_history")
    screen.act("game_history", "narrow", id="show", value="dismissed")
    screen.press("game_history", "Offer again")
    assert [each.facts.kind for each in edition.events.likely("Ferry Boat")] == ["play-test"]


def test_every_piece_of_evidence_is_marked_on_its_page(screen, edition):
    words = [("1971-03-01", "three cars"), ("1971-03-01", "He has it"), ("1971-03-08", "It dragged")]
    event = edition.events.add("change", "Ferry Boat", evidence=[{"page": page, "quote": each} for page, each in words])
    marked = []
    for page in ("1971-03-01", "1971-03-08"):
        screen.act("page", "turn-to", id=page)
        marked += screen.markup("page").xpath(f".//*[@data-at][contains(@data-notes, '{event.id}')]/text()")
    assert marked == [each for _, each in words]
