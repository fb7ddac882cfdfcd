"""The learner's parts of the board and the controls."""

from collections.abc import Callable

from ipywidgets import IntSlider
from matplotlib.axes import Axes


def plot_fortunes(ax: Axes, history: list[dict[str, int]]) -> None:
    for stat in ["gold", "food", "troops", "morale"]:
        ax.plot([month[stat] for month in history], label=stat)
    ax.legend()


def troop_slider(held: int, on_slide: Callable[[int], object]) -> IntSlider:
    slider = IntSlider(value=held, min=0, max=held)
    slider.observe(lambda change: on_slide(change["new"]), names="value")
    return slider
