"""Recognises whose work a file is from the name that Canvas, Moodle or Blackboard gave it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

CANVAS = re.compile(r"(?P<name>[^\W_]+)_(?P<late>LATE_)?(?P<id>\d+)_(\d+_.+|text\.html|link\.html)")
CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?anon_(?P<id>[^\W_]+)_.+")
MOODLE = re.compile(r"(?P<prefix>(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext))(_.*)?")
BLACKBOARD = re.compile(r"(?P<head>.+_.+)_attempt_(?P<when>\d{4}(?:-\d\d){5})(?P<file>_.+|\.txt)")
ENDINGS = re.compile(r"(\.(ipynb|json|py|zip|txt|pdf|html?|docx?|rar|7z|tar|gz))+$", re.IGNORECASE)


@dataclass(frozen=True)
class Owner:
    """`id` is the system's own, where it gives one. `prefix` is what Moodle wants on a feedback file."""

    name: str
    system: str = ""
    id: str = ""
    late: bool = False
    handed_in: datetime | None = None
    prefix: str = ""
    is_receipt: bool = False


def owners(names: list[str], folders: set[str]) -> dict[str, Owner]:
    """Whose each entry at the top of a download is."""
    assignment = _assignment({match["head"] for match in map(BLACKBOARD.fullmatch, names) if match})
    found = {name: _owner(name, name in folders, assignment) for name in names}
    # Files such as ann_01_2_peons.ipynb and bo_01_2_peons.ipynb only look like Canvas's: 01 is nobody's id.
    named = {(each.id, each.name) for each in found.values() if each.system == "canvas"}
    ids = {canvas_id for canvas_id, _ in named}
    if len(named) > len(ids):
        return {name: Owner(each.name) if each.system == "canvas" else each for name, each in found.items()}
    return found


def _owner(entry: str, is_folder: bool, assignment: str) -> Owner:
    if match := MOODLE.fullmatch(entry):
        return Owner(match["name"], "moodle", match["id"], prefix=match["prefix"])
    if is_folder:
        return Owner(entry)
    if match := BLACKBOARD.fullmatch(entry):
        with suppress(ValueError):
            when = datetime.strptime(match["when"], "%Y-%m-%d-%H-%M-%S")
            user = match["head"].removeprefix(assignment)
            return Owner(user, "blackboard", user, handed_in=when, is_receipt=match["file"] == ".txt")
    if match := CANVAS_ANONYMOUS.fullmatch(entry):
        return Owner(f"anon_{match['id']}", late=bool(match["late"]))
    match = CANVAS.fullmatch(entry)
    if match and match["name"] == match["name"].lower():
        return Owner(match["name"], "canvas", match["id"], late=bool(match["late"]))
    return Owner(ENDINGS.sub("", entry) or entry)


def _assignment(heads: set[str]) -> str:
    """Both the assignment and a user name may hold underscores. The assignment is what all files share."""
    all_but_the_last_word = [head.split("_")[:-1] for head in heads]
    shared = ""
    for words in zip(*all_but_the_last_word, strict=False):
        if len(set(words)) > 1:
            break
        shared += f"{words[0]}_"
    return shared
