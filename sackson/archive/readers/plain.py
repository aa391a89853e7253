"""Reads a page typed as plain text, with its date in the file's name or in its first lines."""

import re
from contextlib import suppress
from pathlib import PurePath

from sackson.archive import dates
from sackson.archive.saved import SavedPage

_ONLY_A_DATE = re.compile(r"\s*(?:#+\s*)?(?:date:[^\n]{1,40}|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4})[ \t]*(?:\n|\Z)", re.I)


def read(text: str, name: str) -> SavedPage:
    stem = PurePath(name).stem
    text = "\n".join(line.rstrip(" \t") for line in text.split("\n"))
    if not text.strip():
        raise ValueError("It is empty.")
    if dates.is_catalogue_title(stem):
        return SavedPage.of({"title": stem if "." in stem[-5:] else f"{stem}.jpg"}, text)
    named = None
    with suppress(ValueError):  # a name may hold any digits
        named = dates.find(stem)
    if not (day := named or dates.find("\n".join(text.strip().split("\n")[:4])[:200])):
        raise ValueError(
            "This is no portal page, and neither its name nor its first lines give a date. "
            "Start it with one, such as 1968-02-09."
        )
    if label := _ONLY_A_DATE.match(text):
        text = text[label.end() :]
    if re.fullmatch(r"[\d_.-]+", stem) and named:
        return SavedPage.of({}, text, day)
    return SavedPage.of({"title": stem if named else f"{day} {stem}"}, text, day)
