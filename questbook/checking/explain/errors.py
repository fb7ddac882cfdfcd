"""Finds the cause of an error from its class, its attributes and its site."""

import ast
import os
from contextlib import suppress

from questbook.checking.explain.calls import called_name, diagnose_call
from questbook.checking.explain.diagnosis import GAP, NOT_UNDERSTOOD, UNEXPLAINED, Cause, Diagnosis
from questbook.checking.explain.names import diagnose_attribute, diagnose_unknown_name, diagnose_unset_name
from questbook.checking.explain.nodes import names_in
from questbook.checking.explain.operations import diagnose_operation
from questbook.checking.explain.site import UNKNOWN, Site
from questbook.checking.explain.syntax import diagnose_syntax
from questbook.checking.guard import AskedForInput, Stopped
from questbook.checking.plain import TooLarge
from questbook.core.errors import QuestbookError

MOST_QUOTED = 200
TAKE_AN_ITEM = ("pop", "popleft", "heappop", "choice")
SENTENCE_FOR_CLASS: dict[type[BaseException], str] = {
    AskedForInput: "There is nobody to answer `input()` here. Use the values that arrive in the parameters.",
    ZeroDivisionError: "This line divides by zero. Deal with that case before you divide.",
    RecursionError: (
        "Too many calls were waiting at once. Either the function calls itself without end, "
        "and needs a case that returns at once, or this job is too deep for recursion."
    ),
    MemoryError: "Your code asked for far more memory than this job needs.",
    ImportError: "Python could not import that. Check the spelling of the module and the name.",
    AssertionError: "This `assert` found something that was not true.",
    SystemExit: "Your code told Python to quit. Use `return` to leave a function.",
    TooLarge: UNEXPLAINED,
}


def diagnose(error: BaseException) -> Diagnosis:
    if isinstance(error, SyntaxError):
        return diagnose_syntax(error)
    if isinstance(error, Stopped):
        sentence = (
            f"Your code {error}, so it was stopped. That is usually an endless loop: "
            "make sure that every pass brings the loop closer to its end."
        )
        return Diagnosis(Cause.AS_ITS_CLASS_SAYS, sentence)
    for kind, sentence in SENTENCE_FOR_CLASS.items():
        if isinstance(error, kind):
            return Diagnosis(Cause.AS_ITS_CLASS_SAYS, sentence)
    diagnosis = NOT_UNDERSTOOD
    if error.__traceback__:
        # An expression of hundreds of terms is too deep to look into.
        with suppress(RecursionError):
            diagnosis = _diagnose_at(error, Site(error.__traceback__))
    if isinstance(error, QuestbookError):
        return diagnosis._replace(sentence=str(error))
    return diagnosis


def _diagnose_at(error: BaseException, site: Site) -> Diagnosis:
    # These errors say all that is needed themselves, which saves parsing the code.
    match error:
        case NameError(name=str(name)) if not isinstance(error, UnboundLocalError):
            return diagnose_unknown_name(name, site)
        case AttributeError(name=str()):
            return diagnose_attribute(error, site)
    if isinstance(site.node, ast.Raise):
        return _raised(site, site.node)
    match error:
        case NameError():
            return diagnose_unset_name(site)
        case AttributeError():
            return diagnose_attribute(error, site)
        case TypeError() if isinstance(site.node, ast.Call):
            return diagnose_call(site, site.node)
        case TypeError():
            return diagnose_operation(site)
        case KeyError(args=[key]):
            return _no_key(key)
        case IndexError():
            return _no_position(site)
        case ValueError():
            return _bad_value(error, site)
        case FileNotFoundError(filename=str(path)) if site.is_in_an_answer and not os.path.isabs(path):
            return _no_file(path)
    return NOT_UNDERSTOOD


def _raised(site: Site, statement: ast.Raise) -> Diagnosis:
    if not site.is_in_the_course:
        sentence = "Your own `raise` stopped this call." if site.is_in_an_answer else UNEXPLAINED
        return Diagnosis(Cause.RAISED_ON_PURPOSE, sentence)
    # One refusal is told from another by which `raise` it is, and by the types that it quotes.
    code = site.frame.f_code
    about = [code.co_qualname, str(statement.lineno - code.co_firstlineno)]
    variables = site.frame.f_locals
    about += [type(variables[name]).__name__ for name in names_in(statement) if name in variables]
    return Diagnosis(Cause.REFUSED_BY_THE_GAME, UNEXPLAINED, about)


def _no_key(key: object) -> Diagnosis:
    if key is ...:
        return GAP
    shown = repr(key)[:MOST_QUOTED]
    return Diagnosis(Cause.NO_KEY, f"The dictionary has no key `{shown}`. A key must match exactly.", [shown])


def _no_position(site: Site) -> Diagnosis:
    if isinstance(site.node, ast.Call) and _takes_from_nothing(site, site.node):
        sentence = "There is nothing in the list to take. Deal with the empty case first."
        return Diagnosis(Cause.NOTHING_TO_TAKE, sentence)
    sentence = "That position is past the end. Positions start at 0, and an empty list has none."
    return Diagnosis(Cause.NO_POSITION, sentence)


def _takes_from_nothing(site: Site, call: ast.Call) -> bool:
    match call:
        case ast.Call(ast.Attribute(items, "pop"), [_]):
            return site.kind(items) is list and site.value(items) == []
    return called_name(site, call) in TAKE_AN_ITEM


def _bad_value(error: ValueError, site: Site) -> Diagnosis:
    if any(frame.f_globals.get("__name__") == "matplotlib.colors" for frame in site.frames):
        if _is_given_a_gap(site):
            return GAP
        return Diagnosis(Cause.NOT_A_COLOUR, 'That is not a colour. Give text, such as `"red"`.')
    match site.node:
        case ast.Tuple(ctx=ast.Store()) | ast.List(ctx=ast.Store()):
            sentence = (
                "The names and the values differ in number. A loop over a dictionary may need `.items()`."
            )
            return Diagnosis(Cause.UNPACKS_UNEVENLY, sentence)
        case ast.Call(function, [text]) if site.value(function) is int:
            value = site.value(text)
            shown = "this" if value is UNKNOWN else f"`{repr(value)[:MOST_QUOTED]}`"
            sentence = f"`int` cannot turn {shown} into a whole number."
            return Diagnosis(Cause.UNUSABLE_ARGUMENT, sentence, ["int"])
        case ast.Call() if _is_given_a_gap(site):
            return GAP
        case ast.Call() as call if type(error) is ValueError:
            return Diagnosis(Cause.UNUSABLE_ARGUMENT, UNEXPLAINED, [called_name(site, call)])
    return NOT_UNDERSTOOD


def _is_given_a_gap(site: Site) -> bool:
    if not isinstance(site.node, ast.Call):
        return False
    arguments = [*site.node.args, *(keyword.value for keyword in site.node.keywords)]
    return any(site.value(argument) is ... for argument in arguments)


def _no_file(path: str) -> Diagnosis:
    sentence = (
        f"There is no `{path[:MOST_QUOTED]}` here. A check, a game and the grader have only your answer's "
        "code and the values that it uses, and not the files beside your notebook. "
        "Read the data into a variable above the function, and use that variable."
    )
    return Diagnosis(Cause.NO_FILE, sentence)
