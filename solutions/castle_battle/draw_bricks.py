from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from questbook.course.exercise import Mistake
from solutions.castle_battle.health_color import health_color


def draw_bricks(ax: Axes, hit_points: int) -> None:
    color = health_color(hit_points)
    for x in range(min(hit_points, 20)):
        brick = Rectangle((x, 0), 0.8, 1, color=color)
        ax.add_patch(brick)


def draw_bricks_as_bars(ax: Axes, hit_points: int) -> None:
    places = [x for x in range(19, -1, -1) if x < hit_points]
    color = "r"
    if hit_points > 3:
        color = "orange"
    if hit_points > 6:
        color = "#008000"
    ax.bar(places, 1, width=0.8, align="edge", color=color, edgecolor="black")


OTHER_ANSWERS = [draw_bricks_as_bars]

MISTAKES = [
    Mistake(
        "never-add-the-brick",
        "never add the brick",
        {"        ax.add_patch(brick)\n": ""},
        "Nothing is drawn. Making a `Rectangle` is not enough: hand each one to `ax.add_patch`.",
        "Make a rectangle in a cell, and look for it. Then add it.",
    ),
    Mistake(
        "stack-the-bricks-in-one-place",
        "stack the bricks in one place",
        {"(x, 0)": "(0, 0)"},
        "All your bricks are in the same place. Use the loop's variable as each brick's `x`.",
        "Print `x` on each pass.",
    ),
    Mistake(
        "run-off-the-plaque",
        "run off the plaque",
        {"min(hit_points, 20)": "hit_points"},
        "There is only room for 20 bricks. `min(hit_points, 20)` is how many to draw.",
        "Ask what happens to a castle with 50 hit points.",
    ),
    Mistake(
        "loop-over-a-number",
        "loop over a number",
        {"range(min(hit_points, 20))": "min(hit_points, 20)"},
        "`for` cannot loop over one number. Put the number in `range(...)`, to count up to it.",
        "Run `for x in 3:` and `for x in range(3):`.",
    ),
    Mistake(
        "give-the-colour-without-its-name",
        "give the colour without its name",
        {"color=color": "color"},
        "`Rectangle` takes a corner in its own brackets, a width and a height. The colour goes by "
        "name: `color=...`.",
        "Set their call beside the wall's, and match the arguments.",
    ),
]
