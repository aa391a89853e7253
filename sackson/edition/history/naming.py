"""The game, people and firms that some selected words seem to be about. They are offered, for a scholar to confirm."""

from dataclasses import dataclass, field

from sackson.archive.names import paragraphs
from sackson.archive.names.name_index import Name
from sackson.archive.pages.locate import Span
from sackson.archive.pages.page import Page
from sackson.edition.services import Services
from sackson.notes.locating import Place


@dataclass
class Nearby:
    game: str = ""
    """Empty if the entry names several, and none of them in or before the words' paragraph."""
    games: list[str] = field(default_factory=list)
    """Those of the entry, the likeliest first."""
    parties: list[Name] = field(default_factory=list)


def near(services: Services, place: Place) -> Nearby:
    if not place.page or not services.page_store.holds(place.page):
        return Nearby()
    page = services.page_store.page(place.page)
    passage = page.passages.get(place.passage or "")
    if place.span and page.text:
        section = page.sections[page.section_at(place.span[0])]
        names = services.names.in_entry(services.page_store.entry_id(page, section))
        found = _in_text(page.text, (section.start, section.end), place.span, names)
    else:
        text = passage.restatement if passage else ""
        found = _in_text(text, (0, len(text)), place.restated or (0, len(text)), services.names.in_entry(page.id))
    described = _described_games(services, page, place)
    return Nearby(next(iter(described), found.game), [*dict.fromkeys([*described, *found.games])], found.parties)


def _described_games(services: Services, page: Page, place: Place) -> list[str]:
    """A page's description says which game a passage is of, and that is no guess."""
    ids = [place.passage] if place.passage else page.passages_touching(place.span) if place.span else []
    games = [page.passages[id].game for id in ids if id in page.passages]
    rule_sets = services.library.survey()[0] if games else {}
    return [rule_sets[game].lineage[0].title for game in games if game and game in rule_sets]


def _in_text(text: str, section: Span, words: Span, names: list[Name]) -> Nearby:
    touched = [each for each in paragraphs.blocks(text, section) if each[0] < words[1] and words[0] < each[1]]
    start, end = (touched[0][0], touched[-1][1]) if touched else words
    places = {name.name: paragraphs.places(text, section, name) for name in names}

    def distance(at: int) -> tuple[int, int]:
        """In the words; else before them in their block, or after; else earlier in the entry; else later."""
        ranges = (words, (start, words[0]), (words[1], end), (section[0], start), (end, section[1]))
        return next((rank for rank, (low, high) in enumerate(ranges) if low <= at < high), 5), abs(at - words[0])

    nearest = {name: min(map(distance, found), default=(5, 0)) for name, found in places.items()}
    games = sorted((name.name for name in names if name.kind == "game"), key=nearest.__getitem__)
    if games and nearest[games[0]][0] == 3:  # the paragraph began where the game was named
        named_at = words[0] - nearest[games[0]][1]
        start = next(low for low, high in paragraphs.blocks(text, section) if low <= named_at < high)
    parties = [name for name in names if name.kind != "game" and any(start <= at < end for at in places[name.name])]
    # A paragraph often goes on to the next firm to try, which had no part in the event.
    firms = sorted((name for name in parties if name.kind == "firm"), key=lambda name: nearest[name.name])
    parties = [name for name in parties if name not in firms[1:] or nearest[name.name][0] == 0]
    game = games[0] if games and (len(games) == 1 or nearest[games[0]][0] <= 3) else ""
    return Nearby(game, games, sorted(parties, key=lambda name: places[name.name][0]))
