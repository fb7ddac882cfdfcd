from matplotlib.axes import Axes

from questbook.course.exercise import Mistake


def plot_fortunes(ax: Axes, history: list[dict[str, int]]) -> None:
    for stat in ["gold", "food", "troops", "morale"]:
        ax.plot([month[stat] for month in history], label=stat)
    ax.legend()


def plot_fortunes_by_comprehension(ax: Axes, history: list[dict[str, int]]) -> None:
    for stat in ("morale", "troops", "food", "gold"):
        ax.plot(range(1, len(history) + 1), [each[stat] for each in history], "o-", label=stat)
    ax.legend(loc="upper left")


OTHER_ANSWERS = [plot_fortunes_by_comprehension]

MISTAKES = [
    Mistake(
        "leave-out-the-labels",
        "leave out the labels",
        {", label=stat": ""},
        "The legend cannot name lines that have no label. Add `label=stat` to `ax.plot`.",
        "Ask which line is gold.",
    ),
    Mistake(
        "leave-out-the-legend",
        "leave out the legend",
        {"    ax.legend()\n": ""},
        "The lines are right, but nothing says which is which. Finish with `ax.legend()`.",
        "Labels are only shown when something asks for them.",
    ),
    Mistake(
        "put-the-label-s-variable-in-quotes",
        "put the label's variable in quotes",
        {"label=stat": 'label="stat"'},
        "All four lines have the same label. Give `label` your loop's variable, with no quotes.",
        'Print `stat` beside `"stat"` inside the loop.',
    ),
]
