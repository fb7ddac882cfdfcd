"""The learner's parts of the board and the controls."""

from collections.abc import Callable

from ipywidgets import Button, HBox
from matplotlib.axes import Axes
from matplotlib.patches import Circle, Ellipse


def make_arrow_pad(when_clicked: Callable[[Button], None]) -> HBox:
    buttons = []
    for direction in ["Left", "Up", "Down", "Right"]:
        button = Button(description=direction)
        button.on_click(when_clicked)
        buttons.append(button)
    return HBox(buttons)


def draw_my_monster(ax: Axes) -> None:
    ax.add_patch(Ellipse((50, 34), 76, 64, facecolor="orchid", edgecolor="black"))
    ax.add_patch(Ellipse((45, 26), 34, 14, facecolor="indigo"))
    for x in [34, 58]:
        ax.add_patch(Circle((x, 60), 13, facecolor="white", edgecolor="black"))
        ax.add_patch(Circle((x - 4, 60), 5, facecolor="black"))
