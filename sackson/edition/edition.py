"""The edition in one workspace."""

import os
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from sackson import files
from sackson.archive import importing
from sackson.archive.importing import ImportReport, Upload
from sackson.archive.page import Page
from sackson.archive.shelf import Shelf
from sackson.edition import check
from sackson.edition.laboratory import Laboratory
from sackson.edition.notes import Notes
from sackson.edition.reconstructions import Reconstructions
from sackson.edition.records import Records
from sackson.edition.workspace import Workspace
from sackson.errors import FileError, SacksonError, unknown
from sackson.games.game import Game, State
from sackson.games.library import Library
from sackson.notes import citing
from sackson.scenes.layout import Cues, layout
from sackson.scenes.picture import Picture
from sackson.version import VERSION


class Edition:
    """Pages, rule sets and notes. Get one with `sackson.open()`."""

    def __init__(self, workspace: Workspace) -> None:
        self.path = workspace.root
        self._workspace = workspace
        self._shelf = Shelf(self.path / "transcriptions", workspace.writable)
        self._library = Library(self.path / "rules_yaml")
        self._records = Records(workspace, self._library)
        self.notes = Notes(workspace, self._shelf, self._library)
        self.laboratory = Laboratory(workspace)
        self.reconstructions = Reconstructions(workspace, self._library)

    def __repr__(self) -> str:
        return f"<Edition of {len(self._shelf.ids())} pages and {len(self.games())} games>"

    def pages(self) -> list[str]:
        return self._shelf.ids()

    def page(self, id: str) -> Page:
        return self._shelf.page(id)

    def import_pages(self, *paths: str | os.PathLike[str]) -> ImportReport:
        """Add saved portal pages from files or folders. A bad file is reported, and the rest go in."""
        self._workspace.require_writable()
        return self._import(importing.uploads(Path(path).expanduser() for path in paths))

    def _import(self, batch: Iterable[Upload | FileError], revert: bool = True) -> ImportReport:
        with files.locked(self._workspace.local / "import.lock") if self._workspace.writable else nullcontext():
            return importing.add_pages(self._shelf, batch, revert=revert)

    def _take_in(self, folder: str) -> ImportReport:
        """For `--pages` and SACKSON_PAGES, which are read at every start and so must not undo a correction."""
        path = Path(folder).expanduser()
        if not path.exists():
            raise FileError(folder, "There is no such folder of pages.")
        return self._import(importing.uploads([path]), revert=False)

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
            self.notes.damaged() + self._records.damaged() + self.reconstructions._survey()[1],
        )

    def cite(self, id: str, style: str = "chicago") -> str:
        """A page, a reconstruction or a note, as `chicago` text, `bibtex` or `csl` JSON."""
        edition, pages = f"sackson, an edition of Sid Sackson's diaries, version {VERSION}", self.pages()
        if id in pages:
            return citing.formatted(citing.of_page(self.page(id)), style)
        if any(id in (each.id, each.name) for each in self.reconstructions._survey()[0]):
            return citing.formatted(citing.of_reconstruction(self.reconstructions.get(id), edition), style)
        try:
            note = self.notes.get(id)
        except SacksonError:
            names = [*pages, *(each.name for each in self.reconstructions.list())]
            raise SacksonError(unknown("page, note or reconstruction", id, names)) from None
        return citing.formatted(citing.of_note(note, edition), style)

    def picture(self, state: State, player: int | None = None) -> Picture:
        """The board as `player` sees it, or as an onlooker does."""
        return Picture(layout(state.game.rule_set.family).scene(state.view(player), Cues()))

    def workbench(
        self,
        game: str | None = None,
        readings: Mapping[str, str] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> Any:
        """The widget. Unless readings or options are given, it takes up the game that was in progress."""
        from sackson.workbench import Workbench

        return Workbench(self, game, readings, options)
