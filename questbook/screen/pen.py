"""Shapes, curves and text, drawn straight onto matplotlib's Agg renderer. `y` points up."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib import get_data_path
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_hex, to_rgba
from matplotlib.font_manager import get_font
from matplotlib.ft2font import LoadFlags
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, TransformedPath
from PIL import Image

Point = tuple[float, float]
SHARPNESS = 2
INK = "#2b2140"
# The fonts that come with matplotlib, so that text is the same on every computer.
FONTS = {"bold": "DejaVuSans-Bold", "plain": "DejaVuSans", "title": "DejaVuSerif-Bold"}
COMMANDS = {"M": Path.MOVETO, "L": Path.LINETO, "Q": Path.CURVE3, "C": Path.CURVE4}


class Pen:
    """Draws on a transparent sheet, on which (0, 0) is `origin` from the lower left corner.

    Every shape takes a `fill` colour, which may be None, and `edge`, `width` and `alpha`.
    """

    def __init__(self, width: float, height: float, origin: Point = (0, 0)) -> None:
        self.renderer = RendererAgg(round(width * SHARPNESS), round(height * SHARPNESS), 72)
        self._transform: Affine2D = Affine2D().translate(*origin).scale(SHARPNESS)
        self._scale: float = SHARPNESS
        self._clip: TransformedPath | None = None

    def image(self) -> Image.Image:
        return Image.fromarray(np.array(self.renderer.buffer_rgba()))

    @contextmanager
    def moved(
        self, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Draw with (0, 0) at (x, y), scaled, turned anticlockwise by degrees, and mirrored if `flip`."""
        outer_transform = self._transform
        outer_scale = self._scale
        step = Affine2D().scale(-scale if flip else scale, scale).rotate_deg(angle).translate(x, y)
        self._transform = Affine2D(outer_transform.get_matrix() @ step.get_matrix())
        self._scale = outer_scale * scale
        try:
            yield
        finally:
            self._transform = outer_transform
            self._scale = outer_scale

    @contextmanager
    def inside(self, outline: str | Path) -> Iterator[None]:
        """Draw only within an outline, to shade or texture a shape. It replaces any outline around it."""
        before = self._clip
        self._clip = TransformedPath(_as_path(outline), self._transform)
        try:
            yield
        finally:
            self._clip = before

    def path(
        self,
        outline: str | Path,
        fill: str | None,
        edge: str | None = None,
        width: float = 1.5,
        alpha: float = 1,
    ) -> None:
        """An outline in SVG's absolute commands M, L, Q, C and Z, such as "M0 0 Q5 9 10 0 Z"."""
        style = self.renderer.new_gc()
        style.set_linewidth(width * self._scale if edge else 0)
        style.set_foreground(_rgba(edge or INK, alpha), isRGBA=True)
        style.set_joinstyle("round")
        style.set_capstyle("round")
        style.set_snap(False)
        style.set_clip_path(self._clip)
        self.renderer.draw_path(
            style, _as_path(outline), self._transform, _rgba(fill, alpha) if fill else None
        )

    def polygon(self, points: Sequence[Point], fill: str | None, **style: Any) -> None:
        self.path(Path([*points, points[0]], closed=True), fill, **style)

    def line(self, points: Sequence[Point], color: str, width: float = 1.5, alpha: float = 1) -> None:
        self.path(Path(points), None, color, width, alpha)

    def rect(
        self, x: float, y: float, w: float, h: float, fill: str | None, round: float = 0, **style: Any
    ) -> None:
        """(x, y) is the lower left corner, and `round` the radius of the corners."""
        right = x + w
        top = y + h
        r = min(round, w / 2, h / 2)
        if r <= 0:
            self.polygon([(x, y), (right, y), (right, top), (x, top)], fill, **style)
            return
        corners = [
            *[(right - r, y), (right, y), (right, y + r), (right, top - r), (right, top), (right - r, top)],
            *[(x + r, top), (x, top), (x, top - r), (x, y + r), (x, y), (x + r, y)],
        ]
        codes = [Path.MOVETO, *[Path.LINETO, Path.CURVE3, Path.CURVE3] * 4, Path.CLOSEPOLY]
        self.path(Path([(x + r, y), *corners, (x + r, y)], codes), fill, **style)

    def ellipse(self, x: float, y: float, rx: float, ry: float, fill: str | None, **style: Any) -> None:
        unit = Path.unit_circle()
        self.path(Path(np.asarray(unit.vertices) * (rx, ry) + (x, y), unit.codes), fill, **style)

    def circle(self, x: float, y: float, radius: float, fill: str | None, **style: Any) -> None:
        self.ellipse(x, y, radius, radius, fill, **style)

    def gradient(self, x: float, y: float, w: float, h: float, *colors: str) -> None:
        """A box that fades through `colors`, from its bottom to its top."""
        (left, bottom), (right, top) = self._transform.transform([(x, y), (x + w, y + h)]).round()
        stops = np.array([_rgba(color, 1) for color in colors]) * 255
        heights = np.linspace(0, len(colors) - 1, int(abs(top - bottom)))
        column = np.stack([np.interp(heights, range(len(colors)), each) for each in stops.T], axis=1)
        style = self.renderer.new_gc()
        style.set_clip_path(self._clip)
        pixels = np.repeat(column.astype(np.uint8)[:, None], int(abs(right - left)), axis=1)
        self.renderer.draw_image(style, min(left, right), min(bottom, top), pixels)

    def glow(self, x: float, y: float, radius: float, color: str, alpha: float = 0.6) -> None:
        rings = 14
        for ring in range(rings):
            self.circle(x, y, radius * (1 - ring / rings), color, alpha=alpha * (ring + 2) / rings / 5)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 13,
        color: str = INK,
        *,
        font: str = "bold",
        align: str = "center",
        outline: str | None = None,
        fit: float | None = None,
    ) -> None:
        """One line, centred on `y`. It is never read as markup, and it shrinks to `fit` a width."""
        shape, length = _lettering(text, font)
        size = min(size, fit / length) if fit and length else size
        shift = {"left": 0, "center": 0.5, "right": 1}[align] * length * size
        with self.moved(x - shift, y - 0.36 * size, scale=size):
            if outline:
                self.path(shape, outline, outline, width=0.24)
            self.path(shape, color)


