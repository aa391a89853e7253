"""The form that makes a passage of selected words, and a rule set that cites it."""

from collections.abc import Callable
from pathlib import Path

from sackson import files
from sackson.archive import mentions, passages
from sackson.errors import SacksonError
from sackson.games import starting
from sackson.notes.targeting import Selection
from sackson.workbench.desk import Desk
from sackson.workbench.sheet import Event, Sheet


class Starter:
    def __init__(self, desk: Desk, author: Callable[[], str], made: Callable[[Path], None]) -> None:
        self.desk, self.author, self.made = desk, author, made
        self.selection: Selection | None = None
        self.sheet = Sheet(desk, "starter", {"start": self._start, "close": lambda _: self._close()})

    def _close(self) -> None:
        self.selection = None
        self.sheet.show(words=None)

    def _named(self, selection: Selection) -> list[str]:
        if selection.passage:
            return [selection.passage]
        return passages.covering(*selection.first) if selection.last[0].id == selection.first[0].id else []

    def open(self, selection: Selection) -> None:
        self.desk.edition._workspace.require_writable()
        self.selection, quote = selection, selection.target.quote
        assert quote
        games = (name for _, kind, name, _ in mentions.on_page(quote.exact, None) if kind == "game")
        self.sheet.show(
            words=quote.exact,
            named=self._named(selection),
            title=next(games, "").title(),
            author=self.author(),
            templates=starting.templates(),
        )
        self.sheet.bring_into_view(focus="input")

    def _start(self, event: Event) -> None:
        edition, selection, title = self.desk.edition, self.selection, event["title"].strip()
        if selection is None or not title:
            raise SacksonError("Select some words, and give them a name.")
        page = selection.first[0].id
        with files.locked(edition._workspace.local / "rules.lock"):
            named = self._named(selection) or [
                passages.add(edition._shelf, selection.first, selection.last, title, event["restatement"], event["by"])
            ]
            path = (
                starting.start(edition._library, event["template"], title, page, named) if event["template"] else None
            )
        self._close()
        if path:
            self.made(path)
        else:
            self.desk.open_page(self.desk.page.id if self.desk.page else page)
            self.desk.tell(f"To cite it, give a rule this line: cites: [{', '.join(f'{page}#{id}' for id in named)}]")
