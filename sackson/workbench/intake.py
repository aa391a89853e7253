"""Pages coming in through the text pane: dropped, pasted, or fetched from the portal."""

import os
from collections.abc import Callable, Iterable

from sackson.archive import uploads
from sackson.archive.importing import ImportReport
from sackson.archive.uploads import Upload
from sackson.errors import FileError
from sackson.files import MEGABYTE
from sackson.workbench.background import Background
from sackson.workbench.desk import Desk
from sackson.workbench.sheet import Event, Handlers

PORTAL = "https://sacksonportal.museumofplay.org"
UPLOAD_LIMIT = 8 * MEGABYTE
_TOO_LARGE = "It is larger than the limit of 8 MB for the browser. Use `sackson import`."


class Intake:
    def __init__(self, desk: Desk, redraw: Callable[[], None]) -> None:
        self.desk, self._redraw = desk, redraw
        self.portal = os.environ.get("SACKSON_PORTAL", PORTAL)
        self.can_fetch = desk.edition._workspace.writable
        self._background = Background(desk, after=redraw)
        self.handlers: Handlers = {}
        if desk.role.edits:
            self.handlers = {"upload": self._upload, "paste": self._paste, "fetch": self._fetch}

    @property
    def fetching(self) -> bool:
        return self._background.busy

    def _fetch(self, _: Event) -> None:
        if self.fetching:
            self._background.cancel()
        else:
            self._background.run(
                lambda stop: self.desk.edition.fetch(self.portal, cited=True, stop=stop), self._fetched
            )
        self._redraw()

    def _fetched(self, report: ImportReport) -> None:
        self._show(report, " You can still copy a page in your browser, and paste it here." * bool(report.failed))

    def _paste(self, event: Event) -> None:
        self._import([("The pasted text", event["text"].encode("utf-8", "replace"))])

    def _upload(self, event: Event) -> None:
        files = [(name, bytes(data)) for name, data in zip(event["names"], event["buffers"], strict=True)]
        self._import([*files, *(FileError(name, _TOO_LARGE) for name in event["refused"])])

    def _import(self, batch: Iterable[Upload | FileError]) -> None:
        lasting = " This edition is read-only, so they last until a restart." * (not self.can_fetch)
        self._show(self.desk.edition._import(uploads.from_memory(batch)), lasting)

    def _show(self, report: ImportReport, advice: str) -> None:
        desk = self.desk
        if read := report.added + report.updated + report.unchanged:
            desk.open_page(desk.page.id if desk.page and desk.page.id in read else read[0])
            desk.changed("notes", "pages")
        desk.tell(" ".join([f"Pages: {report}.", *map(str, report.failed[:10])]) + advice)
