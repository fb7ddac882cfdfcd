"""`from questbook.my_rules import judge` brings a rule from an earlier lesson into this one.

It is the learner's own if theirs has passed, and the built-in one until then.
"""

from typing import Any

from questbook import course
from questbook.core.errors import MissingRule
from questbook.keeping.record import learner_rules


def __getattr__(name: str) -> Any:
    chapter = None if name.startswith("__") else course.chapter_of(name)
    if chapter is None:
        raise AttributeError(name)
    rules = learner_rules(chapter.name)
    if rules.has(name):
        return getattr(rules, name)

    def unwritten(*args: object, **keywords: object) -> None:
        raise MissingRule(name)

    return unwritten
