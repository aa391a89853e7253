"""Estimates with their intervals, a panel to a measure."""

import textwrap
from collections.abc import Mapping

from sackson.scenes import palette
from sackson.scenes.shapes import Box, Disc, Label, Scene, Stroke

WIDTH, LABELS, ROW = 380, 180, 17
ENDS_OF_SHARES = (0.02, 0.04, 0.1, 0.2, 0.4, 0.6, 1)
"""An axis of shares runs from 0 to the first of these that holds every interval."""
Estimate = tuple[float, float, float, bool]
"""A value, its interval, and whether it differs from the first."""


def plot(
    heading: str,
    key: list[str],
    panels: dict[str, dict[str, Estimate]],
    method: str,
    baseline: str = "the reading in force",
    fair_shares: Mapping[str, float] | None = None,
) -> Scene:
    """`key` gives in full what the panels' labels shorten. `fair_shares` are marked, each in the panel of its title."""
    above = [(line, 15) for line in textwrap.wrap(heading, 84)]
    above += [(line, 11) for each in key for line in textwrap.wrap(each, 125)]
    top, height = 12 + sum(size + 5 for _, size in above), 52 + ROW * max(map(len, panels.values()))
    scene = Scene(2 * WIDTH, top + height * ((len(panels) + 1) // 2) + 22, f"{heading} Plot of: {'; '.join(panels)}")
    scene.add(Box(0, 0, scene.width, scene.height, "#ffffff"))
    y = 16
    for line, size in above:
        scene.add(Label(10, y, line, size, palette.INK, "left", size > 11))
        y += size + 5
    for index, (title, rows) in enumerate(panels.items()):
        _panel(scene, title, rows, WIDTH * (index % 2), top + height * (index // 2), (fair_shares or {}).get(title))
    legend = f"{method} Lines are 95% intervals. A filled dot differs from {baseline}.".strip()
    legend += " The coloured upright line marks a fair share." if fair_shares else ""
    scene.add(Label(10, scene.height - 12, legend, 11, palette.FADED, "left"))
    return scene


def _panel(scene: Scene, title: str, rows: dict[str, Estimate], left: int, top: int, fair: float | None) -> None:
    least, most = min(row[1] for row in rows.values()), max(row[2] for row in rows.values())
    is_share = least >= 0 and most <= 1
    if is_share:
        least, most = 0, next(end for end in ENDS_OF_SHARES if end >= max(most, fair or 0))
    else:
        least, most = least - 0.5, most + 0.5

    def x(value: float) -> float:
        return left + LABELS + (WIDTH - LABELS - 28) * (value - least) / (most - least)

    axis = top + 28 + ROW * len(rows)
    scene.add(Label(left + 10, top + 14, title, 12, palette.INK, "left", True))
    scene.add(Stroke(((x(least), axis), (x(most), axis)), palette.FADED))
    for tick in (least, (least + most) / 2, most):
        scene.add(Stroke(((x(tick), top + 26), (x(tick), axis + 3)), "#dddddd"))
        scene.add(Label(x(tick), axis + 11, f"{tick:.0%}" if is_share else f"{tick:.1f}", 10, palette.FADED))
    if fair is not None:
        scene.add(Stroke(((x(fair), top + 26), (x(fair), axis)), palette.MARK))
    for at, (label, (value, low, high, differs)) in enumerate(rows.items()):
        y = top + 35 + ROW * at
        scene.add(Label(left + 10, y, label, 10.5, palette.INK, "left"))
        scene.add(Disc(x(value), y, 4, palette.MARK if differs else "#ffffff", palette.INK))
        scene.add(Stroke(((x(low), y), (x(high), y)), palette.INK, 1.5))
