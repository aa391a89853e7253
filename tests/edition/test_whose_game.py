"""Naming an untitled game, crediting a designer, parting namesakes, and answering likely events."""

import shutil

import pytest
from lxml import etree

import sackson
from sackson import SacksonError
from tests.support.helpers import put_pages

PEGS = "Thought of a GAME with pegs on a ring.\nTried it with Ann Marsh."
PAGES = {
    "1971-03-01": f"Played FERRY and TOLL with Bill.\n\n{PEGS}",
    "1971-03-08": "More on the ring idea. Showed FERRY to Bill.",
    "1972-04-02": "Bill returned FERRY. Renamed FERRY to HARBOUR.",
}


@pytest.fixture
def edition(edition):
    put_pages(edition, PAGES)
    return edition


def entries(edition, name):
    return [each.entry for each in edition.names.timeline(name) if each.kind == "mention"]


def likely(edition, name, **more):
    return [(each.date, each.facts.kind) for each in edition.events.likely(name, **more)]


def test_an_untitled_game_has_a_life_and_is_marked_wherever_it_goes(edition, cli, tmp_path):
    assert cli("names", "name-game", "Peg Ring", "1971-03-01", "--quote", PEGS).code == 0
    edition.names.name_game("peg ring", "8 March 1971")
    life = edition.names.life("Peg Ring")
    assert [each.snippet[:12] for each in life] == ["Thought of a", "More on the "]
    assert all("not Sackson's" in each.label for each in life)
    assert [hit["page"] for hit in cli.json("search", "Peg Ring", "--from", "1971-03-02")["hits"]] == ["1971-03-08"]
    assert likely(edition, "Peg Ring") == [("1971-03-01", "idea"), ("1971-03-01", "play-test")]
    edition.events.confirm(edition.events.likely("Peg Ring")[1])
    edition.names.credit("Peg Ring", "Sackson")
    assert cli.json("history", "Peg Ring")["coined"] == ["Peg Ring"]
    for suffix in ("md", "csv", "svg"):
        cli("export", "history", "Peg Ring", tmp_path / f"out.{suffix}")
        written = (tmp_path / f"out.{suffix}").read_text(encoding="utf-8")
        assert "an editor" in written and ("Sid Sackson" in written or suffix == "svg")
    assert "not Sackson's" in edition.names.life_table("Peg Ring").title
    cli("export", "tei", tmp_path / "out.xml")
    assert etree.parse(tmp_path / "out.xml").xpath("//*[@reason='untitled']/text()") == ["Peg Ring"]

    edition.names.unname("Peg Ring", "1971-03-01")
    assert entries(edition, "Peg Ring") == ["1971-03-08"]
    cli("names", "undo")
    assert len(entries(edition, "Peg Ring")) == 2


def test_her_name_stays_hers_when_respelled_and_not_when_merged_into_his(edition):
    edition.names.name_game("Ring", "1971-03-08")
    edition.names.correct("Ring", to="Peg Ring")
    assert edition.names.get("Peg Ring").coined and entries(edition, "Peg Ring") == ["1971-03-08"]
    edition.names.merge("Peg Ring", "TOLL")
    assert not edition.names.get("Ring").coined and entries(edition, "TOLL") == ["1971-03-01", "1971-03-08"]


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (("name-game", "Ferry", "1971-03-08"), "has the name FERRY already"),
        (("name-game", "Can't Stop", "1971-03-08"), "already"),
        (("name-game", "?", "1971-03-08"), "needs some letters"),
        (("name-game", "Ring", "1950-01-01"), "no words of an entry"),
        (("unname", "FERRY", "1971-03-08"), "Nobody has named"),
        (("credit", "Bill", "Ann"), "not listed as a game"),
        (("part", "Bill", "Bill Reed"), "either one entry"),
        (("part", "FERRY", "Ferry II", "--from", "1972"), "Only a person or a firm"),
        (("part", "Bill", "FERRY", "--from", "1972"), "not listed as a person"),
        (("part", "Ann Marsh", "Ann Other", "--entry", "1972-04-02"), "is not in the entry"),
    ],
)
def test_a_mistake_is_refused(edition, cli, words, says):
    assert cli("names", *words).code == 1 and says in cli.err
    assert edition.services.decisions.survey() == ([], [])


