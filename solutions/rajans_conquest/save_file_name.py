import re

from questbook.course.exercise import Mistake


def save_file_name(name: str) -> str:
    safe = ""
    for letter in name.lower():
        if letter in "abcdefghijklmnopqrstuvwxyz0123456789":
            safe += letter
        else:
            safe += "_"
    return f"ruler-{safe}.json"


def save_file_name_by_pattern(name: str) -> str:
    return "ruler-" + re.sub("[^a-z0-9]", "_", name.lower()) + ".json"


OTHER_ANSWERS = [save_file_name_by_pattern]

MISTAKES = [
    Mistake(
        "drop-the-unsafe-characters",
        "drop the unsafe characters",
        {'safe += "_"': 'safe += ""'},
        "An unsafe character should become `_`, and not vanish.",
        "Ask what the file of a name written in Greek would be called.",
    ),
    Mistake(
        "forget-the-capitals",
        "forget the capitals",
        {"name.lower()": "name"},
        "Capitals are turning into `_`. Put the name in small letters first.",
        'Run `"R" in "abcr"`.',
    ),
    Mistake(
        "trust-isalnum",
        "trust isalnum",
        {'letter in "abcdefghijklmnopqrstuvwxyz0123456789"': "letter.isalnum()"},
        "Letters such as `é` get through. List the safe characters yourself, and test with `in`.",
        'Run `"é".isalnum()`.',
    ),
]

# The list of safe characters has an x already.
STILL_RIGHT = ["if letter in 'abcdefghijklmnopqrstuvwxyz0123456789x':"]
