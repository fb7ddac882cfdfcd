"""Moodle's grading worksheet, which lists the class, says who was late, and takes the marks back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from questbook.core.errors import QuestbookError
from questbook.grading.text import NUMBER, number, read_table

PARTICIPANT = re.compile(r"\D+?(\d+)")
LATE_IN_ENGLISH = re.compile(r" - (\d+ \w+ )+late( -|$)")


@dataclass
class Worksheet:
    """Its headings are translated, so columns are found by content. `rows` is by participant number."""

    header: list[str]
    rows: dict[str, list[str]]
    maximum_column: int

    @classmethod
    def read(cls, path: Path) -> "Worksheet":
        def is_header(rows: list[list[str]]) -> bool:
            return len(rows) == 2 and len(rows[0]) > 3 and bool(PARTICIPANT.fullmatch(rows[1][0]))

        header, numbered = read_table(
            path, is_header, 'rows that start like "Participant 123" under it, as Moodle writes'
        )
        if not header[0]:
            raise QuestbookError(f"{path} has a row between its header and its students. Delete that row.")
        rows = {}
        for _, row in numbered:
            if match := PARTICIPANT.fullmatch(row[0]):
                rows[match[1]] = row
        # The maximum grade is the same number on every row, and the grade stands just before it.
        constant = [
            column
            for column in range(2, len(header))
            if all(NUMBER.fullmatch(row[column]) for row in rows.values())
            and len({number(row[column], str(path)) for row in rows.values()}) == 1
        ]
        if not constant:
            raise QuestbookError(
                f"{path} has no column with the same maximum grade on every row. "
                "Set the assignment's grade type to Point, and download it again."
            )
        return cls(header, rows, constant[-1])

    def name_of(self, participant: str) -> str:
        """With anonymous marking there is no column of names, and the status comes second."""
        row = self.rows[participant]
        return row[1] if self.maximum_column > 3 and row[1] else row[0]

    def is_late(self, participant: str) -> bool:
        return any(map(LATE_IN_ENGLISH.search, self.rows.get(participant, [])[: self.maximum_column]))

    def filled(self, shares: Mapping[str, float]) -> list[list[str]]:
        """With each participant's share of the marks scaled to the worksheet's maximum."""
        rows = {participant: row[:] for participant, row in self.rows.items()}
        for participant in rows.keys() & shares.keys():
            maximum = rows[participant][self.maximum_column]
            scaled = f"{min(1, shares[participant]) * number(maximum, 'the worksheet'):.2f}"
            if "," in maximum:
                scaled = scaled.replace(".", ",")
            rows[participant][self.maximum_column - 1] = scaled
        return [self.header, *rows.values()]
