from matplotlib.axes import Axes

from questbook.course.exercise import Mistake


def plot_search_costs(ax: Axes, widths: list[int], slow_looks: list[int], field_looks: list[int]) -> None:
    squares = [width * width for width in widths]
    ax.plot(squares, slow_looks, label="slow search")
    ax.plot(squares, field_looks, label="distance field")
    ax.legend()


def plot_search_costs_by_loop(
    ax: Axes, widths: list[int], slow_looks: list[int], field_looks: list[int]
) -> None:
    for name, looks in (("distance field", field_looks), ("slow search", slow_looks)):
        ax.plot([width**2 for width in widths], looks, marker="o", label=name)
    ax.legend(loc="upper left")


OTHER_ANSWERS = [plot_search_costs_by_loop]

MISTAKES = [
    Mistake(
        "plot-against-the-width",
        "plot against the width",
        {"width * width": "width"},
        "The x values are numbers of squares. A board of width 5 has 5 * 5 of them.",
        "Show how the field's line straightens when x is squares.",
    ),
    Mistake(
        "leave-out-the-legend",
        "leave out the legend",
        {"    ax.legend()": ""},
        "Labels show only once you call `ax.legend()`.",
        "Ask a neighbour which line is which.",
    ),
]
