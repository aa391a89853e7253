"""Continuation marks, such as "(cont. on 2/7)" and "(cont.from 3/3)"."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from sackson.archive import dates

_MARK = re.compile(
    r"""cont(?:inued|inues|inuation|in-\s*ued|-\s*inued|in|['’]?d)?(?![a-z])[\s.,:]{0,4}
    (?:(?P<way>on|to|at|from|fr|frm)(?![a-z]))?[\s.:]{0,4}(?:the\s+|page\s+|p\.\s*)?
    (?:(?P<month>\d{1,2})\s*[/-]\s*(?P<day>\d{1,2})(?:\s*[/-]\s*(?P<year>\d{4}|\d\d))?(?![\d/])
      |(?P<name>[a-z]{3,9})\.?\s*(?P<day2>\d{1,2})\b(?:,?\s*(?P<year2>\d{4}))?
      |(?P<day3>\d{1,2})\s+(?P<name3>[a-z]{3,9})\b
      |(?P<step>next|following|previous|preceding|prev\.?)\s+(?:page|day))
    (?:[ .]*[)\]])?""",
    re.X,
)


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    onward: bool
    """Whether the entry goes on at `page`, or has come from there."""
    page: str


def find_marks(text: str, today: date) -> list[Mark]:
    """Each diary is one year's book, so without a year a mark stays in it, even if that is to go back."""
    lower = text.replace("İ", "i").lower()  # the one letter that grows, and would shift the offsets
    marks = []
    for found in _MARK.finditer(lower):
        start = found.start()
        if start and lower[start - 1].isalpha():
            continue
        start -= len(opening[0]) if (opening := re.search(r"[(\[] ?\Z", lower[max(0, start - 2) : start])) else 0
        if day := _day(found, today):
            marks.append(Mark(start, found.end(), not (found["way"] or "").startswith("f"), day.isoformat()))
    return marks


def _day(found: re.Match[str], today: date) -> date | None:
    if found["step"]:
        return today + timedelta(-1 if found["step"].startswith("p") else 1)
    year = found["year"] or found["year2"]
    month = int(found["month"] or dates.month_number(found["name"] or found["name3"]))
    day = int(found["day"] or found["day2"] or found["day3"])
    return dates.calendar_date(dates.full_year(year) if year else today.year, month, day)