def test_his_own_games_under_all_their_names(edition, cli):
    def own():
        return {each["name"] for each in cli.json("names", "list", "--own")}

    before = own()
    assert {"Isolation", "Acquire"} <= before and "Image" not in before
    edition.names.link("FERRY", "HARBOUR")
    cli("names", "credit", "HARBOUR", "Ann Marsh and Sid Sackson")
    cli("names", "credit", "TOLL", "Bernice Sackson")
    cli("names", "credit", "Isolation", "unknown")
    assert own() == before - {"Isolation"} | {"FERRY", "HARBOUR"}
    assert edition.events.history("Ferry").designer == "Ann Marsh and Sid Sackson"


def test_namesakes_are_parted_in_lives_searches_and_histories(edition, cli):
    for offer in edition.events.likely("Bill")[1:]:
        edition.events.confirm(offer)
    cli("names", "part", "Bill", "Bill Reed", "--from", "1971-03-05")
    edition.names.part("Bill Reed", "Bill Quill", entry="1972-04-02")
    for name, day in zip(("Bill", "Bill Reed", "Bill Quill"), PAGES, strict=True):
        assert (entries(edition, name), edition.names.get(name).count) == ([day], 1)
        assert [(each.date, each.facts.who[0].name) for each in edition.events.history(name).events] == [(day, name)]
    assert {each.count for each in edition.names.list(containing="Bill")} == {1}
    assert [hit["page"] for hit in cli.json("search", "Bill Quill")["hits"]] == ["1972-04-02"]
    assert len(likely(edition, "Bill")) == 1 and not likely(edition, "Bill Reed")
    edition.names.part("Bill Reed", "Bill", entry="1971-03-08")
    assert entries(edition, "Bill") == ["1971-03-01", "1971-03-08"]


def test_decisions_follow_a_page_whose_date_is_corrected(edition):
    edition.names.name_game("Ring", "1971-03-08")
    edition.events.confirm(edition.events.likely("FERRY")[1], kind="submitted")
    edition.events.dismiss(edition.events.likely("TOLL")[0])
    edition.names.part("Bill", "Bill Reed", entry="1971-03-08")
    for page, day in (("1971-03-08", "1971-03-09"), ("1971-03-01", "1971-03-02")):
        edition.diary.correct(page, date=day)
    assert entries(edition, "Ring") == entries(edition, "Bill Reed") == ["1971-03-09"]
    assert len(edition.events.history("Bill Reed").events) == 1 and not likely(edition, "TOLL")


def test_a_guess_is_in_no_history_until_it_is_confirmed(edition, cli):
    offers = cli.json("events", "likely", "Ferry")
    assert [each["kind"] for each in offers] == ["play-test", "shown", "rejected", "renamed"]
    assert offers[0]["quote"] == "Played FERRY and TOLL with Bill."
    assert cli.json("history", "Ferry")["events"] == []
    event = cli.json("events", "confirm", offers[0]["id"], "--verdict", "Slow.")
    assert (event["date"], event["verdict"], event["who"]) == ("1971-03-01", "Slow.", offers[0]["who"])
    assert cli("events", "confirm", offers[0]["id"]).code == 1
    cli("events", "confirm", offers[1]["id"], "--game", "Quay")
    cli("events", "dismiss", offers[3]["id"])
    reopened = sackson.open(edition.path)
    assert likely(reopened, "Ferry") == [("1972-04-02", "rejected")] and len(likely(reopened, "Toll")) == 1
    assert reopened.events.history("Ferry").guessed == []
    cli("events", "dismiss", offers[3]["id"], "--restore")
    cli("events", "undo", event["id"])
    assert [kind for _, kind in likely(edition, "Ferry")] == ["play-test", "rejected", "renamed"]
    with pytest.raises(SacksonError, match="No likely event"):
        edition.events.dismiss("nothing")


def test_decisions_made_apart_add_up_or_are_asked_about(edition, tmp_path):
    other = sackson.open(shutil.copytree(edition.path, tmp_path / "other"))
    for each, words, person in ((edition, "pegs on a ring", "Bill Reed"), (other, "Tried it", "Bill Quill")):
        each.names.name_game("Ring", "1971-03-01", words)
        each.names.credit("FERRY", person)
        each.names.part("Bill", person, entry="1971-03-08")
        each.events.dismiss(each.events.likely("TOLL")[0])
    shutil.copytree(other.path / "index/decisions", edition.path / "index/decisions", dirs_exist_ok=True)
    assert sorted(field for each in edition.services.decisions.disputes() for field in each.disputed) == [
        "designer",
        "means",
    ]
    (naming,) = edition.services.names.register({}).namings(edition.names.get("Ring"))
    assert set(naming.words) == {"pegs on a ring", "Tried it"} and not likely(edition, "TOLL")
