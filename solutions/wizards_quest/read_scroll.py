import json
from pathlib import Path

from questbook.course.exercise import Mistake


def read_scroll(path: str) -> object:
    with open(path, encoding="utf-8-sig") as file:
        return json.load(file)


def read_scroll_by_pathlib(path: str) -> object:
    return json.loads(Path(path).read_bytes())


OTHER_ANSWERS = [read_scroll_by_pathlib]

MISTAKES = [
    Mistake(
        "return-the-text",
        "return the text",
        {"json.load(file)": "file.read()"},
        "This is the file's text, which only looks like a dictionary. `json.load(file)` makes a real one.",
        'Try `["robe"]` on the result.',
    ),
    Mistake(
        "trip-on-notepad-s-mark",
        "trip on Notepad's mark",
        {"utf-8-sig": "utf-8"},
        'One of these files starts with an invisible mark. `encoding="utf-8-sig"` skips it.',
        "Files that people have edited are seldom as clean as the ones that we write.",
    ),
    Mistake(
        "open-the-file-to-write",
        "open the file to write",
        {"open(path, ": 'open(path, "w", '},
        '`"w"` wipes the file before you can read it. Leave it out.',
        "Try it on the diary, and then look at what is left in the file.",
    ),
]
