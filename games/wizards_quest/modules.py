"""Sorts the learner's rules into three modules of their own, and checks the result."""

import ast
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from games.wizards_quest.content import MODULES
from questbook import cards, course
from questbook.checking.imports import EARLIER_ANSWERS
from questbook.checking.statements import Statement, free_names, statements
from questbook.checking.verdict import try_answer
from questbook.checking.versions import BestAnswers, Version
from questbook.core.errors import QuestbookError
from questbook.core.files import unused_path
from questbook.hand_ins.documents import Document
from questbook.hand_ins.saved_cells import SavedCells
from questbook.keeping import record
from questbook.keeping.exporting import as_module

# The learner's plan places a dozen rules. Each of the rest goes wherever its companion goes.
COMPANIONS = {
    "SPELLBOOK": ["MY_SPELL"],
    "MONSTERS": ["MY_MONSTER", "draw_my_monster"],
    "pack_save": ["unpack_save"],
    "read_scroll": ["write_scroll"],
    "spell_damage": ["damage_taken", "strongest_attack"],
    "spell_menu": ["take_item"],
    "dragon_tactic": ["golem_tactic", "troll_tactic"],
    "battle_loop": ["next_turn"],
    "take_step": ["is_yes", "parse_command", "complete_word"],
    "reaches_monster": ["next_mode"],
}


def _homes(chapter: course.Chapter) -> dict[str, str]:
    """The module of each rule that the learner has passed, in the order of the lessons."""
    rules = record.learner_rules(chapter.name)
    homes = {
        name: module
        for module, leaders in rules.MODULE_PLAN.items()
        for leader in leaders
        for name in [leader, *COMPANIONS.get(leader, [])]
    }
    return {name: homes[name] for name in chapter.exercises if name in homes and name in rules.yours}


def _nothing_to_sort() -> cards.Card:
    return cards.framed(
        cards.GREY, "Nothing to sort yet", cards.line("Pass some of this chapter's checks first.")
    )


def write(again: bool) -> cards.Card:
    chapter = course.chapter("wizards_quest")
    progress = record.load()
    homes = _homes(chapter)
    if not homes:
        return _nothing_to_sort()
    body = cards.NOTHING
    for module in MODULES:
        path = Path(f"{module}.py")
        if path.exists() and not again:
            body += cards.line(f"`{path}` is there already, so it is left as it is.")
            continue
        answers = {name: str(progress.of(name).passed) for name in homes if homes[name] == module}
        try:
            kept = ""
            if path.exists():
                old = path.rename(unused_path(path, "old"))
                kept = f" The old one is now `{old}`."
            path.write_text(as_module(chapter, answers), encoding="utf-8")
        except OSError as error:
            raise QuestbookError(
                f"Could not write {path} ({error.strerror}). Is the folder read-only?"
            ) from None
        body += cards.line(f"`{path}` holds {len(answers)} of your rules.{kept}")
    return cards.framed(cards.GREEN, "Your modules are beside this notebook", body)


def _read(module: str) -> str:
    try:
        source = Path(f"{module}.py").read_text(encoding="utf-8-sig")
        free_names(source)
    except FileNotFoundError:
        raise QuestbookError(f"There is no `{module}.py` yet. Run `wizards_quest.write_modules()`.") from None
    except SyntaxError as error:
        raise QuestbookError(
            f"Python cannot read line {error.lineno} of `{module}.py`: {error.msg}."
        ) from None
    except (OSError, ValueError) as error:
        raise QuestbookError(f"Could not read `{module}.py` as UTF-8 text ({error}).") from None
    return source


def _import_faults(module: str, source: str, homes: dict[str, str]) -> Iterator[str]:
    for name in sorted(free_names(source) & {*homes}):
        if homes[name] != module:
            yield f"`{module}.py` uses `{name}`. Add `from {homes[name]} import {name}` at its top."
    for statement in statements(source):
        node = statement.node
        if not isinstance(node, ast.ImportFrom | ast.Import):
            continue
        name = node.names[0].name
        origin = getattr(node, "module", None)
        if origin is None and name in MODULES:
            yield f"In `{module}.py`, name what you need, as in `from {name} import ...`."
        elif name in homes and origin in (EARLIER_ANSWERS, *MODULES) and origin != homes[name]:
            yield f"`{module}.py` fetches `{name}` from `{origin}`, but yours is in `{homes[name]}.py`."
        elif origin in MODULES and module == "data":
            yield (
                f"`data.py` imports from `{origin}`. Keep it at the bottom, importing neither of the others."
            )


def _defines(statement: Statement, name: str) -> bool:
    return name in statement.binds and not isinstance(statement.node, ast.ImportFrom)


def inspect() -> cards.Card:
    chapter = course.chapter("wizards_quest")
    homes = _homes(chapter)
    if not homes:
        return _nothing_to_sort()
    try:
        sources = {module: _read(module) for module in MODULES}
    except QuestbookError as error:
        return cards.framed(cards.AMBER, "Not yet: your modules", cards.line(str(error)))
    faults = [fault for module in MODULES for fault in _import_faults(module, sources[module], homes)]
    files = {
        name: SavedCells(Document(f"{name}.py", [code], []), sources.get) for name, code in sources.items()
    }

    def versions_of(name: str) -> Iterator[Version]:
        if name in homes:
            yield from files[homes[name]].versions(chapter, name)

    best = BestAnswers(
        chapter, versions_of, partial(try_answer, chapter, stand_ins=record.stand_ins(chapter))
    )
    answers = {}
    for name, home in homes.items():
        holders = [
            each for each in MODULES if any(_defines(part, name) for part in statements(sources[each]))
        ]
        if holders != [home]:
            faults.append(f"`{name}` should be defined in `{home}.py`, and in neither of the others.")
            continue
        attempt = best.of(name)
        if attempt is None:
            faults.append(f"`{name}` in `{home}.py` has no answer in it.")
        elif attempt.verdict.failure:
            faults.append(f"`{name}` in `{home}.py`: {attempt.verdict.failure.sentence}")
        else:
            answers[name] = attempt.version.code
    if faults:
        return cards.framed(cards.AMBER, "Not yet: your modules", sum(map(cards.line, faults), cards.NOTHING))
    for name, code in answers.items():
        record.keep(name, code, passed=True)
    note = cards.line(f"All {len(answers)} rules pass, and the game now plays by the code in these files.")
    return cards.framed(cards.GREEN, "Passed: your modules", note)
