"""The card that says why a game stopped: in which rule, at which call, and whose fault that is."""

import inspect
import linecache
import reprlib
from collections.abc import Collection
from traceback import walk_tb
from types import FrameType

from questbook import cards
from questbook.checking.explain import explain
from questbook.checking.guard import YOURS, Stopped
from questbook.checking.live.ownership import is_learners
from questbook.checking.loops import WentInCircles
from questbook.checking.rules import BUILT_IN, Rules
from questbook.checking.verdict import try_answer
from questbook.checking.watchdog import Overran
from questbook.course import Chapter
from questbook.keeping import record

HEADING = "The game stopped."
MOST_CALL = 300
Place = tuple[FrameType, int]


def stopped_card(error: BaseException, chapter: Chapter, rules: Rules, drafts: Collection[str]) -> cards.Card:
    places = list(walk_tb(error.__traceback__))
    # A rule becomes an attribute when it is first asked for.
    used = [name for name in vars(rules) if name in drafts]
    own = _learners_places(error, places)
    if own:
        body = _in_their_code(error, own, drafts, used)
    elif used:
        body = _where_in_ours(error, places) + _suspicion(chapter, rules, _nearest_first(used, places))
    else:
        ours = cards.line("This is a fault in Questbook, and not in your code. Run this cell again.")
        body = ours + _where_in_ours(error, places)
    return cards.framed(cards.AMBER, HEADING, body)


def _learners_places(error: BaseException, places: list[Place]) -> list[Place]:
    """The calls of their code that the error came out of. None if they had called back into the game."""
    if isinstance(error, WentInCircles | Overran):
        return []
    own: list[Place] = []
    for frame, number in places:
        if is_learners(frame.f_code.co_filename):
            own.append((frame, number))
        elif frame.f_globals.get("__name__", "").startswith("games.") and not isinstance(error, Stopped):
            own = []
    return own


def _in_their_code(
    error: BaseException, own: list[Place], drafts: Collection[str], used: list[str]
) -> cards.Card:
    # A draft that calls a rule which has passed is the likelier of the two to be at fault.
    in_drafts = [place for place in own if _rule_of(place[0]) in drafts]
    last, number = (in_drafts or own)[-1]
    filename = last.f_code.co_filename
    first = next(frame for frame, _ in own if frame.f_code.co_filename == filename)
    name = _rule_of(first)
    problem = explain(error)
    line = linecache.getline(filename, number).strip()[:MOST_CALL]
    whose = "your unfinished" if name in drafts else "your"
    card = cards.line(f"It stopped in {whose} `{name}`. {problem.sentence}")
    card += cards.code(f"The call: {_call(first)}\nThe line: {line}\n{problem.headline}")
    if in_drafts:
        advice = "Mend it, check it, and run this cell again."
    elif used:
        advice = f"The cause may lie in what your unfinished {_listed(used)} gave the game."
    else:
        advice = "Try that call in a cell. If your code is right for it, the fault is Questbook's."
    return card + cards.line(advice)


def _where_in_ours(error: BaseException, places: list[Place]) -> cards.Card:
    if isinstance(error, Overran):
        return cards.line("It was given too big a job. Look for a number that is far too large.")
    built_in = [frame for frame, _ in places if frame.f_code.co_filename.startswith(BUILT_IN)]
    if not built_in:
        return cards.code(explain(error).headline)
    frame = built_in[-1]
    if isinstance(error, WentInCircles):
        return cards.line(f"The built-in `{_rule_of(frame)}` went round in circles, in `{_call(frame)}`.")
    return cards.code(f"In the built-in {_call(frame)}\n{explain(error).headline}")


def _suspicion(chapter: Chapter, rules: Rules, names: list[str]) -> cards.Card:
    """Our code gave way, so no rule is blamed outright. The check shows what one of them gets wrong."""
    card = cards.line(f"The game was using your unfinished {_listed(names)}.")
    failure = try_answer(chapter, names[0], rules.code[names[0]], record.stand_ins(chapter)).failure
    if failure:
        card += cards.line(f"The check of `{names[0]}` finds this:") + cards.failure_details(failure)
    return card + cards.line(
        "To play on, untick the box above. If it stops even then, the fault is Questbook's."
    )


def _nearest_first(names: list[str], places: list[Place]) -> list[str]:
    """Those that are mentioned by the code that gave way come first."""
    mentioned = [name for frame, _ in reversed(places) for name in frame.f_code.co_names if name in names]
    return list(dict.fromkeys([*mentioned, *reversed(names)]))


def _rule_of(frame: FrameType) -> str:
    filename = frame.f_code.co_filename
    for owner in (YOURS, BUILT_IN):
        if filename.startswith(owner):
            return filename.removeprefix(owner).partition(" ")[0]
    return frame.f_code.co_name


def _call(frame: FrameType) -> str:
    if frame.f_code.co_name == "<module>":
        return "none, as it stopped while it was being defined"
    names, _, _, values = inspect.getargvalues(frame)
    shown = [_brief(values[name]) for name in names if name in values and name != "self"]
    return f"{frame.f_code.co_qualname}({', '.join(shown)})"[:MOST_CALL]


def _brief(value: object) -> str:
    return _Brief().repr(value)


class _Brief(reprlib.Repr):
    def repr_instance(self, value: object, level: int) -> str:
        # An object's own `__repr__` may be the learner's, and the very thing that is broken.
        if value is None or isinstance(value, bool | float):
            return repr(value)
        return f"<{type(value).__name__}>"


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
