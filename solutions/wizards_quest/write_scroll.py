import json
from pathlib import Path

from games.wizards_quest.state import SaveData
from questbook.course.exercise import Mistake


def write_scroll(path: str, save: SaveData) -> None:
    with open(path, "w", encoding="utf-8") as file:
        json.dump(save, file, indent=2)


def write_scroll_by_pathlib(path: str, save: SaveData) -> None:
    Path(path).write_text(json.dumps(save))


OTHER_ANSWERS = [write_scroll_by_pathlib]

MISTAKES = [
    Mistake(
        "add-to-the-old-file",
        "add to the old file",
        {'"w"': '"a"'},
        '`"a"` adds to the end of the old scroll, and two scrolls in one file are not JSON. Use `"w"`.',
        "Open the file after two writes.",
    ),
    Mistake(
        "write-python-s-own-text",
        "write Python's own text",
        {"json.dump(save, file, indent=2)": "file.write(str(save))"},
        "`str` writes single quotes, which JSON does not allow. Use `json.dump`.",
        "Print `str(save)` above `json.dumps(save)`.",
    ),
    Mistake(
        "open-the-file-only-to-read",
        "open the file only to read",
        {'"w", ': ""},
        'Without `"w"`, a file is opened only for reading.',
        "Reading is the default because it cannot do harm.",
    ),
    Mistake(
        "dump-the-file-into-the-save",
        "dump the file into the save",
        {"dump(save, file": "dump(file, save"},
        "`json.dump` takes the data first, and the open file second.",
        "Read it aloud as: dump this, into that.",
    ),
    Mistake(
        "never-write-to-the-path",
        "never write to the path",
        {
            'with open(path, "w", encoding="utf-8") as file:': "if True:",
            "json.dump(save, file, indent=2)": "json.dumps(save)",
        },
        "The old scroll is untouched. Write to the file at `path`, which has no quotes round it.",
        "Look in the file list for a stray file called `path`.",
    ),
]

STILL_RIGHT = ["json.dump(save, file, indent=3)", "json.dump(save, file, indent=1)"]
