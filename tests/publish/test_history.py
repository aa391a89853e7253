"""A history as an account, a table, a picture, TEI and pages of the site."""

import csv
import re
from zipfile import ZipFile

import pytest
from lxml import etree, html
from PIL import Image
from pypdf import PdfReader

from sackson.edition import students_notes
from sackson.formats.documents import Document, Paragraph, Words
from sackson.notes import prose
from sackson.notes.annotation import Annotation
from tests.publish.test_exports import XML_ID, keep_only
from tests.support.helpers import put_pages
from tests.support.histories import ferry_boat


@pytest.fixture
def export(edition, cli, tmp_path):
    keep_only(edition, "isolation")
    ferry_boat(edition)

    def run(suffix, *flags, name="Harbour"):
        assert cli("export", "history", name, tmp_path / f"a{suffix}", "--branches", *flags).code == 0
        return tmp_path / f"a{suffix}"

    return run


def test_the_account_says_whose_each_claim_is_and_cites_it(export):
    text = export(".md").read_text(encoding="utf-8")
    for sentence in (
        "Sackson says, in his entry of 1 March 1971, that a change to the rule “load” of Ferry Boat was tried.[^1]",
        "> *Bo Reed disputes this:* The figure may be a two.",
        "It is undated, but came after “Play-test” (Ferry Boat, 8 March 1971). The proposal was this: Tolls",
        "Sackson says, in his entry of 2 April 1971, that Ferry Boat was rejected by Parker Brothers.[^4]",
        ") reports that Ferry Boat was renamed Harbour about 1972.[^5]",
        "Jo Doe infers, with low certainty, that Toll Gate was derived from Harbour.[^6] The entry cited is that of",
        "[^1]: Sid Sackson, Diary entry, March 1, 1971, Box 0",
        "[^6]: Sid Sackson, Diary entry, June 1, 1975, Sid Sackson collection, The Strong, Rochester, New York. This",
    ):
        assert sentence in text
    assert "<b>" not in text and "Harbour" not in export(".md", "--rule", "load", name="Ferry Boat").read_text("utf-8")


def test_a_change_that_was_kept_is_called_a_proposal_only_if_someone_proposed_it(export, edition):
    for rule, who in (("quay", []), ("tolls", [{"name": "Ann Marsh", "role": "proposed"}])):
        edition.events.add("change", "Ferry Boat", evidence={"page": "1971-03-01"}, rule=rule, status="kept", who=who)
    text = export(".md").read_text(encoding="utf-8")
    assert "“quay” of Ferry Boat was made." in text and "“tolls” of Ferry Boat was proposed by Ann Marsh." in text


def test_the_docx_has_real_footnotes(export):
    with ZipFile(export(".docx")) as file:
        body, notes = (etree.fromstring(file.read(f"word/{part}.xml")) for part in ("document", "footnotes"))
        assert b"footnotes.xml" in file.read("word/_rels/document.xml.rels")
    texts = {each.values()[-1]: "".join(each.itertext()) for each in notes}
    called = [texts[each.values()[0]] for each in body.iterfind(".//{*}footnoteReference")]
    assert len(called) == 8 and "March 8, 1971" in called[1] and called[4].endswith(", 12.")


@pytest.mark.parametrize("suffix", [".md", ".csv"])
def test_the_diary_and_students_names_go_in_only_if_asked_for(export, edition, suffix):
    event = edition.events.add("idea", "Ferry Boat", evidence={"page": "1971-03-01"}, author="Pupil One",
                               claim="inferred", argument="So.")  # fmt: skip
    reply = edition.events.dispute(event, "No.", author="Pupil Two")
    for note in (event.note, reply):
        edition.notes.save(students_notes.marked(Annotation(note.current.changed())))
    plain = export(suffix).read_text(encoding="utf-8")
    whole = export(suffix, "--with-text", "--with-names").read_text(encoding="utf-8")
    for words in ("three cars", "Made up.", "Pupil One", "Pupil Two"):
        assert words in whole and words not in plain
    assert "A student" in plain


