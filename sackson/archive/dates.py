"""Page ids from catalogue titles, and the dates in continuation marks."""

import re
from datetime import date

from sackson import files

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_TITLE = re.compile(r"(\d{4})_Sackson_\w*?_\s*([a-z]{3,9})\.?[ _-]*(\d{1,2})(?!\d)", re.I)
_CONTINUED = re.compile(r"\bcont(?:inued|in|'?d)?\.?\s*(?:on\s*)?(\d{1,2})\s*/\s*(\d{1,2})(?![\d/])", re.I)


def title_date(title: str) -> date | None:
    """The date in a catalogue title. Headings on the page itself can be wrong."""
    if found := _TITLE.search(title):
        year, name, day = found.groups()
        for month, full in enumerate(_MONTHS, 1):
            if full.lower().startswith(name.lower()):
                return _date(int(year), month, int(day))
    return None


def slug(title: str) -> str:
    return files.slug(re.sub(r"\.(jpe?g|tiff?|png)$", "", title.strip(), flags=re.I))


def month_first(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.day}, {day.year}"


def in_words(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def continues_on(text: str, day: date) -> date | None:
    """Where the page's last "cont. on" mark points. Each diary is one year's book, so the year stays."""
    marks = _CONTINUED.findall(text)
    return _date(day.year, int(marks[-1][0]), int(marks[-1][1])) if marks else None


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
