"""A student's page: a name, the ballot, and a board of their own or one shared with a partner."""

from contextlib import suppress
from typing import Any

from sackson.classroom.panel import Panel
from sackson.classroom.room import Room, code_of
from sackson.errors import SacksonError
from sackson.games.record import Record
from sackson.workbench import Workbench
from sackson.workbench.desk import STUDENT
from sackson.workbench.seats import Seats
from sackson.workbench.sheet import Event, Handlers


class StudentPanel(Panel):
    def __init__(self, room: Room, id: str) -> None:
        self.id = id
        self.shared: Record | None = None
        """The game as it last stood on the shared table."""
        handlers: Handlers = {
            "name": lambda event: room.enrol(id, event["name"]),
            "join": lambda event: room.join(id, event["code"]),
            "leave": lambda _: room.set_table(id, None),
            "vote": self._vote,
            "try": lambda event: self._play_under(event["id"]),
            "game": lambda event: self.desk.open_game(event["id"]),
        }
        super().__init__(room, Workbench(room.edition_of(id), role=STUDENT), "student", id, handlers)
        self.desk.on("move", call=self._share)

    def _vote(self, event: Event) -> None:
        self.room.vote(self.id, event["value"])
        if self.hour.stage == "first":
            with suppress(SacksonError):  # with their other choices it may have no first move; the vote stands
                self._play_under(event["value"])

    def _play_under(self, reading: str) -> None:
        if self.desk.game.id != self.hour.game:
            self.desk.open_game(str(self.hour.game))
        self.desk.choose({str(self.hour.ambiguity): reading})

    def follow(self) -> dict[str, Any]:
        hour, me = self.hour, self.room.student(self.id)
        self.desk.signature = me.name or "A student"
        self._sit()
        if (hour.question, hour.sent) != me.seen:
            self.room.change_student(self.id, seen=(hour.question, hour.sent))
            if hour.question not in ("", me.seen[0]):
                self.take_up_question()
            if hour.sent != me.seen[1] and hour.board:
                self.open_link(hour.board)
        self.dress("sk-nameless", not me.name)
        self.dress("sk-reading-only", hour.stage == "first")
        playing = self.desk.game.readings.get(str(hour.ambiguity)) if self.desk.game.id == hour.game else None
        return {"me": me, "code": code_of(self.id), "partner": self.desk.seats.partner, "playing": playing}

    def _record(self) -> Record:
        return self.desk.match.record().model_copy(update={"memos": {}})  # a pad is private

    def _sit(self) -> None:
        desk, table = self.desk, (self.room.table_of(self.id) or (None, None))[1]
        partner = self.room.student(table.guest if table.host == self.id else table.host).name if table else None
        if partner != desk.seats.partner:
            desk.seats, self.shared = Seats(own=int(bool(table and table.guest == self.id)), partner=partner), None
            desk.changed("move", "light", "notice")
        if table and table.record is None and table.host == self.id:
            self.shared = self._record()
            self.room.set_table(self.id, self.shared)
        elif table and table.record and table.record != self.shared:
            match, first = desk.edition._records.replay(table.record), self.shared is None
            if (match.game.id, match.seed) == (desk.game.id, desk.match.seed):
                match.memos = desk.match.memos
            self.shared = match.record().model_copy(update={"memos": {}})
            (desk.replace if first else desk.take)(match)
            self.shared = table.record

    def _share(self) -> None:
        if self.shared and self.desk.seats.partner and (record := self._record()) != self.shared:
            self.shared = record
            self.room.set_table(self.id, record)
