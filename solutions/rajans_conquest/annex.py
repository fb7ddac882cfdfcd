from questbook.course.exercise import Mistake
from solutions.rajans_conquest.player import Player


def annex(winner: Player, loser: Player) -> None:
    for land in loser.lands:
        winner.lands.append(land)
    for skill in loser.skills:
        if skill not in winner.skills:
            winner.skills.append(skill)
    loser.lands = []
    loser.skills = []


def annex_in_place(winner: Player, loser: Player) -> None:
    winner.lands += loser.lands
    winner.skills = list(dict.fromkeys(winner.skills + loser.skills))
    loser.lands.clear()
    loser.skills.clear()


OTHER_ANSWERS = [annex_in_place]

MISTAKES = [
    Mistake(
        "learn-a-skill-twice",
        "learn a skill twice",
        {"        if skill not in winner.skills:\n    ": ""},
        "The winner has a skill twice. Append it only if it is `not in winner.skills`.",
        "Ask what knowing steel twice should mean.",
    ),
    Mistake(
        "leave-the-loser-in-place",
        "leave the loser in place",
        {"    loser.lands = []\n": ""},
        "The lands now have two rulers. Leave the loser with an empty list of them.",
        "Appending copies an item. It does not move it.",
    ),
    Mistake(
        "swap-instead-of-adding",
        "swap instead of adding",
        {"    for land in loser.lands:\n        winner.lands.append(land)": "    winner.lands = loser.lands"},
        "The winner has lost their own lands! `=` replaces the list. Append to it instead.",
        "Print `winner.lands` before and after.",
    ),
    Mistake(
        "remove-lands-while-looping-over-them",
        "remove lands while looping over them",
        {"winner.lands.append(land)": "winner.lands.append(land)\n        loser.lands.remove(land)"},
        "Removing from a list while you loop over it skips items. Empty the loser's lands after the loop.",
        "Walk a finger along three slips of paper, taking each away.",
    ),
    Mistake(
        "append-the-whole-list",
        "append the whole list",
        {"for land in loser.lands:\n        ": "", "append(land)": "append(loser.lands)"},
        "The winner has a list inside their list. Loop over the loser's lands, and append each one.",
        "Print `winner.lands`, and count the brackets.",
    ),
]
