"""The font in which pictures are set. Scenes are laid out for Arial's widths, which Liberation Sans shares."""

from functools import cache

_FAMILIES = (
    ("arial.ttf", "arialbd.ttf"),
    ("Arial.ttf", "Arial Bold.ttf"),
    ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
    ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
)


@cache
def font_file(bold: bool) -> str:
    """The first that this machine has, or else the one that comes with ReportLab."""
    from PIL import ImageFont

    for family in _FAMILIES:
        try:
            return str([ImageFont.truetype(name).path for name in family][bold])
        except OSError:
            continue
    from importlib.resources import files

    return str(files("reportlab") / "fonts" / ("VeraBd.ttf" if bold else "Vera.ttf"))
