from matplotlib.axes import Axes

from questbook.course.exercise import Mistake


def plot_health(ax: Axes, left_health: list[int], right_health: list[int]) -> None:
    ax.plot(left_health)
    ax.plot(right_health)
    ax.set_xlabel("Round")
    ax.set_ylabel("Health")


def plot_health_by_loop(ax: Axes, left_health: list[int], right_health: list[int]) -> None:
    for health, color in [(left_health, "navy"), (right_health, "red")]:
        ax.plot(range(len(health)), health, color=color, marker="o")
    ax.set(xlabel="Round", ylabel="Health")


OTHER_ANSWERS = [plot_health_by_loop]

MISTAKES = [
    Mistake(
        "plot-one-list-against-the-other",
        "plot one list against the other",
        {"ax.plot(left_health)\n    ax.plot(right_health)": "ax.plot(left_health, right_health)"},
        "Two lists in one `plot` are the x and y of a single line. Call `ax.plot` once for each fighter.",
        "Look at the plot, and ask what its x axis means.",
    ),
    Mistake(
        "leave-the-axes-unlabelled",
        "leave the axes unlabelled",
        {'    ax.set_xlabel("Round")\n    ax.set_ylabel("Health")\n': ""},
        "The lines are right, but nobody can tell what they show. Label both axes.",
        "Show the bare plot to a neighbour, and ask what it is.",
    ),
]
