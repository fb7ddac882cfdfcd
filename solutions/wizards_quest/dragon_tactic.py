from games.wizards_quest.state import Fighter
from questbook.course.exercise import Mistake


def dragon_tactic(dragon: Fighter, wizard: Fighter) -> str:
    if dragon["heat"] >= 3:
        return "inferno"
    if wizard["shield"]:
        return "tail"
    return "claw"


def dragon_tactic_cool_first(dragon: Fighter, wizard: Fighter) -> str:
    if dragon["heat"] < 3:
        return "tail" if wizard["shield"] else "claw"
    return "inferno"


OTHER_ANSWERS = [dragon_tactic_cool_first]

MISTAKES = [
    Mistake(
        "ask-about-the-shield-first",
        "ask about the shield first",
        {'dragon["heat"] >= 3': 'dragon["heat"] >= 3 and not wizard["shield"]'},
        "At 3 heat she breathes whether or not the shield is up. Ask about the heat first.",
        "When two rules fit, the order of the branches decides.",
    ),
    Mistake(
        "wait-for-more-than-3-heat",
        "wait for more than 3 heat",
        {">= 3": "> 3"},
        "3 heat is enough. `>` waits for 4.",
        "Read the rule aloud: three or more.",
    ),
    Mistake(
        "breathe-only-at-exactly-3",
        "breathe only at exactly 3",
        {">= 3": "== 3"},
        "She breathes at 3 heat or more, and not only at exactly 3.",
        "A rule with `>=` still works if a later change lets the heat jump.",
    ),
]
