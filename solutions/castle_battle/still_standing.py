from games.castle_battle.state import Castle
from questbook.course.exercise import Mistake
from solutions.castle_battle.is_fallen import is_fallen


def still_standing(castles: list[Castle]) -> list[Castle]:
    standing = []
    for castle in castles:
        if not is_fallen(castle["hit_points"]):
            standing.append(castle)
    return standing


def still_standing_by_filter(castles: list[Castle]) -> list[Castle]:
    return list(filter(lambda castle: castle["hit_points"] >= 1, castles))


OTHER_ANSWERS = [still_standing_by_filter]

MISTAKES = [
    Mistake(
        "keep-the-fallen",
        "keep the fallen",
        {"not is_fallen": "is_fallen"},
        "This keeps the fallen castles. Keep those that have `not` fallen.",
        "Read the `if` aloud as: keep it if ...",
    ),
    Mistake(
        "keep-castles-at-0",
        "keep castles at 0",
        {'not is_fallen(castle["hit_points"])': 'castle["hit_points"] >= 0'},
        "A castle at exactly 0 has fallen. Your `is_fallen` already knows that, so call it.",
        "A rule written twice can disagree with itself. That is the reason to call it.",
    ),
    Mistake(
        "keep-only-the-names",
        "keep only the names",
        {"append(castle)": 'append(castle["name"])'},
        "These are the right castles, but only their names. Append the whole castle.",
        "Ask where the game would find their hit points next round.",
    ),
    Mistake(
        "give-is_fallen-the-whole-castle",
        "give is_fallen the whole castle",
        {'castle["hit_points"]': "castle"},
        'A castle is a whole dictionary, and `is_fallen` needs just the number: `castle["hit_points"]`.',
        "Print `castle` inside the loop to show what it holds.",
    ),
]
