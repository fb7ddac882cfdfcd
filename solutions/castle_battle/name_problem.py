from questbook.course.exercise import Mistake


def name_problem(name: str, taken: list[str]) -> str:
    if name == "":
        return "empty"
    elif len(name) > 12:
        return "too long"
    elif name.lower() in taken:
        return "taken"
    else:
        return "fine"


def name_problem_taken_first(name: str, taken: list[str]) -> str:
    if any(name.casefold() == each for each in taken):
        return "taken"
    if not name:
        return "empty"
    return "too long" if name[12:] else "fine"


OTHER_ANSWERS = [name_problem_taken_first]

MISTAKES = [
    Mistake(
        "refuse-exactly-12-characters",
        "refuse exactly 12 characters",
        {"> 12": ">= 12"},
        "A name of exactly 12 characters is allowed. Only more than 12 is too long.",
        "Ask for the longest allowed name, and test that one.",
    ),
    Mistake(
        "let-capitals-slip-past",
        "let capitals slip past",
        {"name.lower()": "name"},
        '`"GUS"` is not `"gus"` to Python. Put the name in small letters with `.lower()` before you look.',
        'Run `"Gus" in ["gus"]`.',
    ),
    Mistake(
        "never-find-a-taken-name",
        "never find a taken name",
        {"name.lower()": "name.lower"},
        'No name ever comes out as `"taken"`. Ask `name.lower() in taken`, with the round brackets '
        "and with `in`.",
        'Run `"Gus".lower` and `"Gus".lower()`.',
    ),
]
