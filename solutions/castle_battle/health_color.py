from questbook.course.exercise import Mistake


def health_color(hit_points: int) -> str:
    if hit_points >= 7:
        return "green"
    elif hit_points >= 4:
        return "orange"
    else:
        return "red"


BANDS = {"green": 7, "orange": 4}


def health_color_from_table(hit_points: int) -> str:
    return next((color for color, lowest in BANDS.items() if hit_points >= lowest), "red")


OTHER_ANSWERS = [health_color_from_table]

MISTAKES = [
    Mistake(
        "leave-out-the-edge-of-a-band",
        "leave out the edge of a band",
        {">= 7": "> 7", ">= 4": "> 4"},
        "7 itself is green, and 4 itself is orange. `>` leaves the edge out, and `>=` takes it in.",
        "Have them list the hit points of each colour before they write a test.",
    ),
    Mistake(
        "ask-the-wider-question-first",
        "ask the wider question first",
        {
            '>= 7:\n        return "green"': '>= 4:\n        return "orange"',
            'elif hit_points >= 4:\n        return "orange"': 'elif hit_points >= 7:\n        return "green"',
        },
        "Nothing ever comes out green. 10 is also 4 or more, and Python takes the first branch that fits.",
        "Walk 10 down the branches with a finger, and stop at the first yes.",
    ),
    Mistake(
        "list-numbers-with-or",
        "list numbers with or",
        {"hit_points >= 4": "hit_points == 4 or 5 or 6"},
        "Nothing ever comes out red. Ask `hit_points >= 4` for orange. If you used `or`, each side "
        "needs a whole question of its own.",
        "Run `1 == 4 or 5` in a cell.",
    ),
    Mistake(
        "leave-7-out-of-green",
        "leave 7 out of green",
        {">= 7": "> 7"},
        "7 itself is green. `> 7` leaves it out, and `>= 7` takes it in.",
        "Have them try the lowest number of each band.",
    ),
]
