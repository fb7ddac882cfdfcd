from matplotlib.axes import Axes

from questbook.course.exercise import Mistake


def plot_lengths(ax: Axes, lengths: list[int]) -> None:
    ax.hist(lengths, bins=12)
    ax.set_xlabel("Rounds")
    ax.set_ylabel("Duels")


def plot_lengths_sorted_first(ax: Axes, lengths: list[int]) -> None:
    ax.set(xlabel="Rounds", ylabel="Duels")
    ax.hist(sorted(lengths), 12, color="green")


OTHER_ANSWERS = [plot_lengths_sorted_first]

MISTAKES = [
    Mistake(
        "leave-out-the-bins",
        "leave out the bins",
        {", bins=12": ""},
        "That makes 10 bars, which is matplotlib's default. Ask for `bins=12`.",
        "Try 3 bins and 100, and ask what each hides.",
    ),
    Mistake(
        "swap-the-labels",
        "swap the labels",
        {'xlabel("Rounds")': 'xlabel("Duels")', 'ylabel("Duels")': 'ylabel("Rounds")'},
        "The labels are swapped. A bar stands at a number of rounds, and its height counts duels.",
        "Point at one bar, and have them say it as a sentence.",
    ),
]
