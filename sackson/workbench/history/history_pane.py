"""The History pane: the form for an event, and the life of a game, a person or a firm."""

from ipywidgets import VBox, Widget

from sackson.archive.names.identities import COINED
from sackson.archive.names.mentions import key
from sackson.edition.history.query import Event as Recorded
from sackson.errors import SacksonError
from sackson.formats.garbage import collecting_seldom
from sackson.notes.event import Facts
from sackson.notes.target import Target
from sackson.notes.targeting import Selection
from sackson.workbench.changes import Topic
from sackson.workbench.history.change_to_version import ChangeToVersion
from sackson.workbench.history.event_form import EventForm
from sackson.workbench.history.life_view import AT_A_TIME, LifeView
from sackson.workbench.pane import Pane, answers, register
from sackson.workbench.template_view import Event

MOST_LISTED = 100


@register
class HistoryPane(Pane):
    id, title, area, order = "history", "History", "argue", 15
    permission, beside = "notes", ("words",)
    listens = ("notes", "pages", "rules", "sources", "preferences")
    spoils_a_vote = True
    """What became of a game may give away the answer to a class's vote."""

    def build(self) -> Widget:
        bench_state = self.bench_state
        self._search = ""
        self.life = LifeView(bench_state, self._show_life, lambda: self.list)
        self.form = EventForm(bench_state)
        self._version_form = ChangeToVersion(bench_state) if bench_state.role.edits else None
        handlers = {"name": lambda event: self.show_life(event["id"]), "find": self._find, "new": self._new}
        self.list = self.view("game_history", {**self.life.handlers(), **handlers})
        return VBox([*(form.widget for form in (self.form, self._version_form) if form), self.list])

    def changed(self, topics: set[Topic]) -> None:
        if topics == {"preferences"}:
            self._show_forms()
        else:
            self.refresh()

    def refresh(self) -> None:
        self._show_forms()
        self._show_life()

    def _show_forms(self) -> None:
        self.form.refresh()
        if self._version_form:
            self._version_form.refresh()

    @collecting_seldom()
    def _show_life(self) -> None:
        services, values = self.bench_state.services, self.life.values()
        if values["name"]:
            self.list.show(**values)
            return
        reading = services.events.reading()
        names = [each for each in reading.names_in_use() if key(self._search) in key(each[0].name)]
        found = services.events.list(search=self._search) if self._search else []
        self.list.show(
            name=None,
            search=self._search,
            names=sorted(names, key=lambda each: -each[1])[:MOST_LISTED],
            total=len(names),
            label=lambda name: COINED if reading.is_coined(name) else "",
            found=found[:AT_A_TIME],
            total_found=len(found),
            deleted=services.events.list(deleted=True)[-AT_A_TIME:],
            problems=[each.says for each in reading.problems()],
        )

    def _find(self, event: Event) -> None:
        self._search = event["search"].strip()
        if self._search and self.bench_state.services.events.reading().lookup(self._search):
            self.life.choose(self._search)
            self._search = ""
        self._show_life()

    def _new(self, event: Event) -> None:
        self.form.compose(None, Facts("change", event.get("game", ""), claim="source"))

    @answers("words:event", "Record an event")
    def record_on_words(self, selection: Selection) -> None:
        self.form.compose(selection.target)

    @answers("record-event")
    def record(self, target: Target, facts: Facts) -> None:
        """Open the form with an event that she has only to confirm."""
        self.form.compose(target, facts)

    @answers("correct-event")
    def correct(self, event: Recorded) -> None:
        self.form.correct(event)

    @answers("contradict-event")
    def contradict(self, event: Recorded) -> None:
        self.form.contradict(event)

    @answers("version-of-event", permission="edit")
    def make_version(self, event: Recorded) -> None:
        if not self._version_form or event.facts.kind != "change":
            raise SacksonError("This event cannot be made a version.")
        self._version_form.open_on(event)

    @answers("show-life")
    def show_life(self, name: str) -> None:
        self.life.choose(name)
        self._show_life()
        self.list.bring_into_view(focus="button, input")

    @answers("show-event")
    def point_out(self, id: str) -> None:
        self.life.choose(self.bench_state.services.events.get(id).facts.game, pointed_out=id)
        self._show_life()
        self.list.bring_into_view(focus=".sk-pointed-out .sk-actions button")
