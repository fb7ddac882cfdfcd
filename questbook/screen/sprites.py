"""Pictures that matplotlib draws once, and frames that are lists of where they stand."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from io import BytesIO
from itertools import count
from math import ceil, cos, radians, sin
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple, ParamSpec

import numpy as np
from PIL import Image

from questbook.checking.guard import MOST_CPU_SECONDS, guarded
from questbook.checking.probes import wiped_after
from questbook.screen.pen import INK, SHARPNESS, Pen, Point, text_width

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_CHART_SECONDS = 1
P = ParamSpec("P")
CACHED = 512
_numbers = count(1)


@dataclass(eq=False)
class Sprite:
    """An image with `SHARPNESS` pixels to a board unit, held at `origin` from its lower left corner."""

    image: Image.Image
    origin: Point = (0, 0)
    smooth: bool = True
    number: int = field(default_factory=lambda: next(_numbers))

    @cached_property
    def size(self) -> Point:
        return self.image.width / SHARPNESS, self.image.height / SHARPNESS

    @cached_property
    def png(self) -> bytes:
        return png_bytes(self.image)

    def at(
        self, x: float, y: float, *, scale: float = 1, flip: bool = False, angle: float = 0, alpha: float = 1
    ) -> "Stamp":
        return Stamp(self, x, y, -scale if flip else scale, scale, angle, alpha)

    def stretched(
        self, x: float, y: float, width: float, height: float, angle: float = 0, alpha: float = 1
    ) -> "Stamp":
        return Stamp(self, x, y, width / self.size[0], height / self.size[1], angle, alpha)


class Stamp(NamedTuple):
    """A sprite with its origin at (x, y), turned anticlockwise by `angle` degrees."""

    sprite: Sprite
    x: float
    y: float
    scale_x: float = 1
    scale_y: float = 1
    angle: float = 0
    alpha: float = 1


class Frame(NamedTuple):
    """One picture of a board. Later stamps cover earlier ones."""

    size: tuple[int, int]
    stamps: Sequence[Stamp]

    def looks_like(self, other: "Frame") -> bool:
        mine = [(each.sprite.image, each[1:]) for each in self.stamps]
        theirs = [(each.sprite.image, each[1:]) for each in other.stamps]
        return mine == theirs


def sprite(
    width: float, height: float, origin: Point = (0, 0)
) -> Callable[[Callable[Concatenate[Pen, P], None]], Callable[P, Sprite]]:
    """Turns `def tree(pen, color)` into `tree(color)`, a sprite that is drawn once for each colour."""

    def decorate(draw: Callable[Concatenate[Pen, P], None]) -> Callable[P, Sprite]:
        @wraps(draw)
        def drawn(*args: Any, **keywords: Any) -> Sprite:
            pen = Pen(width, height, origin)
            draw(pen, *args, **keywords)
            return Sprite(pen.image(), origin)

        cached: Any = lru_cache(maxsize=CACHED)(drawn)
        return cached  # type: ignore[no-any-return]

    return decorate


@lru_cache(maxsize=4 * CACHED)
def label(
    text: str,
    size: float = 13,
    color: str = "white",
    outline: str | None = INK,
    *,
    font: str = "bold",
    align: str = "center",
    fit: float = 780,
) -> Sprite:
    """One line of text, held at its middle (or left, or right) and no wider than `fit`."""
    margin = ceil(size * 0.2)
    length = ceil(min(text_width(text, size, font), fit))
    origin = (margin + {"left": 0, "center": length // 2, "right": length}[align], ceil(size * 0.8))
    pen = Pen(length + 2 * margin + 1, 2 * origin[1], origin)
    pen.text(0, 0, text, size, color, font=font, align=align, outline=outline, fit=fit)
    return Sprite(pen.image(), origin)


@lru_cache(maxsize=CACHED)
def block(color: str) -> Sprite:
    """A plain colour, to be `stretched` into a bar, a beam or a tint."""
    return Sprite(Image.new("RGBA", (SHARPNESS, SHARPNESS), color), smooth=False)


class Plot:
    """Real matplotlib axes on the board, for charts and for what learners draw.

    With `limits` (left, right, bottom, top) they fill the sprite and have no ticks. One figure is reused.
    A chart that never ends is soon stopped. Artwork may have thousands of shapes, and is given longer.
    """

    def __init__(
        self,
        width: float,
        height: float,
        limits: tuple[float, float, float, float] | None = None,
        *,
        is_artwork: bool = False,
    ) -> None:
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

        self.limits = limits
        self.most_cpu_seconds = MOST_CPU_SECONDS if is_artwork else MOST_CHART_SECONDS
        self.figure = Figure((width / 100, height / 100), dpi=100 * SHARPNESS, facecolor="none")
        self.canvas = FigureCanvasAgg(self.figure)
        self.ax: Axes = self.figure.add_axes((0, 0, 1, 1)) if limits else self.figure.add_subplot()
        if limits:
            self.ax.set_axis_off()

    def draw(self, draw: Callable[..., object], *args: Any) -> Sprite:
        """What `draw(ax, *args)` draws."""
        with wiped_after(self.ax):
            with guarded(self.most_cpu_seconds):
                draw(self.ax, *args)
            if self.limits:
                self.ax.set_xlim(self.limits[0], self.limits[1])
                self.ax.set_ylim(self.limits[2], self.limits[3])
            else:
                self.ax.relim()
                self.ax.autoscale_view()
            self.canvas.draw()
            return Sprite(Image.fromarray(np.array(self.canvas.buffer_rgba())))


def flatten(frame: Frame, scale: float = 1) -> Image.Image:
    """A frame as one image, for where there is no live canvas: `show_me`, slides and replays."""
    width, height = (round(side * SHARPNESS) for side in frame.size)
    sheet = Image.new("RGBA", (width, height), "white")
    for stamp in frame.stamps:
        if stamp.scale_x and stamp.scale_y:
            _paste(sheet, stamp)
    size = round(frame.size[0] * scale), round(frame.size[1] * scale)
    return sheet.convert("RGB").resize(size, Image.Resampling.LANCZOS)


def _paste(sheet: Image.Image, stamp: Stamp) -> None:
    image = stamp.sprite.image
    origin_x, origin_y = stamp.sprite.origin
    turn_x = cos(radians(stamp.angle))
    turn_y = sin(radians(stamp.angle))
    # Images count rows downwards, so these take the sprite's pixels to the sheet's with y turned over.
    linear = np.array([[turn_x, turn_y], [-turn_y, turn_x]]) * (stamp.scale_x, stamp.scale_y)
    held_at = np.array([origin_x * SHARPNESS, image.height - origin_y * SHARPNESS])
    shift = np.array([stamp.x * SHARPNESS, sheet.height - stamp.y * SHARPNESS]) - linear @ held_at
    corners = np.array([(0, 0), (image.width, 0), (0, image.height), image.size]) @ linear.T + shift
    low = np.maximum(np.floor(corners.min(axis=0)), 0).astype(int)
    high = np.minimum(np.ceil(corners.max(axis=0)), sheet.size).astype(int)
    if (high <= low).any():
        return
    back = np.linalg.inv(linear)
    matrix = np.column_stack([back, back @ (low - shift)]).ravel().tolist()
    sampling = Image.Resampling.BILINEAR if stamp.sprite.smooth else Image.Resampling.NEAREST
    placed = image.transform(tuple((high - low).tolist()), Image.Transform.AFFINE, matrix, sampling)
    if stamp.alpha < 1:
        placed.putalpha(placed.getchannel("A").point(lambda opacity: opacity * max(0, stamp.alpha)))
    sheet.alpha_composite(placed, tuple(low.tolist()))


def png_bytes(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "png", compress_level=1)
    return buffer.getvalue()


def jpeg_address(image: Image.Image) -> str:
    """A picture as a `data:` address, for pages that must stand alone."""
    buffer = BytesIO()
    image.convert("RGB").save(buffer, "jpeg", quality=85, subsampling=0)
    return f"data:image/jpeg;base64,{b64encode(buffer.getvalue()).decode()}"
