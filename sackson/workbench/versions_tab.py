"""The Versions tab: two versions side by side, what each change does to play, and a form for a new one."""

from collections.abc import Callable
from dataclasses import replace

from ipywidgets import IntProgress, VBox

from sackson import files, tables
from sackson.edition.apparatus import Difference, Effects
from sackson.errors import SacksonError
from sackson.games import authoring, versioning
from sackson.games.ruleset import RuleSet
from sackson.workbench.author import in_words
from sackson.workbench.background import Background
from sackson.workbench.desk import Desk
from sackson.workbench.sheet import Event, Sheet


class VersionsTab:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.asked = {"first": "", "second": ""}
        self.same = False
        self.effects: Effects | None = None
        self._background = Background(desk, after=self.refresh)
        handlers = {
            "side": self._side,
            "same": self._same,
            "measure": self._measure,
            "difference": self._download,
            "effects": self._download,
            "game": self._play,
        }
        self.sheet, self.bar = Sheet(desk, "versions", handlers), IntProgress(description="Games")
        self.bar.layout.display = "none"
        self.form = _Form(desk)
        self.box = VBox([self.sheet, self.bar, *[self.form.sheet] * desk.role.edits])
        desk.on("game", call=lambda: self.refresh() if desk.tab == "Versions" else None)

    def _pair(self) -> tuple[list[RuleSet], RuleSet, RuleSet]:
        """Unless others were chosen, the game on the board and its base, or else its latest version."""
        current = self.desk.game.rule_set
        kin = {each.id: each for each in self.desk.edition._library.kin(current)} or {current.id: current}
        second = kin.get(self.asked["second"]) or (current if current.version else [*kin.values()][-1])
        return [*kin.values()], kin.get(self.asked["first"]) or second.lineage[-2:][0], second

    def _difference(self) -> Difference:
        game = self.desk.game
        first, second = (game if each.hash == game.rule_set.hash else each.id for each in self._pair()[1:])
        return self.desk.edition.diff(first, second)

    def refresh(self) -> None:
        kin, first, second = self._pair()
        self.bar.layout.display = "flex" if self._background.busy else "none"
        measured = self.effects and self.effects.recipe["hash"] == second.hash
        self.sheet.show(
            kin=kin,
            sides={"first": first, "second": second},
            same=self.same,
            table=self._difference().table(self.same) if first.id != second.id else None,
            measurable=[first.id] == [each.id for each in second.lineage[-2:-1]],
            busy=self._background.busy,
            effects=self.effects.table() if self.effects and measured else None,
            formats=tables.FORMATS,
        )
        self.form.follow()

    def _side(self, event: Event) -> None:
        self.asked[event["id"]] = event["value"]
        self.refresh()

    def _same(self, event: Event) -> None:
        self.same = bool(event["value"])
        self.refresh()

    def _play(self, event: Event) -> None:
        self.desk.open_game(event["id"])
        self.desk.changed("look")

    def _measure(self, event: Event) -> None:
        edition, game = self.desk.edition, self.desk.edition.game(self._pair()[2].id)

        def work(stop: Callable[[], bool]) -> Effects:
            def progress(done: int, total: int) -> None:
                self.bar.max, self.bar.value = total, done

            return edition.laboratory.changes(game, int(event["games"]), progress=progress, stop=stop)

        if self._background.busy:
            self._background.cancel()
        else:
            self.bar.value = 0
            self._background.run(work, lambda found: setattr(self, "effects", found))
        self.refresh()

    def _download(self, event: Event) -> None:
        table = (
            self.effects.table() if event["act"] == "effects" and self.effects else self._difference().table(self.same)
        )
        name = f"{self._pair()[2].id}-{event['act']}{event['id']}"
        self.sheet.download(name, table._bytes(name))


class _Form:
    """Makes a version of the game on the board."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.base: RuleSet | None = None
        self.values: list[authoring.Value] = []
        self.sheet = Sheet(
            desk, "making", {"open": self._open, "close": self._close, "make": self._make} if desk.role.edits else {}
        )

    def follow(self) -> None:
        if self.base is None or self.base.id != self.desk.game.id:
            self._close({})

    def _close(self, _: Event) -> None:
        self.base = None
        self.sheet.show(base=None)

    def _open(self, _: Event) -> None:
        self.desk.edition._workspace.require_writable()
        self.base = self.desk.game.rule_set
        self.values = authoring.open_values(self.base)
        sources = self.desk.edition.sources.list()
        self.sheet.show(base=self.base, values=list(enumerate(self.values)), in_words=in_words, sources=sources)
        self.sheet.bring_into_view(focus="input")

    def _make(self, event: Event) -> None:
        base, edition = self.base, self.desk.edition
        assert base
        given = {key: str(value).strip() for key, value in event.items()}
        facts: Event = {key: given[key] for key in ("title", "date", "editorial") if given[key]}
        if given["source"]:
            facts["cites"] = {key: given[key] for key in ("source", "page") if given[key]}
        elif not given["editorial"]:
            raise SacksonError("A version needs a warrant. Choose a source, or say why you supply it.")
        settles = {id: given[f"settles-{id}"] for id in base.ambiguities if given.get(f"settles-{id}")}
        statements = {
            id: None if given.get(f"drop-{id}") else rule.says if says in ("", rule.says.strip()) else says
            for id, rule in base.rules.items()
            for says in [given.get(f"says-{id}", "")]
        }
        values = [
            replace(each, now=versioning.typed(typed, each.now))
            for at, each in enumerate(self.values)
            if (typed := given.get(f"value-{at}")) not in (None, in_words(each.now))
        ]
        with files.locked(edition._workspace.local / "rules.lock"):
            path = versioning.make(edition._library, base, facts, settles, statements, values)
        self.desk.open_game(path.stem)
        self.desk.tell(f"The version is saved as rules_yaml/{path.name}, and is now on the board.")
