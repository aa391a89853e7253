"""The Rule file tab: edit a rule set beside its page, see each fault at its line, and play it at once."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import traitlets
from ipywidgets import VBox

from sackson import files, yamledit
from sackson.edition import check
from sackson.errors import FileError, SacksonError, unknown
from sackson.games.match import Match, digest, surviving
from sackson.games.ruleset import RuleSet
from sackson.workbench.desk import Desk
from sackson.workbench.sheet import Event, Sheet, module
from sackson.workbench.starter import Starter


class _EditorSheet(Sheet):
    _esm = module("sheet", "editor")
    verdict: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    """Apart from the markup, so that checking does not disturb the typing."""


class EditorTab:
    """Only a rule set that plays is saved. Until then the text is a draft, which outlives a restart."""

    def __init__(self, desk: Desk, author: Callable[[], str]) -> None:
        self.desk, self.library = desk, desk.edition._library
        self.path: Path | None = None
        self.seen = ""
        """A digest of the file as it was when the editing began."""
        self.shown = 0
        handlers = {"check": self._check, "save": self._save, "file": self._choose, "reload": self._reload}
        self.sheet = _EditorSheet(desk, "editor", handlers)
        self.starter = Starter(desk, author, self._play)
        self.box = VBox([self.starter.sheet, self.sheet])
        desk.on("game", call=lambda: self.follow() if self.path else None)

    def follow(self) -> None:
        self._open(Path(self.desk.game.rule_set.document.name))

    def _drafts(self) -> dict[str, Any]:
        drafts = self.desk.preferences.get("rule-drafts")
        return drafts if isinstance(drafts, dict) else {}

    def _keep(self, text: str | None) -> None:
        assert self.path
        others = {name: each for name, each in self._drafts().items() if name != self.path.name}
        self.desk.remember(**{"rule-drafts": others | ({self.path.name: [self.seen, text]} if text else {})})

    def _open(self, path: Path) -> None:
        text = yamledit.read(path)
        self.path, self.seen, self.shown = path, digest(text), self.shown + 1
        match self._drafts().get(path.name):
            case [str(self.seen), str(text)]:
                pass
        self.sheet.show(names=[each.name for each in self.library.paths()], name=path.name, text=text, shown=self.shown)
        self._judge(text)

    def _choose(self, event: Event) -> None:
        paths = {each.name: each for each in self.library.paths()}
        if event["value"] not in paths:
            raise SacksonError(unknown("rule file", event["value"], paths))
        self._open(paths[event["value"]])

    def _judge(self, text: str) -> RuleSet | None:
        assert self.path
        try:
            rule_set = self.library.parse(text, self.path)
            for error in check.rule_set_errors(rule_set, self.desk.edition._shelf, self.desk.edition.sources):
                raise error
        except FileError as error:
            elsewhere = error.file != str(self.path)
            self.sheet.verdict = {
                "line": 1 if elsewhere else error.line or 1,
                "says": str(error) if elsewhere else error.cause,
            }
            return None
        self.sheet.verdict = {"says": "No faults." + " Not saved yet." * (digest(text) != self.seen)}
        return rule_set

    def _check(self, event: Event) -> None:
        if self.path and event["file"] == self.path.name:  # it may have been typed just before another was chosen
            self._keep(event["text"] if digest(event["text"]) != self.seen else None)
            self._judge(event["text"])

    def _save(self, event: Event) -> None:
        assert self.path
        self._check(event)
        self.desk.edition._workspace.require_writable()
        if self._judge(event["text"]) is None:
            self.sheet.send({"do": "fault"})
            return
        with files.locked(self.desk.edition._workspace.local / "rules.lock"):
            if self.path.exists() and digest(yamledit.read(self.path)) != self.seen:
                cause = "It has changed since you began. Copy what you have typed, press Reload, and put it in again."
                raise FileError(self.path.name, cause)
            files.write_bytes(self.path, event["text"].encode("utf-8", "replace"))
        self._reload(event)

    def _reload(self, _: Event) -> None:
        assert self.path
        self._keep(None)
        self._play(self.path)

    def _play(self, path: Path) -> None:
        self._open(path)
        desk, rule_set = self.desk, self.library.parse(yamledit.read(path), path)
        if rule_set.id != desk.game.id:
            desk.open_game(rule_set.id)
        else:
            game = surviving(rule_set, desk.game.readings, desk.game.options)[0]
            try:
                desk.take(desk.match.replayed(game))
            except SacksonError:  # a position set up by hand no longer fits
                desk.replace(Match(game, desk.match.seed))
        if desk.page:  # its passages may be new too
            desk.open_page(desk.page.id)
        desk.changed("look")
