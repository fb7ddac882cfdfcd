"""Text and tables as people really save them, and as spreadsheets can safely open them."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from io import StringIO
from pathlib import Path

from questbook.core.errors import QuestbookError
from questbook.core.files import decode, write_atomically

SEPARATORS = ",;\t|"
NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)")
MOST_TABLE_BYTES = 50_000_000
MOST_TITLE_ROWS = 30


def simplified(text: str) -> str:
    """Letters and digits alone, in lower case, for matching a heading or a name however it was typed."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def read_table(
    path: Path, is_header: Callable[[list[list[str]]], bool], wanted: str
) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The header, and each later row with its line number. Empty rows and titles are passed over.

    `is_header` is given a row and the one after it. `wanted` describes the header, for when there is none.
    """
    if not path.is_file():
        raise QuestbookError(f"There is no file at {path}.")
    if path.stat().st_size > MOST_TABLE_BYTES:
        raise QuestbookError(f"{path} is over the limit of {MOST_TABLE_BYTES // 10**6} MB.")
    content = path.read_bytes()
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf")):
        raise QuestbookError(f"{path} is a workbook. In the spreadsheet, choose Save As, then CSV.")
    text = decode(content)
    readings = []
    for separator in SEPARATORS:
        try:
            rows = _rows(text, separator)
        except csv.Error as error:
            raise QuestbookError(f"{path} cannot be read as a table: {error}.") from None
        for start in range(min(len(rows), MOST_TITLE_ROWS)):
            if is_header([row for _, row in rows[start : start + 2]]):
                readings.append(rows[start:])
                break
    if not readings:
        raise QuestbookError(f"{path} has no header row with {wanted}.")
    # The right separator is the one that gives the header the most columns.
    (_, header), *rows = max(readings, key=lambda reading: len(reading[0][1]))
    return header, [(line, row + [""] * (len(header) - len(row))) for line, row in rows if row != header]


def _rows(text: str, separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    rows = [(reader.line_num, [_unguarded(cell.strip()) for cell in row]) for row in reader]
    return [(line, row) for line, row in rows if any(row)]


def number(cell: str, where: str) -> float:
    """A mark with a decimal point or comma. Marks are small, so a comma never separates thousands."""
    if not NUMBER.fullmatch(cell):
        raise QuestbookError(f"{where}: {cell[:40]!r} is not a number. Write it like 2 or 1.5.")
    return float(cell.replace(",", "."))


def mark_text(mark: float | None) -> str:
    # The `z` writes a negative zero as 0.
    return "" if mark is None else f"{round(mark, 2):zg}"


def table_bytes(rows: Iterable[Sequence[str]], *, quoted: bool = False) -> bytes:
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if quoted else csv.QUOTE_MINIMAL)
    writer.writerows([_guarded(cell) for cell in row] for row in rows)
    # Excel needs a byte order mark to read accents. Other programs are happier without one.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig", errors="replace")


def write_table(path: Path, rows: Iterable[Sequence[str]], *, quoted: bool = False) -> None:
    write_atomically(path, table_bytes(rows, quoted=quoted))


def _is_formula(cell: str) -> bool:
    return cell.lstrip().startswith(("=", "+", "-", "@")) and cell != "-" and not NUMBER.fullmatch(cell)


def _guarded(cell: str) -> str:
    return f"'{cell}" if _is_formula(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _is_formula(cell[1:]) else cell
