"""Joins several answers, each of which stands alone, into one module where each behaves as it did."""

from collections.abc import Collection, Mapping

from questbook.checking.scopes import renamed
from questbook.checking.statements import Statement, bound_names, free_names, join, statements


def merged(answers: Mapping[str, str], rules: Collection[str]) -> str:
    """Where one answer uses another by name, it gets that one. `rules` names all the chapter's exercises."""
    # A helper must not take a name that another answer leaves to Python, or to the other rules.
    reserved = set(rules).union(*map(free_names, answers.values()))
    parts: list[Statement] = []
    for name in _needed_first(answers):
        own = statements(answers[name])
        clashes = {}
        for helper in bound_names(answers[name]) - {name, "*"}:
            earlier = _making(helper, parts)
            if helper in reserved or (earlier and earlier != _making(helper, own)):
                clashes[helper] = f"{helper}_for_{name}"
        known = {part.source for part in parts}
        for part in own:
            part = _with_names(part, clashes)
            if part.source not in known:
                parts.append(part)
    imports = [part for part in parts if part.is_import]
    return join(imports + [part for part in parts if not part.is_import])


def _needed_first(answers: Mapping[str, str]) -> list[str]:
    """A class has to stand below its parent, and a value below what it is worked out from."""
    order: list[str] = []

    def add(name: str, on_the_way: set[str]) -> None:
        for part in statements(answers[name]):
            for needed in sorted(part.reads_now & free_names(answers[name]) & answers.keys() - on_the_way):
                add(needed, on_the_way | {needed})
        if name not in order:
            order.append(name)

    for name in answers:
        add(name, {name})
    return order


def _making(name: str, parts: Collection[Statement], seen: frozenset[str] = frozenset()) -> set[str]:
    """The source of everything that decides what `name` means."""
    own = [part for part in parts if name in part.binds | part.changes]
    sources = {part.source for part in own}
    seen |= {name}
    for used in {each for part in own for each in part.reads} - seen:
        sources |= _making(used, parts, seen)
    return sources


def _with_names(part: Statement, names: Mapping[str, str]) -> Statement:
    if names.keys().isdisjoint(part.binds | part.reads):
        return part
    return statements(renamed(part.node, names))[0]
