"""The learner's parts of the board and the controls."""

from collections.abc import Callable

from ipywidgets import Button
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from solutions.castle_battle.rules import health_color


def draw_bricks(ax: Axes, hit_points: int) -> None:
    color = health_color(hit_points)
    for x in range(min(hit_points, 20)):
        brick = Rectangle((x, 0), 0.8, 1, color=color)
        ax.add_patch(brick)


def make_button(label: str, when_clicked: Callable[[Button], None]) -> Button:
    button = Button(description=label)
    button.on_click(when_clicked)
    return button
