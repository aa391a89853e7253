"""The edition in one workspace."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from sackson import files
from sackson.archive import entries, importing, search, uploads
from sackson.archive.client import PAUSE
from sackson.archive.dates import is_catalogue_title
from sackson.archive.fetching import Site
from sackson.archive.importing import ImportReport
from sackson.archive.page import Page
from sackson.archive.shelf import Shelf
from sackson.archive.uploads import Upload
from sackson.edition import apparatus, check, figures
from sackson.edition.laboratory import Laboratory
from sackson.edition.names import Names
from sackson.edition.notes import Notes
from sackson.edition.reconstructions import Reconstructions
from sackson.edition.records import Records
from sackson.edition.sources import Sources
from sackson.edition.workspace import Workspace
from sackson.errors import FileError, SacksonError, unknown
from sackson.games import reference
from sackson.games.game import Game, State
from sackson.games.library import Library
from sackson.games.match import Match
from sackson.notes import citing
from sackson.scenes.layout import Cues, layout
from sackson.scenes.picture import Picture
from sackson.tables import Table


class Edition:
    """Pages, rule sets and notes. Get one with `sackson.open()`."""

    def __init__(self, workspace: Workspace) -> None:
        self.path = workspace.root
        self._workspace = workspace
        self._shelf = Shelf(self.path / "transcriptions", workspace.cache)
        self._library = Library(self.path / "rules_yaml")
        self._records = Records(workspace, self._library)
        self.notes = Notes(workspace, self._shelf, self._library)
        self.names = Names(workspace, self._shelf, self._library)
        self.sources = Sources(workspace, self._library)
        self.laboratory = Laboratory(workspace)
        self.reconstructions = Reconstructions(workspace, self._library)

    def __repr__(self) -> str:
        return f"<Edition of {len(self._shelf.ids())} pages and {len(self.games())} games>"

    def pages(self) -> list[str]:
        return self._shelf.ids()

    def page(self, id: str) -> Page:
        return self._shelf.page(id)

    def entries(self, id: str) -> list[entries.Entry]:
        """The continued entries that touch a page, each joined into one text."""
        return entries.entries(self._shelf, self.page(id))

    def search(
        self, query: str, *, since: str | None = None, until: str | None = None, limit: int = 20, offset: int = 0
    ) -> search.Results:
        """Pages with all of these words, "phrases" and prefix*es. A date may be a year, a month or a day."""
        return search.search(self._shelf.index, query, since, until, limit, offset)

    def import_pages(self, *paths: str | os.PathLike[str]) -> ImportReport:
        """Add pages and scans from files, folders or zips. A bad file is reported, and the rest go in."""
        self._workspace.require_writable()
        return self._import(uploads.from_paths(Path(path).expanduser() for path in paths))

    def _import(self, batch: Iterable[Upload | FileError], revert: bool = True) -> ImportReport:
        with files.locked(self._workspace.local / "import.lock") if self._workspace.writable else nullcontext():
            report = importing.add_pages(self._shelf, batch, revert=revert)
            if report.added or report.updated:  # now, so that the first search does not have to wait
                self._shelf.index.use(lambda _: None)
            return report

    def fetch(
        self,
        url: str,
        *,
        cited: bool = False,
        scans: bool = False,
        pause: float = PAUSE,
        progress: Callable[[int, int], object] = lambda done, total: None,
        stop: Callable[[], bool] = lambda: False,
    ) -> ImportReport:
        """Add pages from an Omeka S site, or only those that this edition cites.

        If the site fails, that is the last of `failed`. What had come is kept, and fetching again goes on from there.
        """
        self._workspace.require_writable()
        if not 0 <= pause <= 3600:
            raise SacksonError("The pause between requests runs from 0 to 3600 seconds.")
        site, report = Site(url, pause, stop, scans), ImportReport()
        try:
            for batch in (
                site.titled(self._catalogued()) if cited else site.everything(self._workspace.local / "fetch", progress)
            ):
                report.extend(more := self._import(batch))
                if any(isinstance(each, importing.NotSaved) for each in more.failed):
                    break
        except FileError as error:
            report.failed.append(error)
        return report

    def _catalogued(self) -> dict[str, str | None]:
        """The catalogue title of each page that is described, which any cited page is, with its portal address."""
        return {each.title: each.address for each in self._shelf.described() if is_catalogue_title(each.title)}

    def _take_in(self, folder: str) -> ImportReport:
        """For `--pages` and SACKSON_PAGES, which are read at every start and so must not undo a correction."""
        path = Path(folder).expanduser()
        if not path.exists():
            raise FileError(folder, "There is no such folder of pages.")
        return self._import(uploads.from_paths([path]), revert=False)

    def games(self) -> list[str]:
        """The ids of the rule sets that load. `check` tells of any that do not."""
        return list(self._library.survey()[0])

    def game(
        self, id: str, readings: Mapping[str, str] | None = None, options: Mapping[str, Any] | None = None
    ) -> Game:
        return Game(self._library.get(id), readings, options)

    def check(self) -> check.Report:
        return check.check(
            self._shelf,
            self._library,
            self.sources,
            self.notes.damaged() + self._records.damaged() + self.reconstructions._survey()[1] + self.names._damaged(),
        )

    def diff(self, first: Game | str, second: Game | str) -> apparatus.Difference:
        """Two versions side by side. An id stands for that game under its default readings."""
        games = (each if isinstance(each, Game) else self.game(each) for each in (first, second))
        return apparatus.Difference(next(games), next(games), self.sources)

    def readings_table(self, game: Game, *, later_evidence: bool = True) -> Table:
        return apparatus.readings_table(game, self.sources, later_evidence)

    def cite(self, id: str | Game | State, style: str = "chicago") -> str:
        """A page, reconstruction, note, game, state or reference, as `chicago` text, `bibtex` or `csl` JSON."""
        return citing.formatted(self._cited_item(id), style)

    def _cited_item(self, id: str | Game | State | Match) -> dict[str, Any]:
        if isinstance(id, Game | State | Match):
            return citing.of_board(id)
        if self._shelf.holds(id := str(id)):
            return citing.of_page(self.page(id))
        if any(id in (each.id, each.name) for each in self.reconstructions._survey()[0]):
            return citing.of_reconstruction(self.reconstructions.get(id))
        if id in self.games() or reference.is_one(id):
            return citing.of_board(self._located(id) if reference.is_one(id) else self.game(id))
        try:
            return citing.of_note(self.notes.get(id))
        except SacksonError:
            names = [
                *self._shelf.index.around(id, 15),
                *self.games(),
                *(each.name for each in self.reconstructions.list()),
            ]
            raise SacksonError(unknown("page, game, note or reconstruction", id, names)) from None

    def locate(self, cited: str) -> State:
        """The board that a citation's reference names. It is refused if the rule set is no longer the same."""
        return self._located(cited).state

    def _located(self, cited: str) -> Match:
        match = reference.opened(cited, self._library)
        if match.changes:
            raise SacksonError(f"{match.changes[0]} To try it on this one, leave hash=… out of the reference.")
        return match

    def picture(self, state: State, player: int | None = None) -> Picture:
        """The board as `player` sees it, or as an onlooker does."""
        return Picture(layout(state.game.rule_set.family).scene(state.view(player), Cues()))

    def figure(self, state: State, caption: str = "", *, player: int | None = None, grey: bool = False) -> Picture:
        """The same for print: with a caption, and a line that names the readings, the edition and the rule set."""
        return figures.captioned(state, state.view(player), caption, grey)

    def workbench(
        self,
        game: str | None = None,
        readings: Mapping[str, str] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> Any:
        """The widget. Unless readings or options are given, it takes up the game that was in progress."""
        from sackson.workbench import Workbench

        return Workbench(self, game, readings, options)
