"""Puts the panes together."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ipywidgets import HBox, Tab, VBox, Widget

from sackson.edition.edition import Edition
from sackson.games.format import KINDS
from sackson.notes import targeting
from sackson.notes.target import Target
from sackson.notes.targeting import Selection
from sackson.workbench.archive_tab import ArchiveTab
from sackson.workbench.author import Author
from sackson.workbench.board import Board
from sackson.workbench.compare import CompareTab
from sackson.workbench.controls import Controls
from sackson.workbench.desk import SCHOLAR, Desk, Role
from sackson.workbench.editor import EditorTab
from sackson.workbench.export_tab import ExportTab
from sackson.workbench.margin import Margin
from sackson.workbench.notes_tab import NotesTab
from sackson.workbench.opponent import Opponent
from sackson.workbench.seminar import SeminarTab
from sackson.workbench.sheet import Event, Sheet
from sackson.workbench.sources_tab import SourcesTab
from sackson.workbench.text import TextPane
from sackson.workbench.toolbar import Toolbar
from sackson.workbench.versions_tab import VersionsTab

T = TypeVar("T")


class Workbench(VBox):
    def __init__(
        self,
        edition: Edition,
        game: str | None = None,
        readings: Mapping[str, str] | None = None,
        options: Mapping[str, Any] | None = None,
        role: Role = SCHOLAR,
    ) -> None:
        desk = self._desk = Desk(edition, game, readings, options, role)
        # Panes hear of a change in the order in which they are made, and the board should be first.
        board = self._board = Board(desk)
        opponent = Opponent(desk)
        self._controls = Controls(desk, board, opponent, self._note_on_position)
        self._on_opening: dict[str, Callable[[], object]] = {}
        """Another kernel may have written since a tab was last looked at, and some are drawn only then."""
        self._on_selection: dict[str, Callable[[Selection], object]] = {}
        self._handlers: dict[str, Callable[[Event], object]] = {
            "reading": lambda event: desk.choose({event["id"]: event["value"]}),
            "option": lambda event: desk.choose(options={event["id"]: event["value"]}),
            "cited": lambda event: self._text.seek_citation(event["id"]),
            "later": self._show_later,
        }
        self._readings, self._rules = Sheet(desk, "readings", self._handlers), Sheet(desk, "rules", self._handlers)
        tabs = {"Readings": self._readings, "Rules": self._rules, **self._further_tabs(role)}
        self._margin = Margin(desk, self._handlers)
        self._text = TextPane(desk, self._margin, self._on_selection)
        self._toolbar = Toolbar(desk)
        self._tabs = Tab([tabs[title] for title in role.tabs], titles=role.tabs)
        self._tabs.observe(desk.guard(self._turned_to), "selected_index")
        book = VBox([self._text.sheet, self._margin.sheet]).add_class("sk-book")
        table = HBox([VBox([board.painter.canvas]).add_class("sk-board"), self._controls.sheet]).add_class("sk-table")
        super().__init__([self._toolbar.sheet, HBox([book, table]).add_class("sk-spread"), self._tabs])
        self.add_class("sk-bench")
        desk.on("game", call=self._show_rule_set)
        self._show_rule_set()
        desk._light_position()
        opponent.consider()
        desk.changed("light")

    def _further_tabs(self, role: Role) -> dict[str, Widget]:
        desk, opening, tabs = self._desk, self._on_opening, {}
        if role.notes:
            self._notes = NotesTab(desk, lambda *place: self._text.seek(*place))
            tabs["Notes"], opening["Notes"] = self._notes.box, lambda: desk.changed("notes")
            self._on_selection["note"] = lambda selection: self._note_on(selection.target)
            self._handlers["note-part"] = lambda event: self._note_on(
                targeting.part(desk.game.rule_set, *event["id"].split("/"))
            )
        if "Compare" in role.tabs:
            tabs["Compare"] = CompareTab(desk).box
        if "Versions" in role.tabs:
            self._versions, export = VersionsTab(desk), ExportTab(desk)
            tabs |= {"Versions": self._versions.box, "Export": export.sheet}
            opening |= {"Versions": self._versions.refresh, "Export": export.refresh}
        if role.edits:
            self._author, self._seminar = Author(desk), SeminarTab(desk, lambda: self._notes.composer.author)
            self._editor, archive, sources = (
                EditorTab(desk, lambda: self._notes.composer.author),
                ArchiveTab(desk),
                SourcesTab(desk),
            )
            tabs |= {"Readings": VBox([self._author.sheet, self._readings]), "Rule file": self._editor.box}
            opening["Rule file"] = self._editor.follow
            for title, tab in (("Reconstructions", self._seminar), ("Archive", archive), ("Sources", sources)):
                tabs[title], opening[title] = tab.sheet, tab.refresh
            self._handlers["add-reading"] = lambda event: self._author.extend(event["id"])
            self._on_selection |= {
                "ambiguity": lambda selection: self._turn_to("Readings", self._author.mark, selection.target),
                "start": lambda selection: self._turn_to("Rule file", self._editor.starter.open, selection),
            }
        return tabs

    def __repr__(self) -> str:
        return f"<Workbench: {self._desk.game.title}>"

    def _show_rule_set(self) -> None:
        game = self._desk.game
        later = [] if self._desk.blind else self._desk.edition.sources._testimony(game.rule_set)
        self._readings.show(game=game, kinds=KINDS, later=later)
        self._rules.show(game=game)

    def _show_later(self, event: Event) -> None:
        self._desk.remember(**{"later-evidence": bool(event["value"])})
        self._show_rule_set()

    def _turned_to(self, _: object) -> None:
        self._desk.tab = self._tabs.titles[self._tabs.selected_index or 0]
        self._on_opening.get(self._desk.tab, lambda: None)()

    def _turn_to(self, title: str, then: Callable[[T], object], subject: T) -> None:
        self._tabs.selected_index = self._tabs.titles.index(title)
        then(subject)

    def _note_on(self, target: Target) -> None:
        self._turn_to("Notes", self._notes.take, target)

    def _note_on_position(self) -> None:
        self._board.draw_marks(False)
        self._note_on(targeting.position(self._desk.match, self._desk.marks))
