"""Fills in the HTML templates. Everything put into one is escaped."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from questbook import cards
from questbook.core.tokens import without_comments


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("questbook"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["mark"] = lambda mark: "none" if mark is None else f"{round(mark, 2):g}"
    environment.filters["prose"] = lambda text: Markup(cards.prose(text))
    environment.filters["failure"] = lambda failure: Markup(cards.failure_details(failure).html)
    environment.filters["uncommented"] = without_comments
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)
