from games.wizards_quest.state import Fighter
from questbook.course.exercise import Mistake


def troll_tactic(troll: Fighter) -> str:
    if troll["health"] < troll["full_health"] / 2 and troll["last_hit"] != "fire":
        return "regrow"
    if troll["last_move"] == "swipe":
        return "thorns"
    return "swipe"


def troll_tactic_attack_first(troll: Fighter) -> str:
    if troll["last_hit"] == "fire" or 2 * troll["health"] >= troll["full_health"]:
        return "thorns" if troll["last_move"] == "swipe" else "swipe"
    return "regrow"


OTHER_ANSWERS = [troll_tactic_attack_first]

MISTAKES = [
    Mistake(
        "regrow-at-exactly-half",
        "regrow at exactly half",
        {'"] < troll': '"] <= troll'},
        "At exactly half he does not regrow yet. Below half is `<`.",
        "Try 45 of 90.",
    ),
    Mistake(
        "regrow-through-fire",
        "regrow through fire",
        {' and troll["last_hit"] != "fire"': ""},
        'Fire stops him regrowing, and it is the player\'s only way to stop him. Check `"last_hit"` too.',
        "Ask what Granny Thistle says.",
    ),
    Mistake(
        "round-half-down",
        "round half down",
        {"/ 2": "// 2"},
        "Half of 91 is 45.5, so 45 is below half. `//` loses that, and `/` keeps it.",
        "Compare `91 / 2` with `91 // 2`.",
    ),
    Mistake(
        "fix-half-at-45",
        "fix half at 45",
        {'troll["full_health"] / 2': "45"},
        'Not every troll starts with 90 health. Work out half from `troll["full_health"]`.',
        "Ask what half is for a troll with 200 health.",
    ),
]
