"""The Export tab: the board as a figure with its citation, the table of readings, and a kit to print."""

from sackson import tables
from sackson.edition import figures
from sackson.games import reference
from sackson.notes import citing
from sackson.scenes import picture
from sackson.scenes.svg import data_address
from sackson.workbench.desk import Desk
from sackson.workbench.sheet import Event, Sheet


class ExportTab:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.caption, self.grey = "", False
        handlers = {
            "style": self._style,
            "figure": self._download,
            "readings": self._download,
            "kit": self._kit,
            "locate": self._locate,
        }
        self.sheet = Sheet(desk, "export", handlers)
        desk.on("move", call=lambda: self.refresh() if desk.tab == "Export" else None)

    def _figure(self) -> picture.Picture:
        """It shows what the screen shows, so no hidden hand gets into it by accident."""
        desk = self.desk
        return figures.captioned(desk.match, desk.seats.view(desk.match.state), self.caption, self.grey, desk.marks)

    def refresh(self) -> None:
        item = citing.of_board(self.desk.match)
        self.sheet.show(
            caption=self.caption,
            grey=self.grey,
            preview=data_address(self._figure()._scene),
            cite=lambda _, style: citing.formatted(item, style),
            styles=citing.STYLES,
            pictures=picture.FORMATS,
            tables=tables.FORMATS,
        )

    def _style(self, event: Event) -> None:
        self.caption, self.grey = event["caption"][: figures.MAX_CAPTION], "grey" in event
        self.refresh()

    def _download(self, event: Event) -> None:
        desk, name = self.desk, f"{self.desk.game.id}-{event['act']}{event['id']}"
        table = event["act"] == "readings"
        made = desk.edition.readings_table(desk.game, later_evidence=desk.shows_later) if table else self._figure()
        self.sheet.download(name, made._bytes(name))

    def _kit(self, event: Event) -> None:
        from sackson.publish.kit import to_pdf

        self.sheet.download(f"{self.desk.game.id}-kit.pdf", to_pdf(self.desk.edition, self.desk.game, 0, event["id"]))

    def _locate(self, event: Event) -> None:
        self.desk.replace(reference.opened(event["reference"], self.desk.edition._library), marks=[])
        self.desk.changed("look")
