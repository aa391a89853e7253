"""How a family's views are drawn and clicked. Others plug in through the group `sackson.layouts`."""

import json
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any

from sackson.scenes import palette
from sackson.scenes.shapes import Box, Label, Scene

Json = dict[str, Any]

_BUILT_IN = {"grid": "sackson.scenes.grid:GridLayout"}


@dataclass(frozen=True)
class Cues:
    """What a scene shows besides the view."""

    moves: Sequence[str] = ()
    """The moves to mark as legal."""
    preview: Callable[[str], Json] = lambda move: {}
    draft: Any = None
    """The layout's own note of a move half made, such as a chosen piece."""
    last: str | None = None


@dataclass(frozen=True)
class Click:
    """What a click comes to: a new draft, or a move for the rules to judge."""

    draft: Any = None
    move: str | None = None
    advice: str | None = None


@dataclass(frozen=True)
class Button:
    """A target that is better offered as a real button beside the board."""

    target: str
    label: str
    ready: bool = True


class Layout:
    """As it stands, this prints the view and leaves moves to be typed: enough for a family with no other."""

    def scene(self, view: Json, cues: Cues) -> Scene:
        lines = [part for key, value in view.items() for part in textwrap.wrap(f"{key}: {json.dumps(value)}", 70)]
        scene = Scene(520, 24 + 18 * len(lines), "\n".join(lines))
        scene.add(Box(0, 0, scene.width, scene.height, palette.WOOD, radius=10))
        scene.add(*(Label(12, 21 + 18 * i, line, 13, palette.INK, "left") for i, line in enumerate(lines)))
        return scene

    def click(self, view: Json, cues: Cues, target: str) -> Click:
        return Click(move=target)

    def buttons(self, view: Json, cues: Cues) -> list[Button]:
        return [Button(move, move) for move in cues.moves[:12]]

    def brushes(self, view: Json) -> list[Button]:
        """What a click can put on the board when a position is set up by hand; empty if nothing."""
        return []

    def edit(self, view: Json, brush: str, target: str) -> Json:
        """The position after a click with a brush, or with no brush the position as it stands."""
        return view

    def cleared(self, view: Json) -> Json:
        return view


@cache
def layout(family: str) -> Layout:
    targets = _BUILT_IN
    if family not in targets:
        targets = {point.name: point.value for point in entry_points(group="sackson.layouts")}
    if family not in targets:
        return Layout()
    module, _, attribute = targets[family].partition(":")
    found: Layout = getattr(import_module(module), attribute)()
    return found
