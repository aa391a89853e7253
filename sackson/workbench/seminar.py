"""The Reconstructions tab: save the present readings, load or compare others', and see who chose what."""

from collections.abc import Callable

from sackson.notes import citing
from sackson.workbench.desk import Desk
from sackson.workbench.sheet import Event, Sheet


class SeminarTab:
    def __init__(self, desk: Desk, author: Callable[[], str]) -> None:
        self.desk, self.saved, self.author = desk, desk.edition.reconstructions, author
        self.pair: list[str] = []
        self.cited: str | None = None
        handlers = {"save": self._save, "load": self._load, "compare": self._compare, "cite": self._cite}
        self.sheet = Sheet(desk, "seminar", handlers)
        desk.on("game", call=self.refresh)
        self.refresh()

    def refresh(self) -> None:
        game = self.desk.game
        made = {each.id: each for each in self.saved.list(game.id)}
        pair = [made[id] for id in self.pair if id in made]
        self.sheet.show(
            game=game,
            author=self.author(),
            made=list(made.values()),
            pair=pair,
            rows=self.saved.compare(*self.pair) if len(pair) == 2 else [],
            seminar=self.saved.seminar(game.id) if len(made) > 1 else None,
            damaged=self.saved._survey()[1],
            cited=self.cited,
            styles=citing.STYLES,
            cite=self.desk.edition.cite,
        )

    def _save(self, event: Event) -> None:
        reasons = {id: event.get(f"why-{id}", "") for id in self.desk.game.readings}
        made = self.saved.save(event["name"], self.desk.game, author=event["author"], reasons=reasons)
        self.desk.tell(f"Saved the reconstruction “{made.name}”.")
        self.refresh()

    def _load(self, event: Event) -> None:
        game, changes = self.saved.load(event["id"])
        self.desk.take(self.desk.match.replayed(game))
        self.desk.tell(" ".join([f"Playing under “{self.saved.get(event['id']).name}”.", *changes]))

    def _compare(self, event: Event) -> None:
        self.pair = [event["first"], event["second"]]
        self.refresh()

    def _cite(self, event: Event) -> None:
        self.cited = None if self.cited == event["id"] else event["id"]
        self.refresh()
