"""`edition.notes`: writing, revising and finding notes."""

import builtins

from sackson.archive.shelf import Shelf
from sackson.edition.workspace import Workspace
from sackson.errors import FileError
from sackson.games.library import Library
from sackson.notes import targeting
from sackson.notes.annotation import Annotation, Content
from sackson.notes.note import Note
from sackson.notes.placing import Placer
from sackson.notes.store import History, Store
from sackson.notes.target import Target


class Notes:
    def __init__(self, workspace: Workspace, shelf: Shelf, library: Library) -> None:
        self._workspace, self._shelf, self._library = workspace, shelf, library
        self._store = Store(workspace.root / "notes")

    def add(self, text: str, *, page: str, quote: str | None = None, occurrence: int | None = None) -> Note:
        found = self._shelf.page(page)
        target = Target.at(page=found.id) if quote is None else targeting.words(found, quote, occurrence)
        return self._add(target, Content(text))

    def _add(self, target: Target, content: Content) -> Note:
        self._workspace.require_writable()
        annotation = Annotation.new(target, content)
        self._store.save(annotation)
        return Note(History((annotation,)), Placer(self._shelf, self._library).place(annotation.target))

    def list(self, *, page: str | None = None) -> list[Note]:
        histories, _ = self._store.survey()
        placer = Placer(self._shelf, self._library)
        notes = [
            Note(each, placer.place(each.current.target))
            for each in histories.values()
            if page is None or placer.page_id(each.current.target) == page
        ]
        return sorted(notes, key=lambda note: (note.created, note.id))

    def damaged(self) -> builtins.list[FileError]:
        """The error of each file in `notes/` that cannot be read."""
        return self._store.survey()[1]
