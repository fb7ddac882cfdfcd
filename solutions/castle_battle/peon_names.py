from games.castle_battle.state import Peon
from questbook.course.exercise import Mistake


def peon_names(barracks: list[Peon]) -> list[str]:
    names = []
    for peon in barracks:
        names.append(peon["name"])
    return names


def peon_names_by_index(barracks: list[Peon]) -> list[str]:
    return [barracks[index]["name"] for index in range(len(barracks))]


OTHER_ANSWERS = [peon_names_by_index]

MISTAKES = [
    Mistake(
        "collect-whole-peons",
        "collect whole peons",
        {'peon["name"]': "peon"},
        'This is a list of whole peons. Append only `peon["name"]`.',
        "Print `peon` inside the loop to show what it holds.",
    ),
    Mistake(
        "return-inside-the-loop",
        "return inside the loop",
        {"    return names": "        return names"},
        "The `return` is inside the loop, so it ends after one name. Line it up with the `for`.",
        "Indent and unindent the line, and run it both ways.",
    ),
    Mistake(
        "store-what-append-returns",
        "store what append returns",
        {"names.append(": "names = names.append("},
        "`.append(...)` changes the list and returns `None`, so `=` loses your list. Call it on a "
        "line of its own.",
        "Print the list after the first pass.",
    ),
    Mistake(
        "add-names-letter-by-letter",
        "add names letter by letter",
        {'names.append(peon["name"])': 'names += peon["name"]'},
        "`+=` puts a string into a list one letter at a time. `.append(...)` adds it whole.",
        "Try both on an empty list in a cell.",
    ),
]
