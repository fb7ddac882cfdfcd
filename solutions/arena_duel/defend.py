from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake


def defend(defender: Fighter, dodge_roll: float, parry_roll: float) -> str:
    if dodge_roll < defender["dodge"]:
        return "dodge"
    elif parry_roll < defender["parry"]:
        return "parry"
    else:
        return "hit"


def defend_by_loop(defender: Fighter, dodge_roll: float, parry_roll: float) -> str:
    for way, roll in [("dodge", dodge_roll), ("parry", parry_roll)]:
        if defender[way] > roll:
            return way
    return "hit"


OTHER_ANSWERS = [defend_by_loop]

MISTAKES = [
    Mistake(
        "succeed-on-a-high-roll",
        "succeed on a high roll",
        {" < ": " > "},
        "A roll succeeds when it is below the chance. With `>`, a chance of 0.3 works 70% of the time.",
        "Shade 0 to 0.3 on a number line, and ask how often a dart lands there.",
    ),
    Mistake(
        "use-one-roll-for-both",
        "use one roll for both",
        {"elif parry_roll": "elif dodge_roll"},
        "The parry has a roll of its own. Compare `parry_roll` with the parry chance.",
        "Ask how Ralph could ever parry, once his roll is known to be over 0.3.",
    ),
    Mistake(
        "let-an-equal-roll-succeed",
        "let an equal roll succeed",
        {" < ": " <= "},
        "A roll must be strictly below the chance. Otherwise a chance of 0 could succeed.",
        "`random.random()` can give 0, and never gives 1.",
    ),
    Mistake(
        "use-ralph-s-chances-for-everybody",
        "use Ralph's chances for everybody",
        {'defender["dodge"]': "0.3", 'defender["parry"]': "0.2"},
        "Those are Ralph's chances, but anybody may be defending. Look them up in `defender`.",
        "Ask what happens when Wally defends.",
    ),
]
