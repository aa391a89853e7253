"""The page: Sackson's words or our restatement, with what the game and the notes make of them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import traitlets

from sackson.archive import portal
from sackson.archive.page import Page
from sackson.edition import figures
from sackson.errors import FileError, SacksonError
from sackson.files import too_large
from sackson.games.format import Figure
from sackson.notes import targeting
from sackson.notes.note import Note
from sackson.notes.target import Target
from sackson.scenes.svg import data_address
from sackson.workbench.desk import Desk
from sackson.workbench.margin import Margin
from sackson.workbench.markup import Layer, Run, runs
from sackson.workbench.sheet import Event, Sheet, module


class _PageSheet(Sheet):
    _esm = module("sheet", "page")
    lit: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    """Apart from the markup, so that a move does not disturb a selection or the scrolling."""
    upload_limit = traitlets.Int(portal.MAX_BYTES).tag(sync=True)


class TextPane:
    def __init__(
        self, desk: Desk, margin: Margin, note_on: Callable[[Target], None], mark: Callable[[Target], None]
    ) -> None:
        self.desk = desk
        self.restated = False
        self.sheet = _PageSheet(
            desk,
            "page",
            {
                "passage": lambda event: margin.open(event.get("passage"), event.get("notes", "").split()),
                "mode": self._mode,
                "turn-to": lambda event: desk.open_page(event["value"]),
                "note": lambda event: note_on(self.selected(event)),
                "ambiguity": lambda event: mark(self.selected(event)),
                "cite": lambda _: margin.cite(),
                "upload": self._upload,
                "paste": lambda event: self._import([("The pasted text", event["text"].encode("utf-8", "replace"))]),
            },
        )
        desk.on("page", "notes", call=self.refresh)
        desk.on("light", "page", call=self._light)
        self.refresh()
        self._light()

    def refresh(self) -> None:
        desk, page = self.desk, self.desk.page
        notes = [note for note in desk.edition.notes.list(page=page.id) if not note.orphaned] if page else []
        restated = bool(page and page.passages and (self.restated or page.text is None))
        cited = self._cited(id for _, ids in desk.game.rule_set.citations() for id in ids)
        self.sheet.show(
            page=page,
            pages=desk.edition.pages(),
            game=desk.game,
            restated=restated,
            figures=self._figures(),
            breaks=self._breaks(),
            blocks=list(self._blocks(page, notes, restated)) if page else [],
            ours={id for id, each in page.passages.items() if each.game == desk.game.id or id in cited}
            if page
            else set(),
        )

    def _cited(self, citations: Any) -> list[str]:
        here = self.desk.page.id if self.desk.page else None
        return [passage for page, passage in map(self.desk.game.rule_set.cited, citations) if page == here]

    def _figures(self) -> dict[str, list[tuple[Figure, str]]]:
        """By passage, each figure with its picture as a data address."""
        found: dict[str, list[tuple[Figure, str]]] = {}
        for figure in self.desk.game.rule_set.figures:
            for passage in self._cited([figure.at]):
                with suppress(SacksonError):  # as under readings that leave the figure's game unplayable
                    found.setdefault(passage, []).append((figure, data_address(figures.drawn(self.desk.game, figure))))
        return found

    def _breaks(self) -> dict[str, str]:
        """By passage, what we supplied because the page breaks off, and where the entry goes on."""
        game = self.desk.game
        found: dict[str, list[str]] = {}
        for id, each in game.rule_set.ambiguities.items():
            for passage in self._cited(each.cites[-1:]) if each.kind == "breaks-off" else ():
                found.setdefault(passage, [f"The page breaks off without settling this. {each.look or ''} We supply:"])
                found[passage].append(f"{each.question} {each.readings[game.readings[id]].says.capitalize()}.")
        return {passage: " ".join(parts) for passage, parts in found.items()}

    def _blocks(self, page: Page, notes: list[Note], restated: bool) -> Iterator[tuple[str, list[Run]]]:
        """The whole transcription as one block, or each restatement under its passage's id."""
        ambiguities = [
            (id, each.words, self._cited(each.cites)) for id, each in self.desk.game.rule_set.ambiguities.items()
        ]
        if restated:
            for id, passage in page.passages.items():
                whole = (0, len(passage.restatement))
                layers: list[Layer] = [(whole, "passage", id)]
                layers += [(whole, "open", name) for name, _, cited in ambiguities if cited[:1] == [id]]
                layers += [(n._place.restated or whole, "note", n.id) for n in notes if n._place.passage == id]
                yield id, runs(passage.restatement, layers)
        elif page.text:
            layers = [(each.span, "passage", id) for id, each in page.passages.items() if each.span]
            layers += [(span, "insertion", "") for span in page.insertions]
            layers += [(note._place.span, "note", note.id) for note in notes if note._place.span]
            for name, words, cited in ambiguities:
                spans = (page.find(words, passage) for passage in cited if words)
                layers += [(span, "ambiguity", name) for span in spans if span][:1]
            yield "", runs(page.text, layers)

    def _light(self) -> None:
        light, rule_set = self.desk.light, self.desk.game.rule_set
        citations = [each for rule in light.rules for each in rule_set.rules[rule].cites]
        if light.refused and not citations:  # an editorial rule: light the words that left the question open
            citations = [
                each for id in rule_set.ambiguities_of(light.rules[0]) for each in rule_set.ambiguities[id].cites
            ]
        self.sheet.lit = {"passages": self._cited(citations), "refused": light.refused}

    def seek(self, page: str, kind: str, id: str) -> None:
        """Turn to a page and point out one of its `passages` or `notes`."""
        self.desk.open_page(page)
        self.sheet.send({"do": "seek", "kind": kind, "id": id})

    def seek_citation(self, citation: str) -> None:
        page, passage = self.desk.game.rule_set.cited(citation)
        self.seek(page or "", "passages", passage)

    def _mode(self, event: Event) -> None:
        self.restated = event["id"] == "restatement"
        self.refresh()

    def selected(self, event: Event) -> Target:
        assert self.desk.page
        return targeting.selection(self.desk.page, int(event["start"]), int(event["end"]), event["block"] or None)

    def _upload(self, event: Event) -> None:
        files = [(name, bytes(data)) for name, data in zip(event["names"], event["buffers"], strict=True)]
        self._import([*files, *(too_large(name, portal.MAX_BYTES) for name in event["refused"])])

    def _import(self, batch: list[tuple[str, bytes] | FileError]) -> None:
        desk = self.desk
        report = desk.edition._import(batch)
        read = report.added + report.updated + report.unchanged
        if read:
            self.restated = False
            desk.open_page(desk.page.id if desk.page and desk.page.id in read else read[0])
            desk.changed("notes")
        lasting = (
            "" if desk.edition._workspace.writable else " This edition is read-only, so they last until a restart."
        )
        desk.tell(" ".join([f"Pages: {report}.{lasting}", *map(str, report.failed)]))
