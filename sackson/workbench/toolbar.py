"""The top line: which game, how many players, against whom; and any notice."""

from sackson.workbench.desk import STUDENT, Desk
from sackson.workbench.seats import OPPONENTS
from sackson.workbench.sheet import Event, Sheet, module, static


class _Toolbar(Sheet):
    """There is one to a workbench, so it also carries the styles and what the page as a whole needs."""

    _esm = module("sheet", "bench")
    _css = static("style.css") + static("forms.css") + static("class.css")


class Toolbar:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.sheet = _Toolbar(
            desk,
            "toolbar",
            {
                "game": lambda event: desk.open_game(event["value"]),
                "option": lambda event: desk.choose(options={event["id"]: event["value"]}),
                "opponent": lambda event: self._seat(event["value"], desk.seats.own),
                "seat": lambda event: self._seat(desk.seats.opponent, int(event["value"])),
                "reveal": self._reveal,
                "save": self._save,
                "record": self._open_record,
                "dismiss": lambda _: desk.tell(""),
            },
        )
        desk.on("look", call=lambda: self.sheet.bring_into_view(focus="select"))
        desk.on("game", "notice", call=self.refresh)
        self.refresh()

    def refresh(self) -> None:
        desk = self.desk
        rule_sets, errors = desk.edition._library.survey()
        self.sheet.show(
            rule_sets=(rule_sets | {desk.game.id: desk.game.rule_set}).values(),
            errors=errors,
            game=desk.game,
            seats=desk.seats,
            opponents=OPPONENTS,
            student=desk.role is STUDENT,
            records=desk.edition._records.names(),
            notice=desk.notice,
            changes=desk.match.changes,
        )

    def _seat(self, opponent: str, own: int) -> None:
        if opponent in OPPONENTS and not self.desk.seats.partner:
            self.desk.seats.opponent, self.desk.seats.own = opponent, own
            self.desk.seats.veil()
            self.desk.changed("move", "light", "notice")
            self.desk.remember(seats=[opponent, own])

    def _reveal(self, event: Event) -> None:
        self.desk.seats.revealed = bool(event["value"]) and self.desk.role is not STUDENT
        self.desk.changed("move", "light", "notice")

    def _open_record(self, event: Event) -> None:
        if event["value"]:
            self.desk.replace(self.desk.edition._records.open(event["value"]))

    def _save(self, _: Event) -> None:
        self.desk.tell(f"Saved as records/{self.desk.edition._records.save(self.desk.match)}.json")
