"""Holds rule sets against the pages that they cite."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from sackson.archive.page import Page
from sackson.archive.shelf import Shelf
from sackson.edition import figures
from sackson.errors import FileError, SacksonError, shorten, unknown
from sackson.games.game import Game
from sackson.games.library import Library
from sackson.games.ruleset import RuleSet
from sackson.yamlfile import Fault


@dataclass(frozen=True)
class Coverage:
    """How many of a game's rule passages its rule set cites."""

    game: str
    page: str
    passages: int
    accounted: int
    has_rule_set: bool


@dataclass(frozen=True)
class Report:
    problems: list[str]
    coverage: list[Coverage]
    untranscribed: list[str]
    """Pages whose words could not be checked."""


def check(shelf: Shelf, library: Library, others: list[FileError]) -> Report:
    listed, errors = shelf.survey()
    pages = {page.id: page for page in listed}
    rule_sets, broken = library.survey()
    errors += broken + others
    for rule_set in rule_sets.values():
        errors += [rule_set.document.error(fault) for fault in _rule_set_faults(rule_set, pages)]
    coverage = []
    for page in listed:
        try:
            shelf.imported.verify(page.id)
        except FileError as error:
            errors.append(error)
        faults = list(_text_faults(page))
        for game in dict.fromkeys(each.game for each in page.passages.values() if each.game):
            wanted = [each.id for each in page.passages.values() if each.game == game and each.kind == "rule"]
            cited = _cited(rule_sets[game]) if game in rule_sets else set()
            missed = [id for id in wanted if (page.id, id) not in cited]
            coverage.append(Coverage(game, page.id, len(wanted), len(wanted) - len(missed), game in rule_sets))
            for id in missed if game in rule_sets else ():
                faults.append(Fault(("passages", id), f"No rule or ambiguity of {game} accounts for '{id}'."))
        if faults and (document := shelf.document(page.id)):
            errors += map(document.error, faults)
    return Report([str(error) for error in errors], coverage, [page.id for page in listed if page.text is None])


def _cited(rule_set: RuleSet) -> set[tuple[str | None, str]]:
    return {
        rule_set.cited(each)
        for where, citations in rule_set.citations()
        if where[0] not in ("figures", "evidence")
        for each in citations
    }


def _rule_set_faults(rule_set: RuleSet, pages: dict[str, Page]) -> Iterator[Fault]:
    if rule_set.page and rule_set.page not in pages:
        yield Fault(("page",), unknown("page", rule_set.page, pages))
        return
    for where, citations in rule_set.citations():
        for index, (page, passage) in enumerate(map(rule_set.cited, citations)):
            if page is None or page not in pages:
                yield Fault((*where, index), unknown("page", page, pages))
            elif passage not in pages[page].passages:
                cause = unknown("passage", passage, pages[page].passages)
                yield Fault((*where, index), f"This citation does not resolve on {page}. {cause}")
    for id, ambiguity in rule_set.ambiguities.items():
        places = [(pages[p], passage) for p, passage in map(rule_set.cited, ambiguity.cites) if p and p in pages]
        readable = places and all(page.text for page, _ in places)
        if ambiguity.words and readable and not any(page.find(ambiguity.words, each) for page, each in places):
            cause = f"The words '{shorten(ambiguity.words)}' are in none of the passages cited."
            yield Fault(("ambiguities", id, "words"), cause)
    try:
        Game(rule_set).start()
    except SacksonError as error:
        yield Fault(("rules",), str(error))
        return
    for index, figure in enumerate(rule_set.figures):
        try:
            figures.drawn(Game(rule_set), figure)
        except SacksonError as error:
            yield Fault(("figures", index), str(error))
    for id, each in rule_set.evidence.items():
        try:
            Game(rule_set, None, each.options).start(position=each.position)
        except SacksonError as error:
            yield Fault(("evidence", id), str(error))


def _text_faults(page: Page) -> Iterator[Fault]:
    """Passages that cannot be found, and words beside a game's passage that lie in none."""
    if page.text is None:
        return
    lost = [each for each in page.passages.values() if each.span is None]
    for each in lost:
        yield Fault(("passages", each.id), "Its opening or closing words are not in the transcription.")
    placed = sorted(((each.span, each) for each in page.passages.values() if each.span), key=lambda x: x[0])
    for (_, before), ((start, _), after) in pairwise(placed if not lost else []):
        reached = max(span[1] for span, _ in placed if span[0] < start)
        gap = " ".join(page.text[reached:start].split())
        if (game := before.game or after.game) and re.search(r"\w", gap):
            cause = f"The words '{shorten(gap, 40)}' before this adjoin {game}, and lie in no passage."
            yield Fault(("passages", after.id), cause)
