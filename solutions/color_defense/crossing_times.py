from games.color_defense.state import Square, Times
from questbook.course.exercise import Mistake


def crossing_times(terrain: dict[Square, str], speeds: dict[str, float]) -> Times:
    times = {}
    for square, kind in terrain.items():
        times[square] = 1 / speeds[kind]
    return times


def crossing_times_by_power(terrain: dict[Square, str], speeds: dict[str, float]) -> Times:
    return {square: speeds[terrain[square]] ** -1 for square in terrain}


OTHER_ANSWERS = [crossing_times_by_power]

MISTAKES = [
    Mistake(
        "store-the-speed",
        "store the speed",
        {"1 / speeds": "speeds"},
        "That is the speed. A fast square takes little time: divide 1 by the speed.",
        "Ask how long one square takes at 2 squares a second.",
    ),
    Mistake(
        "use-the-kind-as-the-key",
        "use the kind as the key",
        {"times[square]": "times[kind]"},
        "The keys must be the squares, so that a search can look up `times[square]`.",
        "Ask what happens when two squares are both grass.",
    ),
]
