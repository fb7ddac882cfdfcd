from matplotlib.axes import Axes

from games.color_defense.state import Square
from questbook.course.exercise import Mistake


def draw_route(ax: Axes, route: list[Square], color: str) -> None:
    xs = [x for x, y in route]
    ys = [y for x, y in route]
    ax.plot(xs, ys, color=color)


def draw_route_by_zip(ax: Axes, route: list[Square], color: str) -> None:
    ax.plot(*zip(*route, strict=True), "o-", c=color, linewidth=3)


OTHER_ANSWERS = [draw_route_by_zip]

MISTAKES = [
    Mistake(
        "swap-x-and-y",
        "swap x and y",
        {"ax.plot(xs, ys": "ax.plot(ys, xs"},
        "The route is mirrored. `ax.plot` takes the x values first, and then the y values.",
        "Draw a route that goes only to the right.",
    ),
    Mistake(
        "plot-the-squares-as-they-are",
        "plot the squares as they are",
        {"ax.plot(xs, ys": "ax.plot(route"},
        "Given a list of pairs, `ax.plot` draws two lines. Split the route into x values and y values.",
        "Show the two lines, and ask what each one is.",
    ),
    Mistake(
        "leave-out-the-colour",
        "leave out the colour",
        {", color=color": ""},
        "The line is in the right place, but not in the colour asked for. Give `ax.plot` `color=color`.",
        "A parameter does nothing until it is passed on.",
    ),
]
