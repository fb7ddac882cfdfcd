"""Works out which exercise a learner means, from the call that they wrote."""

import ast
import inspect
from dataclasses import dataclass
from types import FrameType

from questbook import course
from questbook.checking.live.history import Namespace
from questbook.core.errors import QuestbookError, did_you_mean


@dataclass(frozen=True)
class Request:
    """`thing` is the object that they handed over or, if they gave a name in quotes, the one so named."""

    chapter: course.Chapter
    name: str
    thing: object
    frame: FrameType

    @property
    def namespace(self) -> Namespace:
        return self.frame.f_globals


UNDEFINED = object()


def learners_frame() -> FrameType:
    """The frame that called into Questbook."""
    frame = inspect.currentframe()
    assert frame is not None
    while frame.f_back and str(frame.f_globals.get("__name__")).startswith("questbook."):
        frame = frame.f_back
    return frame


def exercise_meant(command: str, thing: object) -> Request:
    """A function or class knows its name. A constant does not, so its name is read from the call."""
    frame = learners_frame()
    own_name = getattr(thing, "__name__", None) if callable(thing) else None
    held_by = _exercises_that_hold(thing, frame)
    if len(held_by) == 1:
        return held_by[0]
    argument = _argument(frame)
    written = _name_written(argument, thing, frame)
    for name in (written, own_name):
        if chapter := _chapter_of(name):
            return Request(chapter, str(name), thing, frame)
    if chapter := _chapter_of(thing):
        return Request(chapter, str(thing), frame.f_globals.get(str(thing), UNDEFINED), frame)
    called = ast.unparse(argument.func) if isinstance(argument, ast.Call) else None
    if _chapter_of(called):
        raise QuestbookError(f"Give `{command}` just the name, without brackets: `{command}({called})`.")
    guess = written or own_name or thing
    described = f"`{guess[:60]}`" if isinstance(guess, str) else "That"
    suggestion = did_you_mean(guess, course.exercise_names()) if isinstance(guess, str) else ""
    raise QuestbookError(
        f"{described} is not one of the exercises.{suggestion} "
        f"Give `{command}` the name that the task sets, spelt the same way."
    )


def _exercises_that_hold(thing: object, frame: FrameType) -> list[Request]:
    """Those that the calling line names. For a function this is sure, and quicker than reading the line."""
    requests = []
    for name in frame.f_code.co_names if callable(thing) else ():
        chapter = course.chapter_of(name) if frame.f_globals.get(name) is thing else None
        if chapter:
            requests.append(Request(chapter, name, thing, frame))
    return requests


def _chapter_of(name: object) -> course.Chapter | None:
    return course.chapter_of(name) if isinstance(name, str) else None


def _argument(frame: FrameType) -> ast.expr | None:
    """The first argument, as it is written, of the call that a frame is making."""
    import executing

    call = executing.Source.executing(frame).node
    if isinstance(call, ast.Call) and call.args:
        return call.args[0]
    return None


def _name_written(argument: ast.expr | None, thing: object, frame: FrameType) -> str | None:
    if isinstance(argument, ast.Name):
        return argument.id
    if isinstance(argument, ast.Attribute):
        return argument.attr
    if argument is None:
        # Under `%%time` the call has no source to read.
        for name in reversed(frame.f_code.co_names):
            if frame.f_globals.get(name, UNDEFINED) is thing:
                return name
    return None
