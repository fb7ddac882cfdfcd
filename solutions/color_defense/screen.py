"""The learner's parts of the board, the controls and the race."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Dropdown
from matplotlib.axes import Axes

from games.color_defense.state import Square


def draw_route(ax: Axes, route: list[Square], color: str) -> None:
    xs = [x for x, y in route]
    ys = [y for x, y in route]
    ax.plot(xs, ys, color=color)


def seconds_per_run(job: Callable[[], object], runs: int, clock: Callable[[], float]) -> float:
    start = clock()
    for _ in range(runs):
        job()
    return (clock() - start) / runs


def plot_search_costs(ax: Axes, widths: list[int], slow_looks: list[int], field_looks: list[int]) -> None:
    squares = [width * width for width in widths]
    ax.plot(squares, slow_looks, label="slow search")
    ax.plot(squares, field_looks, label="distance field")
    ax.legend()


def make_overlay_picker(names: list[str], when_picked: Callable[[str], object]) -> Dropdown:
    def changed(change: dict[str, Any]) -> None:
        when_picked(change["new"])

    picker = Dropdown(options=names, description="Overlay")
    picker.observe(changed, names="value")
    return picker
