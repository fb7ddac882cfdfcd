"""Reads a class list, and matches it to the work that came in."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from questbook.core.errors import QuestbookError
from questbook.grading.systems import Owner
from questbook.grading.text import read_table, simplified

HEADINGS = {
    "name": ("student", "name", "fullname", "studentname"),
    "first": ("firstname", "givenname", "forename", "first"),
    "last": ("lastname", "surname", "familyname", "last"),
    "id": ("id", "studentid", "userid", "identifier", "idnumber"),
    "login": ("sisloginid", "username", "login", "user", "email", "emailaddress"),
    "sis_id": ("sisuserid",),
    "section": ("section",),
}
# A Canvas gradebook has a row of points, and one for the teacher's Student View.
NOT_STUDENTS = ("pointspossible", "studenttest", "total")


@dataclass(frozen=True)
class Enrolled:
    name: str
    id: str = ""
    login: str = ""
    sis_id: str = ""
    section: str = ""

    def spellings(self) -> set[str]:
        """The ways that a file or folder might be named after this student."""
        words = [*map(simplified, re.split(r"[\s,]+", self.name))]
        rotations = {"".join(words[cut:] + words[:cut]) for cut in range(len(words))}
        others = (self.id, self.sis_id, self.login, self.login.partition("@")[0])
        return (rotations | {*map(simplified, others), self.name.casefold()}) - {""}


def roster_table(path: Path) -> tuple[list[str], list[tuple[int, list[str]]]]:
    naming = {heading for part in ("name", "last", "login") for heading in HEADINGS[part]}
    return read_table(
        path,
        lambda rows: not naming.isdisjoint(map(simplified, rows[0])),
        "a Student, Name, Last name or Username column",
    )


def read_roster(path: Path) -> list[Enrolled]:
    header, rows = roster_table(path)
    headings = [*map(simplified, header)]
    columns = {}
    for part, known in HEADINGS.items():
        present = [heading for heading in known if heading in headings]
        if present:
            columns[part] = headings.index(present[0])
    roster = []
    for _, row in rows:
        fields = {part: row[index] for part, index in columns.items()}
        first_and_last = f"{fields.pop('first', '')} {fields.pop('last', '')}".strip()
        written = fields.pop("name", "") or first_and_last or fields.get("login", "")
        name = " ".join(written.split())
        if name and simplified(name) not in NOT_STUDENTS:
            roster.append(Enrolled(name, **fields))
    if not roster:
        raise QuestbookError(f"{path} lists no students.")
    return list(dict.fromkeys(roster))


def match(roster: list[Enrolled], owners: Mapping[str, Owner]) -> dict[str, Enrolled]:
    """Each student's line in the roster. A name that fits two lines is matched to neither."""
    by_id = defaultdict(list)
    by_spelling = defaultdict(list)
    for enrolled in roster:
        by_id[enrolled.id].append(enrolled)
        for spelling in enrolled.spellings():
            by_spelling[spelling].append(enrolled)
    matched = {}
    for student, owner in owners.items():
        fits = by_spelling[owner.name.casefold()] or by_spelling[simplified(owner.name)]
        # Moodle's participant numbers belong to one assignment, so they never match a roster's ids.
        if owner.system == "canvas" and by_id[owner.id]:
            fits = by_id[owner.id]
        if len(fits) == 1:
            matched[student] = fits[0]
    return matched
