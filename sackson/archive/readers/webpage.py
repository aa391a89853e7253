"""Reads a portal page saved as HTML. Themes differ, so a value is whatever follows its label."""

import re
from contextlib import suppress
from pathlib import PurePath
from typing import Any

from sackson.archive import dates
from sackson.archive.readers import portal
from sackson.archive.saved import FIELDS, SavedPage, catalogue_day

MAX_DEPTH = 200
_BLOCKS = ("p", "div", "li", "dd", "dt", "tr", "pre", "section", "h1", "h2", "h3", "h4", "h5", "h6")
_ONLY_LABELS = ("dt", "th", "h2", "h3", "h4", "h5")
_LABELS = (*_ONLY_LABELS, "li", "div", "span", "strong", "b", "label", "td")
_BREAK, _EDGE = "\ue000", "\ue001"
_DRESSING = "//script|//style|//template|//nav|//footer|//*[@class='language' or @class='field-term']"


def read(text: str, name: str) -> SavedPage:
    from lxml import etree, html

    parser = html.HTMLParser(encoding="utf-8", remove_comments=True)
    try:
        root = html.document_fromstring(re.sub(r"<[^<>]*\Z", "", text).encode(), parser)
    except etree.ParserError:
        raise ValueError("It is empty.") from None
    depth = 0
    for event, _ in etree.iterwalk(root, events=("start", "end")):
        if (depth := depth + (1 if event == "start" else -1)) > MAX_DEPTH:
            raise ValueError(f"Its HTML is nested past the limit of {MAX_DEPTH} levels.")
    for each in root.xpath(_DRESSING):
        each.drop_tree()
    for each in root.iter("br", *_BLOCKS):
        if each.tag != "br":
            each.text = _EDGE + (each.text or "")
        each.tail = (_BREAK if each.tag == "br" else _EDGE) + (each.tail or "")
    fields = _values(root)
    transcription = fields.pop("transcription", None)
    if "title" not in fields and (fields or transcription):
        headings = [*(_text(each) for each in root.iter("h1", "h2", "h3", "title")), PurePath(name).stem + ".jpg"]
        titles = (re.search(r"\d{4}_Sackson_.*?\.(?:jpe?g|tiff?|png)", each, re.I) for each in headings)
        fields |= next(({"title": found[0]} for found in titles if found), {})
    if "title" in fields and (transcription or dates.is_catalogue_title(fields["title"])):
        day = None
        with suppress(ValueError):
            day = catalogue_day(fields)
        return SavedPage.of(fields, transcription, day)
    if page := portal.from_text(_text(root.find("body")) if root.find("body") is not None else "", name):
        return page
    raise ValueError("This web page has no catalogue title with fields or a transcription. Save an item's own page.")


def _values(root: Any) -> dict[str, str]:
    found: dict[str, str] = {}
    for label in root.iter(*_LABELS):
        word = (label.text or "").strip(f"{_EDGE}: \n\t\xa0").lower()
        if word not in found and (word in FIELDS or word == "transcription") and len(label) == 0:
            value = label.getnext() if label.getnext() is not None else label.getparent().getnext()
            if value is not None and not (value.tag == label.tag in _ONLY_LABELS):
                found[word] = re.sub(r"\A(?:English|en)\s*\n", "", _text(value)) if word != "language" else _text(value)
    return found


def _text(element: Any) -> str:
    """Where `<br>` makes the lines, the source's own line ends mean nothing. Otherwise they are all there is."""
    text = str(element.text_content())
    if _BREAK in text:
        text = re.sub(r"\A(\W*English)\s*\n", rf"\1{_BREAK}", text).replace("\n", " ")
    text = re.sub(rf"{_EDGE}[\s{_EDGE}]*", "\n", text).replace(_BREAK, "\n")
    return "\n".join(line.strip(" \t") for line in text.split("\n")).strip("\n")
