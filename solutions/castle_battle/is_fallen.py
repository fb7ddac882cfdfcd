from questbook.course.exercise import Mistake


def is_fallen(hit_points: int) -> bool:
    return hit_points <= 0


def is_fallen_by_negation(points: int) -> bool:
    return not points > 0


OTHER_ANSWERS = [is_fallen_by_negation]

MISTAKES = [
    Mistake(
        "leave-a-castle-standing-at-0",
        "leave a castle standing at 0",
        {"<=": "<"},
        "A castle at exactly 0 has fallen too. `<` leaves 0 out, and `<=` takes it in.",
        "Draw a number line, and ask which side 0 itself belongs to.",
    ),
    Mistake(
        "miss-hit-points-below-0",
        "miss hit points below 0",
        {"<=": "=="},
        "A big hit can skip past 0, from 2 straight to -3. That castle has fallen as well.",
        "Ask what a boulder of 5 does to a castle on 2.",
    ),
    Mistake(
        "answer-the-opposite-question",
        "answer the opposite question",
        {"<=": ">"},
        "This says whether the castle is standing. The rule asks whether it has fallen.",
        "Read the function's name aloud as a yes-or-no question.",
    ),
]
