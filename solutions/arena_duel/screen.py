"""The learner's parts of the charts and the controls."""

from collections.abc import Callable

from ipywidgets import FloatSlider
from matplotlib.axes import Axes


def plot_health(ax: Axes, left_health: list[int], right_health: list[int]) -> None:
    ax.plot(left_health)
    ax.plot(right_health)
    ax.set_xlabel("Round")
    ax.set_ylabel("Health")


def plot_lengths(ax: Axes, lengths: list[int]) -> None:
    ax.hist(lengths, bins=12)
    ax.set_xlabel("Rounds")
    ax.set_ylabel("Duels")


def make_slider(
    label: str, value: float, low: float, high: float, when_moved: Callable[..., None]
) -> FloatSlider:
    slider = FloatSlider(description=label, value=value, min=low, max=high)
    slider.observe(when_moved, names="value")
    return slider
