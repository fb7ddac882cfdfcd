from games.castle_battle.state import Peon
from questbook.course.exercise import Mistake
from solutions.castle_battle.create_peon import create_peon


def enlist(barracks: list[Peon], name: str) -> None:
    peon = create_peon(name)
    barracks.append(peon)


def enlist_by_extending(barracks: list[Peon], name: str) -> None:
    barracks += [{"job": "nothing", "name": name}]


OTHER_ANSWERS = [enlist_by_extending]

MISTAKES = [
    Mistake(
        "add-a-name-instead-of-a-peon",
        "add a name instead of a peon",
        {"append(peon)": "append(name)"},
        "This adds only the name. The barracks holds whole peons, which `create_peon` makes.",
        "Print the barracks, and ask where the job would be kept.",
    ),
    Mistake(
        "make-a-new-list",
        "make a new list",
        {"barracks.append(peon)": "barracks = barracks + [peon]"},
        "The game's own list never gets the peon. Add it to that very list, with `barracks.append(...)`.",
        "Draw the list as one box with two labels. `=` only moves a label.",
    ),
]