def text_width(text: str, size: float, font: str = "bold") -> float:
    return _lettering(text, font)[1] * size


def wrap(text: str, size: float, width: float, font: str = "plain") -> list[str]:
    """The lines of a paragraph that is at most `width` wide."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, font) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def mix(first: str, second: str, share: float) -> str:
    """A colour `share` of the way from the first to the second."""
    red, green, blue = (
        a + (b - a) * share for a, b in zip(to_rgba(first)[:3], to_rgba(second), strict=False)
    )
    return to_hex((red, green, blue))


@lru_cache(maxsize=4096)
def _rgba(color: str, alpha: float) -> tuple[float, float, float, float]:
    red, green, blue, own_alpha = to_rgba(color)
    return red, green, blue, own_alpha * alpha


def _as_path(outline: str | Path) -> Path:
    return _parse(outline) if isinstance(outline, str) else outline


@lru_cache(maxsize=4096)
def _parse(outline: str) -> Path:
    points: list[Point] = []
    codes = []
    for command, numbers in re.findall(r"([MLQCZ])([^MLQCZ]*)", outline):
        if command == "Z":
            points.append((0, 0))
            codes.append(Path.CLOSEPOLY)
            continue
        values = [float(each) for each in numbers.replace(",", " ").split()]
        points += zip(values[::2], values[1::2], strict=True)
        # As in SVG, any further points after a move are lines.
        further_code = Path.LINETO if command == "M" else COMMANDS[command]
        further_points = len(values) // 2 - 1
        codes.append(COMMANDS[command])
        codes += [further_code] * further_points
    return Path(points, codes)


@lru_cache(maxsize=4096)
def _lettering(text: str, font: str) -> tuple[Path, float]:
    """A line of text as one outline of height 1, and its length."""
    points = [np.zeros((1, 2))]
    codes = [np.array([Path.MOVETO])]
    length = 0.0
    for letter in text:
        outline, its_codes, advance = _letter(letter, font)
        points.append(outline + np.array([length, 0]))
        codes.append(its_codes)
        length += advance
    return Path(np.concatenate(points), np.concatenate(codes).astype(Path.code_type)), length


@lru_cache(maxsize=4096)
def _letter(letter: str, font: str) -> tuple[Any, Any, float]:
    face = get_font(f"{get_data_path()}/fonts/ttf/{FONTS[font]}.ttf")
    face.clear()
    face.set_size(100, 72)
    # A letter that the font lacks is drawn as a question mark. The text log still has the real one.
    index = face.get_char_index(ord(letter)) or face.get_char_index(ord("?"))
    glyph = face.load_glyph(index, LoadFlags.NO_HINTING)
    points, codes = face.get_path()
    return points / 100, codes, glyph.linearHoriAdvance / 65536 / 100
