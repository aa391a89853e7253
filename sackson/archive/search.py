"""Full-text search. A query is only ever words, phrases in quotation marks, and prefixes that end in a star."""

import re
import sqlite3
from dataclasses import dataclass, field

from sackson.archive import dates, words
from sackson.archive.index import Index
from sackson.errors import SacksonError

MAX_QUERY = 500
MAX_HITS = 10_000
_OPEN, _CLOSE = "\ue000", "\ue001"


@dataclass(frozen=True)
class Hit:
    page: str
    snippet: str
    pieces: list[str]
    """The snippet, cut so that every second piece is words that were asked for."""
    restated: bool
    """Whether the snippet is our restatement, because the page has no transcription."""


@dataclass(frozen=True)
class Results:
    total: int
    hits: list[Hit]
    """In the order of the diary."""
    also: list[str] = field(default_factory=list)
    """Other spellings that were looked for."""


def search(index: Index, query: str, since: str | None, until: str | None, limit: int, offset: int) -> Results:
    if len(query := str(query)) > MAX_QUERY:
        raise SacksonError(f"A query may have {MAX_QUERY} characters.")
    if type(limit) is not int or type(offset) is not int or not 0 <= limit <= MAX_HITS or not 0 <= offset < 2**31:
        raise SacksonError(f"The limit runs from 0 to {MAX_HITS:,}, and the offset from 0.")
    low = dates.bound(since, last=False) if since else "0" if until else ""
    high = dates.bound(until, last=True) if until else "9999-12-31"
    if low > high:
        raise SacksonError(f"The range of dates ends ({until}) before it starts ({since}).")
    return index.use(lambda db: _search(db, query, low, high, limit, offset))


def _search(db: sqlite3.Connection, query: str, low: str, high: str, limit: int, offset: int) -> Results:
    expression, also = _expression(db, query)
    if not expression:
        return Results(0, [])
    matching = "SELECT n FROM texts CROSS JOIN days ON n = texts.rowid WHERE texts MATCH ?"
    matching += " AND day BETWEEN ? AND ? ORDER BY day, n"
    every = db.execute(matching, (expression, low, high)).fetchall()
    shown = [n for (n,) in every[offset : offset + limit]]
    # One pass over the range, for to ask page by page would expand a prefix again each time.
    snippets = dict(
        db.execute(
            f"SELECT rowid, snippet(texts, -1, ?, ?, '…', 18) FROM texts WHERE texts MATCH ? "
            f"AND rowid BETWEEN ? AND ? AND +rowid IN ({','.join(map(str, shown))})",
            (_OPEN, _CLOSE, expression, min(shown, default=0), max(shown, default=0)),
        )
    )
    pages = [db.execute("SELECT n, id, transcribed FROM pages WHERE n = ?", (n,)).fetchone() for n in shown]
    return Results(len(every), [_hit(id, snippets[n], not transcribed) for n, id, transcribed in pages], also)


def _hit(page: str, marked: str, restated: bool) -> Hit:
    pieces = re.split(f"[{_OPEN}{_CLOSE}]", " ".join(marked.split()))
    return Hit(page, "".join(pieces), pieces, restated)


def phrase(tokens: list[str]) -> str:
    """Tokens are letters and digits alone, so nothing in them is FTS5 syntax."""
    return f'"{" ".join(tokens)}"'


def _expression(db: sqlite3.Connection, query: str) -> tuple[str, list[str]]:
    terms, also = [], []
    for quoted, star, bare in re.findall(r'"([^"]*)"(\*?)|([^\s"]+)', re.sub("[“”„«»]", '"', words.folded(query))):
        if not (tokens := words.WORD.findall(quoted or bare)):
            continue
        prefix = bool(star or re.search(r"\w\*+\W*$", quoted or bare))
        spellings = [tokens]
        if len(tokens) == 2 and "-" in bare:
            spellings.append(["".join(tokens)])
        for at, token in enumerate(tokens[:-1] if prefix else tokens):
            known = db.execute("SELECT 1 FROM texts WHERE texts MATCH ? LIMIT 1", (phrase([token]),)).fetchone()
            if not (known and (quoted or len(token) < 7)):
                lengths = (len(token) - 2, len(token) + 2)
                (near,) = db.execute(
                    "SELECT group_concat(word, ' ') FROM words WHERE length BETWEEN ? AND ?", lengths
                ).fetchone()
                others = words.alike(token, (near or "").split(), bool(known))
                spellings += [
                    [*each[:at], other, *each[at + 1 :]]
                    for each in spellings[:4]
                    if len(each) == len(tokens)
                    for other in others
                ]
                also += others
        terms.append(f"({' OR '.join(phrase(each) + '*' * prefix for each in spellings)})")
    return " AND ".join(dict.fromkeys(terms)), list(dict.fromkeys(also))
