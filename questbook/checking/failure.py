"""Says how a wrong answer went wrong on one case, in terms that a beginner can act on."""

from dataclasses import dataclass, replace

from questbook.checking.key import Fault, Key
from questbook.checking.plain import MOST_SHOWN, Plain, kind_in_words, plain, same, show, show_both
from questbook.checking.running import Outcome, inputs_of
from questbook.checking.slips import parameters_of
from questbook.course.exercise import Case


@dataclass(frozen=True)
class Failure:
    """The smallest failing call. `label` names what `expected` and `actual` are."""

    sentence: str
    call: str = ""
    title: str = ""
    label: str = ""
    expected: str = ""
    actual: str = ""
    line: str = ""
    error: str = ""
    mistake: str = ""


def describe(key: Key, index: int, actual: Outcome, fault: Fault) -> Failure:
    case = key.cases[index]
    expected = key.expected[index]
    where = Failure("", _call_text(key, case), case.title)
    if fault.aspect == "problem":
        return _describe_problem(actual, expected, where)
    if fault.aspect == "inputs":
        return _describe_change(key, case, actual, expected, where)
    if fault.aspect == "printed":
        wanted = expected.printed[:MOST_SHOWN]
        got = actual.printed[:MOST_SHOWN] or "(nothing)"
        return replace(
            where, sentence="The printed text differs.", label="prints", expected=wanted, actual=got
        )
    where = replace(where, label=key.exercise.result_label, actual=show(actual.result))
    is_plain_call = not case.code and not key.exercise.probe
    if is_plain_call and actual.result is None and expected.result is not None:
        sentence = _why_none(actual)
    else:
        sentence = fault.complaint or _contrast(actual.result, expected.result)
    if fault.complaint:
        return replace(where, sentence=sentence)
    wanted, got = show_both(expected.result, actual.result)
    return replace(where, sentence=sentence, expected=wanted, actual=got)


def _call_text(key: Key, case: Case) -> str:
    if case.code:
        given = [f"{name} = {show(plain(value))}" for name, value in case.given.items()]
        return "\n".join([*given, case.code])
    if key.exercise.plays_game:
        return ""
    arguments = [show(plain(each)) for each in case.args]
    if key.exercise.probe:
        # A probe supplies the parameters that a case leaves out, such as the `ax` to draw on.
        parameters = parameters_of(key)
        left_out = max(0, len(parameters) - len(arguments))
        arguments = parameters[:left_out] + arguments
    return f"{key.exercise.name}({', '.join(arguments)})"


def _describe_problem(actual: Outcome, expected: Outcome, where: Failure) -> Failure:
    wanted = expected.problem.kinds[0] if expected.problem else ""
    if actual.problem is None:
        sentence = f"This should raise `{wanted}`, but it carried on."
        return replace(where, sentence=sentence, label="gives", actual=show(actual.result))
    sentence = actual.problem.sentence
    if wanted:
        sentence += f" It should raise `{wanted}` here."
    return replace(where, sentence=sentence, line=actual.problem.line, error=actual.problem.headline)


def _why_none(actual: Outcome) -> str:
    if actual.printed:
        return (
            "Your function prints its answer, but the game cannot read the screen. Use `return`, not `print`."
        )
    return (
        "Your function gave back `None`. Either this call ended without a `return`, "
        "or what it returned was itself `None`."
    )


def _describe_change(key: Key, case: Case, actual: Outcome, expected: Outcome, where: Failure) -> Failure:
    before = plain(inputs_of(case))
    index = next(i for i in range(1, len(before)) if not same(actual.inputs[i], expected.inputs[i]))
    names = list(case.given) or parameters_of(key)[-len(case.args) :]
    name = f"`{names[index - 1]}`" if index <= len(names) else "its argument"
    if same(before[index], expected.inputs[index]):
        sentence = f"Your code changed {name}, which the game still needs as it was. Leave it unchanged."
    elif same(before[index], actual.inputs[index]):
        sentence = f"This should change {name} itself, but it is still as it was."
    else:
        sentence = f"Your code changed {name}, but not in the way that the task describes."
    if not same(before[index], actual.inputs[index]):
        sentence = f"{sentence} {_differing_key(actual.inputs[index], expected.inputs[index])}".strip()
    wanted, got = show_both(expected.inputs[index], actual.inputs[index])
    return replace(
        where, sentence=sentence, label=f"leaves {name.strip('`')} as", expected=wanted, actual=got
    )


def _contrast(actual: Plain, expected: Plain) -> str:
    got = kind_in_words(actual)
    wanted = kind_in_words(expected)
    if got != wanted:
        return f"The game needs {wanted} here, but got {got}."
    if difference := _differing_key(actual, expected):
        return difference
    if _is_a("list", actual) and len(actual) != len(expected):
        items = "1 item" if len(expected) == 2 else f"{len(expected) - 1} items"
        return f"The rule gives {items} here, and yours gives {len(actual) - 1}."
    if isinstance(actual, str):
        if "".join(actual.split()) == "".join(expected.split()):
            return "Very close: only the spaces differ."
        if actual.lower() == expected.lower():
            return "Very close: only the capital letters differ."
    return "The result differs from what the rule says. Work this case through by hand, line by line."


def _differing_key(actual: Plain, expected: Plain) -> str:
    if not (_is_a("dict", actual) and _is_a("dict", expected)):
        return ""
    got = {show(key, 40): value for key, value in actual[1:]}
    wanted = {show(key, 40): value for key, value in expected[1:]}
    for key in wanted | got:
        if key not in got:
            return f"The key `{key}` is missing."
        if key not in wanted:
            return f"The key `{key}` should not be there."
        if not same(got[key], wanted[key]):
            if inner := _differing_key(got[key], wanted[key]):
                return f"Under `{key}`, {inner[0].lower()}{inner[1:]}"
            rules = show(wanted[key], 60)
            yours = show(got[key], 60)
            if rules == yours:
                return f"Under `{key}`, the values differ further on."
            return f"Under `{key}`, the rule has `{rules}` and yours has `{yours}`."
    return ""


def _is_a(kind: str, value: Plain) -> bool:
    return isinstance(value, list) and value[0] == kind
