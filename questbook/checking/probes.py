"""Ways to see what an answer draws or wires up, for use in an exercise's `probe`."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from questbook.checking.guard import Stopped

if TYPE_CHECKING:
    from matplotlib.axes import Axes


MOST_SHAPES = 2_000


class FewShapes(list[object]):
    """A shape costs a thousand ordinary steps, so an endless drawing would be a long wait for the guard."""

    def append(self, shape: object) -> None:
        if len(self) >= MOST_SHAPES:
            raise Stopped(f"drew over {MOST_SHAPES:,} shapes")
        super().append(shape)


@cache
def _shared_axes() -> "Axes":
    # New axes cost more than a whole check, so one set is wiped and used again.
    from matplotlib.figure import Figure

    ax = Figure().add_subplot()
    # Nothing here is ever shown, and working out limits and clipping is most of the cost of a shape.
    vars(ax)["_update_patch_limits"] = lambda patch: None
    clip = ax.patch.get_transform()
    vars(ax.patch)["get_transform"] = lambda: clip
    vars(ax)["_children"] = FewShapes()
    return ax


def scratch_axes() -> AbstractContextManager["Axes"]:
    return wiped_after(_shared_axes())


@contextmanager
def wiped_after(ax: "Axes") -> Iterator["Axes"]:
    try:
        yield ax
    finally:
        for artist in [*ax.patches, *ax.lines, *ax.texts, *ax.collections, *ax.images]:
            artist.remove()
        ax.containers.clear()
        ax.legend_ = None
        ax.set_prop_cycle(None)
        for label in (ax.title, ax.xaxis.label, ax.yaxis.label):
            label.set_text("")


@lru_cache(maxsize=256)
def color_name(color: Any, names: tuple[str, ...]) -> str:
    """The one of `names` that is this colour, however it was spelt, or else its hex code."""
    from matplotlib.colors import to_hex

    code = to_hex(color)
    return next((name for name in names if to_hex(name) == code), code)


def shapes_drawn(
    draw: Callable[..., object], *args: Any, colors: tuple[str, ...] = ()
) -> list[dict[str, Any]]:
    """The shapes that `draw(ax, *args)` adds, by where they really lie, from left to right."""
    from matplotlib.patches import Ellipse, Rectangle

    with scratch_axes() as ax:
        draw(ax, *args)
        shapes = []
        for patch in ax.patches:
            points = patch.get_patch_transform().transform(patch.get_path().vertices)
            left, bottom = points.min(axis=0).tolist()
            right, top = points.max(axis=0).tolist()
            if isinstance(patch, Ellipse):
                shape = "circle"
            elif isinstance(patch, Rectangle):
                shape = "rectangle"
            else:
                shape = "polygon"
            shapes.append(
                {
                    "shape": shape,
                    "x": _tidy(left),
                    "y": _tidy(bottom),
                    "width": _tidy(right - left),
                    "height": _tidy(top - bottom),
                    "color": color_name(patch.get_facecolor(), colors),
                }
            )
        return sorted(shapes, key=lambda shape: (shape["x"], shape["y"]))


def _tidy(number: float) -> float:
    rounded = round(number, 6)
    return int(rounded) if rounded.is_integer() else rounded


@contextmanager
def scratch_folder() -> Iterator[Path]:
    # Windows cannot delete a file that an answer left open, and that error would hide the answer's own.
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def warm_up() -> None:
    """Load what probes and answers draw with, once, before the grader forks a process for each student."""
    import ipywidgets
    from matplotlib.patches import Rectangle

    ipywidgets.Button().close()
    shapes_drawn(lambda ax: ax.add_patch(Rectangle((0, 0), 1, 1)))
