"""A scene as a notebook shows it."""

from dataclasses import dataclass
from io import BytesIO

from sackson.scenes.shapes import Box, Disc, Label, Scene, Stroke
from sackson.scenes.svg import to_svg


@dataclass(frozen=True, repr=False)
class Picture:
    """Shows as a PNG, which even an untrusted notebook displays, and prints as text, which nbval compares."""

    _scene: Scene

    def __repr__(self) -> str:
        return self._scene.description

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self.png(), {"width": self._scene.width}

    def svg(self) -> str:
        return to_svg(self._scene)

    def png(self) -> bytes:
        return _to_png(self._scene)


def _to_png(scene: Scene) -> bytes:
    from PIL import Image, ImageDraw, ImageFont

    k = 4  # Pillow does not smooth shapes, so draw large and shrink
    image = Image.new("RGB", (scene.width * k, scene.height * k), "white")
    draw = ImageDraw.Draw(image, "RGBA")
    for shape in scene.shapes:
        match shape:
            case Box(x, y, width, height, fill, stroke, weight, radius):
                corners = (x * k, y * k, (x + width) * k, (y + height) * k)
                draw.rounded_rectangle(corners, radius * k, fill, stroke, round(weight * k) if stroke else 0)
            case Disc(x, y, radius, fill, stroke, weight):
                edge = weight if stroke else 0
                draw.circle((x * k, y * k), (radius + edge / 2) * k, fill, stroke, round(edge * k))
            case Stroke(points, stroke, weight):
                draw.line([(x * k, y * k) for x, y in points], stroke, round(weight * k), "curve")
            case Label(x, y, text, size, fill, align, bold):
                font, anchor = ImageFont.load_default(size * k), f"{'m' if align == 'center' else align[0]}m"
                draw.text((x * k, y * k), text, fill, font, anchor, stroke_width=int(bold))
    file = BytesIO()
    image.reduce(2).quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG", optimize=True)
    return file.getvalue()
