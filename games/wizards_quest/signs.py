"""What a watchful player can see of each fighter, and needs for a monster's counter-strategy."""

from typing import NamedTuple

from games.wizards_quest import narration
from games.wizards_quest.state import Fighter


class Sign(NamedTuple):
    words: str
    alarming: bool = False


def is_winding_up(monster: Fighter) -> bool:
    return bool(monster["last_move"] == "wind up")


def is_brittle(monster: Fighter) -> bool:
    return bool(monster["key"] == "dragon" and monster["last_hit"] == "ice")


def monster_signs(monster: Fighter) -> list[Sign]:
    signs = []
    if is_winding_up(monster):
        signs.append(Sign("winding up!", alarming=True))
    if monster["key"] == "dragon":
        signs.append(Sign(f"heat {monster['heat']} of 3", alarming=monster["heat"] == 3))
    if is_brittle(monster):
        signs.append(Sign("brittle"))
    if monster["tasted"]:
        signs.append(Sign(f"tasted {' and '.join(monster['tasted'])}"))
    if monster["form"]:
        signs.append(Sign(narration.FORMS[monster["form"]], alarming=monster["form"] == "full_moon"))
    if monster["burning"]:
        signs.append(Sign("burning"))
    if monster["sneezing"]:
        signs.append(Sign("sneezing"))
    return signs


def wizard_signs(wizard: Fighter) -> list[Sign]:
    signs = []
    if wizard["recharging"]:
        signs.append(Sign("shield recharging"))
    if wizard["sealed"]:
        signs.append(Sign(f"{wizard['sealed']} sealed", alarming=True))
    return signs
