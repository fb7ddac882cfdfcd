"""The learner's parts of the board and the controls."""

from collections.abc import Callable

from ipywidgets import Button, HBox
from matplotlib.axes import Axes
from matplotlib.patches import Circle, Ellipse, Polygon


def make_arrow_pad(when_clicked: Callable[[Button], None]) -> HBox:
    buttons = []
    for direction in ["Left", "Up", "Down", "Right"]:
        button = Button(description=direction)
        button.on_click(when_clicked)
        buttons.append(button)
    return HBox(buttons)


def draw_my_monster(ax: Axes) -> None:
    for x in [30, 68]:
        ax.add_patch(Polygon([(x - 9, 62), (x, 92), (x + 9, 62)], facecolor="gold", edgecolor="black"))
        ax.add_patch(Ellipse((x, 6), 28, 11, facecolor="purple", edgecolor="black"))
    ax.add_patch(Ellipse((50, 41), 78, 70, facecolor="orchid", edgecolor="black"))
    ax.add_patch(Polygon([(22, 34), (70, 34), (60, 17), (32, 17)], facecolor="indigo"))
    for x in [32, 46, 60]:
        ax.add_patch(Polygon([(x - 5, 34), (x, 24), (x + 5, 34)], facecolor="white"))
    ax.add_patch(Circle((45, 54), 15, facecolor="white", edgecolor="black"))
    ax.add_patch(Circle((40, 53), 6, facecolor="black"))
