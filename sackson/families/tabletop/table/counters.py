"""Draws counters: single ones as labelled figures, and those kept for a list of words as a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from sackson.families.tabletop import colours
from sackson.families.tabletop.equipment import Counter, Kind
from sackson.families.tabletop.naming import Naming, capitalised, in_prose
from sackson.families.tabletop.table.seen import Seen
from sackson.scenes import palette
from sackson.scenes.blocks import Block, text_width
from sackson.scenes.shapes import Box, Label, Stroke, Target

SIZE = 12
ROW = 16
TALLEST_ROW = 34
MOST_ROWS = 26
"""A longer table shows only the rows in which something has changed."""


def title(counter: Counter) -> str:
    return capitalised(counter.label or in_prose(counter.name))


def counter_target(counter: Counter, keys: Sequence[int]) -> str:
    return ":".join(["counter", counter.name, *map(str, keys)])


def labelled(name: str, value: str) -> Block:
    """With room for two digits, so that a figure can grow without shifting its neighbours."""
    left = text_width(name, SIZE) + 3
    block = Block(left + text_width(value.ljust(2, "0"), SIZE + 1) + 2, ROW)
    block.add(Label(0, ROW / 2, name, SIZE, palette.FRAME_EDGE, "left"))
    block.add(Label(left, ROW / 2, value, SIZE + 1, palette.INK, "left", bold=True))
    return block


def figure(seen: Seen, counter: Counter, keys: Sequence[int], clickable: bool) -> Block:
    name, value = title(counter), seen.text(counter, keys)
    block = labelled(f"{name.removesuffix('?')}?" if counter.kind == "truth" else name, value)
    if clickable:
        block.targets.append(Target(counter_target(counter, keys), 0, 0, block.width, ROW, f"{name}: {value}"))
    return block


@dataclass(frozen=True)
class _Column:
    heading: str
    counter: Counter
    keys: list[tuple[int, ...]]
    """For each row."""

    @property
    def player(self) -> int | None:
        """Whose column it is, if it is one player's."""
        return self.keys[0][0] if self.keys and self.counter.keys[0] == "player" else None


def tables(seen: Seen, naming: Naming, clickable: bool, height: float = 0) -> list[Block]:
    """One table for each list that counters are kept for, such as the suits. Each counter gives it columns.

    Their rows grow to fill `height`.
    """
    grouped: dict[tuple[Kind, tuple[int, ...]], list[_Column]] = {}
    for counter in seen.counters:
        down = next((index for index, kind in enumerate(counter.keys) if kind != "player"), None)
        if counter.keys == ("player", "player"):
            down = 1
        if down is None or counter.keys == ("place",):
            continue
        rows = counter.members[down]
        others = [members if index != down else (0,) for index, members in enumerate(counter.members)]
        for keys in product(*others):
            names = [_short(naming, counter.keys[index], key) for index, key in enumerate(keys) if index != down]
            heading = "\n".join([title(counter), " ".join(names)])
            column = _Column(heading, counter, [(*keys[:down], row, *keys[down + 1 :]) for row in rows])
            grouped.setdefault((counter.keys[down], rows), []).append(column)
    lines = sum(min(len(rows), MOST_ROWS) for _, rows in grouped)
    pitch = max(ROW, min(TALLEST_ROW, (height - (2 * ROW + 8) * len(grouped)) / max(1, lines)))
    return [_table(seen, naming, kind, rows, columns, clickable, pitch) for (kind, rows), columns in grouped.items()]


def _short(naming: Naming, kind: Kind, value: int) -> str:
    return capitalised(naming.name(kind, value).replace("player-", "P"))


def _table(
    seen: Seen,
    naming: Naming,
    kind: Kind,
    members: Sequence[int],
    columns: Sequence[_Column],
    clickable: bool,
    pitch: float,
) -> Block:
    texts = [[seen.text(column.counter, keys) for keys in column.keys] for column in columns]
    rows = list(range(len(members)))
    if len(rows) > MOST_ROWS:
        rows = [row for row in rows if any(each[row] not in ("0", "no", "–") for each in texts)][:MOST_ROWS]
    names = {row: naming.name(kind, members[row]) for row in rows}
    tints = {row: colours.named(seen.equipment, name) for row, name in names.items()}
    top = 2 * ROW - 4 if any(column.heading.partition("\n")[2] for column in columns) else ROW
    size = SIZE + 3 if pitch >= 22 else SIZE
    x = max((text_width(name, SIZE + 1) for name in names.values()), default=0) + 10
    block = Block(0, top + pitch * len(rows))
    for line, row in enumerate(rows):
        tint, y = tints[row], top + line * pitch
        if tint:
            block.add(Box(0, y + 1, x, pitch - 2, tint, radius=3))
        ink = colours.ink_on(tint) if tint else palette.INK
        block.add(Label(4, y + pitch / 2 + 0.5, capitalised(in_prose(names[row])), SIZE + 1, ink, "left"))
    earlier_title, left = "", x
    for column, values in zip(columns, texts, strict=True):
        name, _, which = column.heading.partition("\n")
        sharing = sum(1 for each in columns if each.counter is column.counter)
        widths = [text_width(name, 11) / sharing, text_width(which, 11), *(text_width(each, size) for each in values)]
        width = max(widths) + (6 if which else 4)
        is_viewers = which and column.player is not None and column.player == seen.view.get("viewer")
        if is_viewers:
            block.add(Box(x + 2, ROW - 3, width, block.height - ROW + 3, palette.CHOSEN, radius=3))
        if not which:
            block.add(Label(x + width, top - 8, name, 11, palette.FRAME_EDGE, "right"))
        else:
            if name != earlier_title:
                block.add(Label(x + 6, 6, name, 11, palette.FRAME_EDGE, "left"))
            block.add(Label(x + width, top - 8, which, 11, palette.FRAME_EDGE, "right"))
        earlier_title = name
        for line, row in enumerate(rows):
            y, is_nothing = top + line * pitch, values[row] == "0"
            ink = palette.FRAME if is_nothing else palette.INK
            block.add(
                Label(x + width, y + pitch / 2 + 0.5, values[row], size, ink, "right", bool(which) and not is_nothing)
            )
            if clickable:
                says = f"{name} {which} {names[row]}: {values[row]}"
                block.targets.append(Target(counter_target(column.counter, column.keys[row]), x, y, width, pitch, says))
        x += width
    block.width = x
    for line in range(len(rows) if pitch > ROW else 1):
        block.add(Stroke(((left + 2, top + line * pitch), (x, top + line * pitch)), palette.GRAIN))
    return block
