from games.castle_battle.state import Peon
from questbook.course.exercise import Mistake


def find_peon(barracks: list[Peon], name: str) -> Peon | None:
    for peon in barracks:
        if peon["name"] == name:
            return peon
    return None


def find_peon_by_dictionary(barracks: list[Peon], name: str) -> Peon | None:
    return {peon["name"]: peon for peon in barracks}.get(name)


OTHER_ANSWERS = [find_peon_by_dictionary]

MISTAKES = [
    Mistake(
        "give-up-after-the-first-peon",
        "give up after the first peon",
        {"    return None": "        return None"},
        "Yours gives up if the first peon is not the one. Only return `None` after the loop has ended.",
        "Act it out: would you stop searching after one wrong door?",
    ),
    Mistake(
        "return-the-name",
        "return the name",
        {"return peon": "return name"},
        "The game already knows the name. It needs the whole peon, to give it a job.",
        "Ask what the caller will do with the result.",
    ),
]
