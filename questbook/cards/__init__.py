"""The coloured notes under a cell. Each has an HTML form and a plain text one."""

import re
from base64 import b64encode
from dataclasses import dataclass
from difflib import SequenceMatcher
from html import escape
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from questbook.checking.failure import Failure

GREEN = "#2e9e5b"
AMBER = "#e08a1e"
RED = "#d1495b"
BLUE = "#3f87d6"
GREY = "#8a8f98"
CODE = "font-family:var(--jp-code-font-family,monospace);font-size:13px;"
BLOCK = f"{CODE}margin:4px 0;padding:6px 8px;white-space:pre-wrap;background:#8882;border-radius:4px;"
MARK = "color:inherit;border-radius:2px;background:"
WORD_OR_SIGN = re.compile(r"\w+|.", re.DOTALL)


@dataclass(frozen=True)
class Card:
    html: str
    text: str

    def __add__(self, other: "Card") -> "Card":
        return Card(self.html + other.html, "\n".join(filter(None, [self.text, other.text])))

    def show(self) -> None:
        from IPython.core.getipython import get_ipython
        from IPython.display import display

        if get_ipython():
            display({"text/html": self.html, "text/plain": self.text}, raw=True)
        else:
            print(self.text)


NOTHING = Card("", "")


def prose(text: str) -> str:
    """Text as HTML, with `backticks` as code and nothing else as markup."""
    style = (
        f"{CODE}background:#8882;padding:0 3px;border-radius:3px;white-space:pre-wrap;display:inline-block"
    )
    return re.sub(r"`([^`]+)`", rf'<code style="{style}">\1</code>', escape(text))


def line(text: str, *, faint: bool = False) -> Card:
    return Card(f'<div style="margin:3px 0;opacity:{0.75 if faint else 1}">{prose(text)}</div>', text)


def code(source: str) -> Card:
    source = source.rstrip()
    indented = "\n".join(f"    {each}".rstrip() for each in source.split("\n"))
    return Card(f'<div style="{BLOCK}">{escape(source)}</div>', indented)


def picture(png: bytes, description: str, style: str = "width:100%") -> Card:
    address = f"data:image/png;base64,{b64encode(png).decode()}"
    return Card(f'<img style="{style}" alt="{escape(description)}" src="{address}">', "")


def shares_bar(counts: list[tuple[str, int]]) -> Card:
    """One bar, shared among some colours in proportion to their counts."""
    parts = "".join(f'<div style="flex:{count};background:{color}"></div>' for color, count in counts)
    return Card(f'<div style="display:flex;height:16px;margin:6px 0">{parts}</div>', "")


def framed(color: str, heading: str, body: Card = NOTHING) -> Card:
    style = (
        f"border-left:5px solid {color};background:{color}1c;padding:8px 12px;margin:4px 0;border-radius:4px;"
        "max-width:776px;font:14px/1.45 var(--jp-content-font-family,sans-serif);overflow-wrap:anywhere"
    )
    inside = Card(f"<b>{prose(heading)}</b>", heading) + body
    return Card(
        f'<div class="questbook-card mathjax_ignore tex2jax_ignore" style="{style}">{inside.html}</div>',
        inside.text,
    )


def warning(text: str) -> Card:
    return framed(AMBER, "Take care", line(text))


def failure_details(failure: "Failure") -> Card:
    card = line(failure.sentence)
    if failure.call:
        card += line(f"The case ({failure.title}):" if failure.title else "The case:", faint=True)
        card += code(failure.call)
    if failure.error:
        card += line("It stopped at this line of yours:" if failure.line else "It stopped:", faint=True)
        card += code(f"{failure.line}\n\n{failure.error}".strip())
    if failure.actual:
        card += _side_by_side(failure)
    return card


class Row(NamedTuple):
    label: str
    text: str
    html: str


def _side_by_side(failure: "Failure") -> Card:
    yours = f"Yours {failure.label}"
    if not failure.expected:
        return _table([Row(yours, failure.actual, escape(failure.actual))])
    expected_html, actual_html, first_change = _marked(failure.expected, failure.actual)
    rule = f"The rule {failure.label}"
    table = _table([Row(rule, failure.expected, expected_html), Row(yours, failure.actual, actual_html)])
    if "\n" in failure.actual:
        return table
    column = len(f"{rule}: ") + first_change
    return table + Card("", " " * column + "^")


def _table(rows: list[Row]) -> Card:
    width = max(len(row.label) for row in rows) + 1
    html = ""
    lines = []
    for row in rows:
        html += f'<span style="opacity:.75">{escape(row.label)}</span><div style="{BLOCK}">{row.html}</div>'
        label = f"{row.label}:".ljust(width)
        lines.append(f"{label} {row.text}")
    grid = "display:grid;grid-template-columns:max-content 1fr;gap:0 10px;align-items:baseline"
    return Card(f'<div style="{grid}">{html}</div>', "\n".join(lines))


def _marked(expected: str, actual: str) -> tuple[str, str, int]:
    """Both texts as HTML with their differences marked, and where `actual` first differs."""
    old = WORD_OR_SIGN.findall(expected)
    new = WORD_OR_SIGN.findall(actual)
    expected_html = ""
    actual_html = ""
    changes = []
    for change, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new, False).get_opcodes():
        before = escape("".join(old[old_from:old_to]))
        after = escape("".join(new[new_from:new_to]))
        if change != "equal":
            before = _highlighted(before, GREEN)
            after = _highlighted(after, "#e5484d")
            changes.append(len("".join(new[:new_from])))
        expected_html += before
        actual_html += after
    return expected_html, actual_html, min(changes, default=0)


def _highlighted(html: str, color: str) -> str:
    return f'<mark style="{MARK}{color}66">{html}</mark>' if html else ""
