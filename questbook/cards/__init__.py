"""The coloured notes under a cell. Each has an HTML form and a plain text one."""

import re
from base64 import b64encode
from dataclasses import dataclass
from difflib import SequenceMatcher
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from questbook.checking.verdict import Failure

GREEN, AMBER, RED, BLUE, GREY = "#2e9e5b", "#e08a1e", "#d1495b", "#3f87d6", "#8a8f98"
CODE = "font-family:var(--jp-code-font-family,monospace);font-size:13px;"
BLOCK = f"{CODE}margin:4px 0;padding:6px 8px;white-space:pre-wrap;background:#8882;border-radius:4px;"
MARK = "color:inherit;border-radius:2px;background:"
TOKEN = re.compile(r"\w+|.", re.DOTALL)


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


def shares_bar(counts: dict[str, int]) -> Card:
    """One bar, shared among some colours in proportion to their counts."""
    parts = "".join(f'<div style="flex:{count};background:{color}"></div>' for color, count in counts.items())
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


def _side_by_side(failure: "Failure") -> Card:
    rows = {f"Yours {failure.label}": (failure.actual, escape(failure.actual))}
    pointer = ""
    if failure.expected:
        wanted, got, first = _marked(failure.expected, failure.actual)
        rows = {f"The rule {failure.label}": (failure.expected, wanted)}
        rows[f"Yours {failure.label}"] = (failure.actual, got)
        pointer = "" if "\n" in failure.actual else f"\n{' ' * (max(map(len, rows)) + 2 + first)}^"
    html = "".join(
        f'<span style="opacity:.75">{escape(label)}</span><div style="{BLOCK}">{marked}</div>'
        for label, (_, marked) in rows.items()
    )
    text = "\n".join(f"{label + ':':<{max(map(len, rows)) + 1}} {each[0]}" for label, each in rows.items())
    grid = "display:grid;grid-template-columns:max-content 1fr;gap:0 10px;align-items:baseline"
    return Card(f'<div style="{grid}">{html}</div>', text + pointer)


def _marked(expected: str, actual: str) -> tuple[str, str, int]:
    """Both texts as HTML with their differences marked, and where `actual` first differs."""
    old, new = TOKEN.findall(expected), TOKEN.findall(actual)
    wanted = got = ""
    changes = []
    for change, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new, False).get_opcodes():
        before, after = escape("".join(old[old_from:old_to])), escape("".join(new[new_from:new_to]))
        if change != "equal":
            before = before and f'<mark style="{MARK}{GREEN}66">{before}</mark>'
            after = after and f'<mark style="{MARK}#e5484d66">{after}</mark>'
            changes.append(len("".join(new[:new_from])))
        wanted, got = wanted + before, got + after
    return wanted, got, min(changes, default=0)
