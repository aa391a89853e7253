"""Citations. Each starts as a CSL-JSON item, from which the Chicago text and the BibTeX are written."""

import json
import re
from contextlib import suppress
from datetime import date

from sackson.archive.dates import month_first
from sackson.archive.page import Page
from sackson.errors import SacksonError, shorten, unknown
from sackson.notes.note import Note
from sackson.notes.reconstruction import Reconstruction
from sackson.notes.target import Json

STYLES = ("chicago", "bibtex", "csl")
_TEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_TEX |= {"{": r"\textbraceleft{}", "}": r"\textbraceright{}", "<": r"\textless{}", ">": r"\textgreater{}"}
_TEX |= {each: f"\\{each}" for each in "&%$#_"} | {"@": "{@}"}


def of_page(page: Page) -> Json:
    location, _, collection = (page.source or "").rpartition(", ")
    return {
        "id": f"sackson-{page.id}",
        "type": "manuscript",
        "author": [{"family": "Sackson", "given": "Sid"}],
        "title": "Diary entry" if page.date else f"Diary page {page.title}",
        "issued": _issued(str(page.date)),
        "archive_location": location,
        "archive_collection": collection,
        "archive": "The Strong",
        "archive-place": "Rochester, New York",
        "URL": page.address,
    }


def of_note(note: Note, edition: str) -> Json:
    subject = f"“{shorten(' '.join(note.quote.split()), 50)}” ({note.about})" if note.quote else note.about
    title = f"Reply to {note.reply_to}" if note.reply_to else f"Note on {subject}"
    return _in_edition(f"note-{note._current.key[:8]}", note.content.author, title, note._current.modified, edition) | {
        "number": f"{note.id}, version {note._current.version}"
    }


def of_reconstruction(made: Reconstruction, edition: str) -> Json:
    choices = ", ".join(f"{name}={value}" for name, value in (made.readings | made.options).items())
    return _in_edition(f"reconstruction-{made.id}", made.author, made.name, made.created, edition) | {
        "genre": f"Reconstruction of {made.game}",
        "number": f"{made.id}, rule set {made.hash}",
        "note": choices,
    }


def _in_edition(id: str, author: str, title: str, time: str, edition: str) -> Json:
    """A name is split only at a comma: guessing which words are the family name goes wrong too often."""
    family, comma, given = (each.strip() for each in author.partition(","))
    names = [{"family": family, "given": given} if comma else {"literal": family}] if family else []
    return {
        "id": id,
        "type": "document",
        "author": names,
        "title": title,
        "issued": _issued(time),
        "container-title": edition,
    }


def _issued(time: str) -> Json | None:
    with suppress(ValueError):
        return {"date-parts": [list(date.fromisoformat(time[:10]).timetuple()[:3])]}
    return None


def formatted(item: Json, style: str) -> str:
    if style not in STYLES:
        raise SacksonError(unknown("citation style", style, STYLES))
    item = {key: value for key, value in item.items() if value}
    if style == "csl":
        return json.dumps([item], indent=2, ensure_ascii=False)
    name: Json = next(iter(item.get("author", [])), {})
    author = name.get("literal") or ", ".join(name.values())
    day = date(*item["issued"]["date-parts"][0]) if "issued" in item else None
    held = ", ".join(
        item[key] for key in ("archive_location", "archive_collection", "archive", "archive-place") if key in item
    )
    where = [item.get("genre"), held or f"In {item['container-title']}", item.get("number"), item.get("note")]
    if style == "chicago":
        title = item["title"] if held else f"“{item['title'].replace('“', '‘').replace('”', '’')}.”"
        parts = [author, title, month_first(day) if day else "n.d.", *where, item.get("URL")]
        return " ".join(" ".join(each.split()) + "." * (not each.endswith((".", ".”"))) for each in parts if each)
    fields = {
        "author": author and (f"{{{_tex(author)}}}" if "literal" in name else _tex(author)),
        "title": f"{{{_tex(item['title'])}}}",
        "year": day and day.year,
        "date": day,
        "note": _tex(". ".join(filter(None, where))),
        "url": re.sub(r"[{}\\]", "", item.get("URL", "")),
    }
    lines = "".join(f"  {key} = {{{value}}},\n" for key, value in fields.items() if value)
    return f"@misc{{{item['id']},\n{lines}}}"


def _tex(text: str) -> str:
    return "".join(_TEX.get(each, each) for each in " ".join(text.split()))
