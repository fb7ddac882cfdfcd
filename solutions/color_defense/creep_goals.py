from games.color_defense.state import Square
from questbook.course.exercise import Mistake


def creep_goals(color: str, connected: dict[Square, str]) -> list[Square]:
    own = [square for square in connected if connected[square] == color]
    if own:
        return own
    return list(connected)


def creep_goals_by_sorting(color: str, connected: dict[Square, str]) -> list[Square]:
    return sorted(square for square, its in connected.items() if its == color) or sorted(connected)


OTHER_ANSWERS = [creep_goals_by_sorting]

MISTAKES = [
    Mistake(
        "have-no-second-choice",
        "have no second choice",
        {"return list(connected)": "return []"},
        "With no source of their own colour, creeps go for any connected source.",
        "Play it: blue creeps stand still for ever.",
    ),
    Mistake(
        "ignore-the-colour",
        "ignore the colour",
        {" if connected[square] == color": ""},
        "When there is a source of their own colour, creeps aim only at those.",
        "Have them read the rule aloud, with a stress on 'failing that'.",
    ),
]
