"""The Notes tab."""

from ipywidgets import Button, Textarea, VBox

from sackson.errors import SacksonError
from sackson.notes.annotation import Content
from sackson.notes.target import Target
from sackson.workbench.desk import Desk
from sackson.workbench.sheet import Sheet


class NotesTab:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.target: Target | None = None
        self.text = Textarea(description="Note")
        save = Button(description="Save note")
        save.on_click(desk.guard(lambda _: self.save()))
        self.sheet = Sheet(desk, "notes")
        self.box = VBox([self.text, save, self.sheet])
        desk.on("notes", "page", call=self.refresh)
        self.refresh()

    def refresh(self) -> None:
        page = self.desk.page
        self.sheet.show(notes=self.desk.edition.notes.list(page=page.id) if page else [])

    def compose(self, target: Target) -> None:
        self.target = target
        self.text.focus()

    def save(self) -> None:
        if self.target is None:
            raise SacksonError("Select some words first.")
        self.desk.edition.notes._add(self.target, Content(self.text.value))
        self.text.value = ""
        self.desk.changed("notes")