def test_the_table_and_the_pictures(export):
    rows = list(csv.DictReader(export(".csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row["claim"] for row in rows[3:6]] == ["Sackson says", "A source reports", "Inferred"]
    assert "Renamed as Harbour" in "".join(etree.parse(export(".svg")).getroot().itertext())
    assert "Renamed as Harbour" in PdfReader(export(".pdf")).pages[0].extract_text()
    with Image.open(export(".png")) as image:
        assert image.width == 2400


def test_what_cannot_be_exported_is_refused_and_nothing_is_written(export, cli, tmp_path):
    for name, file, says in (
        ("Harbour", "b.txt", ".docx"),
        ("Harbur", "b.md", "harbour"),
        ("isolation", "b.md", "No such event"),
    ):
        result = cli("export", "history", name, tmp_path / file, "--rule", "none")
        assert result.code == 1 and says in result.err and not (tmp_path / file).exists()


def test_her_markdown_keeps_its_emphasis_and_other_text_is_no_markup():
    (first, item) = prose.to_paragraphs("See **this** [map](https://example.org).\n\n3. *One*")
    paragraphs = [Paragraph("body", [Words("1. [^1] <i>")]), Paragraph("body", [*first]), Paragraph("body", [*item])]
    assert Document("T", paragraphs).as_bytes("a.md").decode().split("\n\n")[1:] == [
        r"1\. \[^1\] &lt;i&gt;",
        "See **this** map (https://example.org).",
        "3\\. *One*\n",
    ]


def test_tei_has_events_and_relations_with_whose_claim_they_are(export, cli, tmp_path):
    assert cli("export", "tei", tmp_path / "a.xml").code == 0
    document = etree.parse(tmp_path / "a.xml")
    by_id = {f"#{each.get(XML_ID)}": each for each in document.iter() if each.get(XML_ID)}
    pointers = {word for each in document.iter() for value in each.values() for word in re.findall(r"^#\S+", value)}
    assert pointers <= by_id.keys() and b"three cars" not in etree.tostring(document)
    change, renamed, derived = (
        document.xpath(f"//*[local-name()='event'][@type='{kind}'][contains(., '{game}')]")[0]
        for kind, game in (("change", "Ferry Boat"), ("renamed", "Harbour"), ("derived-from", "Toll Gate"))
    )
    assert (change.get("when"), by_id[change.get("resp")][1].text) == ("1971-03-01", "Sid Sackson")
    assert (renamed.get("when-custom"), renamed.get("notBefore"), renamed.get("resp")[:7]) == ("1972~", None, "#source")
    relation = document.find(f".//{{*}}relation[@corresp='#{derived.get(XML_ID)}']")
    ends = [by_id[relation.get(name)][-1].text for name in ("active", "passive", "resp")]
    assert (ends, relation.get("cert"), relation.get("evidence")) == (
        ["Toll Gate", "Harbour", "Jo Doe"],
        "low",
        "conjecture",
    )


@pytest.mark.slow
def test_the_site_has_a_page_for_each_history_whose_links_lead_somewhere(export, edition, cli, tmp_path):
    put_pages(edition, {"1971-05-01": "Played LOST GAME with Ann Marsh."})
    edition.services.names.tag("Lost Game", "1971-05-01", ["play-test"])
    put_pages(edition, {"1971-05-01": "Rain."})
    assert cli("export", "site", tmp_path / "site", "--no-play").code == 0
    assert "games/history/parker-brothers.html" in (tmp_path / "site/index.html").read_text(encoding="utf-8")
    path = tmp_path / "site/games/history/ferry-boat.html"
    page = html.fromstring(path.read_text(encoding="utf-8"))
    assert len(page.xpath("//div[@class='pictured']/a")) == 8
    assert "certainty, that Toll Gate" in page.text_content() and "three cars" not in page.text_content()
    assert "<b>this</b>" in page.text_content()
    for link in page.xpath("//a/@href"):
        assert link[1:].replace("%3A", ":") in page.xpath("//@id") if link[0] == "#" else (path.parent / link).is_file()
