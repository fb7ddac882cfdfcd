from matplotlib import patches
from matplotlib.axes import Axes
from matplotlib.patches import Circle, Ellipse, Polygon

from questbook.course.exercise import Mistake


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


def draw_my_monster_with_legs(ax: Axes) -> None:
    for leg in range(4):
        ax.add_patch(patches.Rectangle((20 + leg * 16, 0), 6, 30, color=["red", "#fa0"][leg % 2]))
    ax.fill([10, 50, 90], [30, 80, 30], "teal")
    ax.plot([40, 60], [45, 45])


OTHER_ANSWERS = [draw_my_monster_with_legs]

MISTAKES = [
    Mistake(
        "add-too-few-patches",
        "add too few patches",
        {"ax.add_patch(Circle": "(Circle", "ax.add_patch(Polygon": "(Polygon"},
        "Fewer than 5 patches reached the page. Making a patch does not draw it: `ax.add_patch` does.",
        "Count the calls to `add_patch`, and not the shapes.",
    ),
    Mistake(
        "use-too-few-colours",
        "use too few colours",
        {'"orchid"': '"black"', '"indigo"': '"black"', '"gold"': '"white"', '"purple"': '"white"'},
        "Use at least 3 colours, so that the parts show up against each other. Give each patch a "
        "`facecolor`.",
        "An outline's `edgecolor` does not count as a fill.",
    ),
    Mistake(
        "draw-off-the-page",
        "draw off the page",
        {"(50, 41)": "(250, 141)"},
        "Part of the monster is off the page, which runs from 0 to 100 each way.",
        "Preview it with the lesson's axes, which have the game's limits.",
    ),
]

# Another number is as good. A misspelt colour is not.
STILL_RIGHT_UNLESS = ["x'"]
