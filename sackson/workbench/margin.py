"""Under the text: the restatement, rules, ambiguities and notes of the passage that was clicked."""

from sackson.notes.citing import STYLES
from sackson.workbench.desk import Desk
from sackson.workbench.sheet import Handlers, Sheet


class Margin:
    def __init__(self, desk: Desk, handlers: Handlers) -> None:
        self.desk = desk
        self.passage: str | None = None
        self.notes: list[str] = []
        self.citing = False
        self._shown = self._subject()
        own: Handlers = {
            "close": lambda _: self.open(None, []),
            "game": lambda event: desk.open_game(event["id"]),
        }
        self.sheet = Sheet(desk, "margin", {**handlers, **own})
        desk.on("game", "page", "notes", call=self.refresh)

    def _subject(self) -> tuple[str, str | None]:
        return self.desk.game.id, self.desk.page.id if self.desk.page else None

    def open(self, passage: str | None, notes: list[str]) -> None:
        self.passage, self.notes, self.citing = passage, notes, False
        self.refresh()

    def cite(self) -> None:
        self.passage, self.notes, self.citing = None, [], True
        self.refresh()

    def refresh(self) -> None:
        desk, page, rule_set = self.desk, self.desk.page, self.desk.game.rule_set
        if self._shown != self._subject():
            self._shown, self.passage, self.notes = self._subject(), None, []
        other, _, name = (self.passage or "").rpartition("#")
        page = desk.edition.page(other) if other else page
        passage = page.passages.get(name) if page else None
        here = (page.id, passage.id) if page and passage else (None, "")
        self.sheet.show(
            page=page,
            passage=passage,
            styles=STYLES if self.citing and page else (),
            cite=desk.edition.cite,
            game=desk.game,
            rules=[id for id, rule in rule_set.rules.items() if here in map(rule_set.cited, rule.cites)],
            ambiguities=[id for id, each in rule_set.ambiguities.items() if here in map(rule_set.cited, each.cites)],
            other_game=passage and passage.game != rule_set.lineage[0].id and passage.game in desk.edition.games(),
            notes=[note for note in map(desk.edition.notes.get, self.notes) if not note.deleted],
        )
