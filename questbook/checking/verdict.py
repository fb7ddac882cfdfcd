"""Gives an answer its verdict and, if it is wrong, says how in terms that a beginner can act on."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from questbook.checking.key import Fault, Key, key_for
from questbook.checking.plain import MOST_SHOWN, Plain, kind_in_words, plain, same, show, show_both
from questbook.checking.reference import reference_rules
from questbook.checking.rules import Rules
from questbook.checking.running import Outcome, inputs_of, run_cases
from questbook.checking.slips import parameters_of, slip_in
from questbook.checking.workbook import EARLIER_ANSWERS
from questbook.course import Chapter
from questbook.course.exercise import Case

Status = Literal["not attempted", "not yet", "passed"]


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


@dataclass(frozen=True)
class Verdict:
    status: Status
    right: int = 0
    cases: int = 0
    failure: Failure | None = None


BORROWED = Failure("This answer uses the course's own solution. Write the rule yourself.")


def try_answer(chapter: Chapter, name: str, code: str, stand_ins: Rules | None = None) -> Verdict:
    """Run an answer in this process, with the reference standing in for the other exercises."""
    if borrows_reference(code):
        return Verdict("not yet", failure=BORROWED)
    key = key_for(chapter, name)
    rules = (stand_ins or reference_rules(chapter)).with_answer(name, code)
    outcomes = run_cases(key.exercise, rules, key.cases)
    return verdict_on(key, code, outcomes, key.faults(outcomes))


def borrows_reference(code: str) -> bool:
    if "import" not in code:
        return False
    modules = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            modules += [f"{package}{alias.name}." for alias in node.names]
    return any(module.startswith(("solutions.", f"{EARLIER_ANSWERS}.")) for module in modules)


def verdict_on(key: Key, code: str, outcomes: Sequence[Outcome], faults: Sequence[Fault | None]) -> Verdict:
    wrong = {index: fault for index, fault in enumerate(faults) if fault}
    if not wrong:
        return Verdict("passed", len(faults), len(faults))
    # Cases skipped after endless loops share one outcome, and only its first owner really ran.
    ran = [index for index in wrong if index == 0 or not _stopped_again(outcomes, index)]
    index = min(ran or wrong, key=key.sizes.__getitem__)
    failure = _describe(key, key.cases[index], outcomes[index], key.expected[index], wrong[index])
    if slip := slip_in(key, code, outcomes[index]):
        failure = replace(failure, sentence=slip)
    if mistake := key.mistake_behind(outcomes):
        failure = replace(failure, sentence=mistake.message, mistake=mistake.id)
    return Verdict("not yet", len(faults) - len(wrong), len(faults), failure)


def _stopped_again(outcomes: Sequence[Outcome], index: int) -> bool:
    return outcomes[index].ran_away and outcomes[index] == outcomes[index - 1]


def _call_text(key: Key, case: Case) -> str:
    if case.code:
        given = [f"{name} = {show(plain(value))}" for name, value in case.given.items()]
        return "\n".join([*given, case.code])
    if key.exercise.plays_game:
        return ""
    arguments = [show(plain(each)) for each in case.args]
    # A probe supplies the parameters that a case leaves out, such as the `ax` to draw on.
    supplied = (
        parameters_of(key)[: max(0, len(parameters_of(key)) - len(arguments))] if key.exercise.probe else []
    )
    return f"{key.exercise.name}({', '.join([*supplied, *arguments])})"


def _describe(key: Key, case: Case, actual: Outcome, expected: Outcome, fault: Fault) -> Failure:
    where = Failure("", _call_text(key, case), case.title)
    if actual.problem and fault.aspect == "problem":
        problem = actual.problem
        wanted = f" It should raise `{expected.problem.kinds[0]}` here." if expected.problem else ""
        return replace(where, sentence=problem.sentence + wanted, line=problem.line, error=problem.headline)
    if expected.problem and fault.aspect == "problem":
        sentence = f"This should raise `{expected.problem.kinds[0]}`, but it carried on."
        return replace(where, sentence=sentence, label="gives", actual=show(actual.result))
    if fault.aspect == "inputs":
        return _describe_change(key, case, actual, expected, where)
    if fault.aspect == "printed":
        wanted, got = expected.printed[:MOST_SHOWN], actual.printed[:MOST_SHOWN] or "(nothing)"
        return replace(
            where, sentence="The printed text differs.", label="prints", expected=wanted, actual=got
        )
    where = replace(where, label=key.exercise.result_label, actual=show(actual.result))
    if actual.result is None and expected.result is not None and not case.code and not key.exercise.probe:
        sentence = (
            "Your function prints its answer, but the game cannot read the screen. Use `return`, not `print`."
            if actual.printed
            else "Your function gave back `None`. Either this call ended without a `return`, "
            "or what it returned was itself `None`."
        )
    else:
        sentence = fault.complaint or _contrast(actual.result, expected.result)
    if fault.complaint:
        return replace(where, sentence=sentence)
    wanted, got = show_both(expected.result, actual.result)
    return replace(where, sentence=sentence, expected=wanted, actual=got)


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
    got, wanted = kind_in_words(actual), kind_in_words(expected)
    if got != wanted:
        return f"The game needs {wanted} here, but got {got}."
    if difference := _differing_key(actual, expected):
        return difference
    if got == "a list" and len(actual) != len(expected):
        items = "1 item" if len(expected) == 2 else f"{len(expected) - 1} items"
        return f"The rule gives {items} here, and yours gives {len(actual) - 1}."
    if isinstance(actual, str):
        if "".join(actual.split()) == "".join(expected.split()):
            return "Very close: only the spaces differ."
        if actual.lower() == expected.lower():
            return "Very close: only the capital letters differ."
    return "The result differs from what the rule says. Work this case through by hand, line by line."


def _differing_key(actual: Plain, expected: Plain) -> str:
    if not kind_in_words(actual) == kind_in_words(expected) == "a dictionary":
        return ""
    got, wanted = ({show(key, 40): value for key, value in each[1:]} for each in (actual, expected))
    for key in wanted | got:
        if key not in got or key not in wanted:
            return f"The key `{key}` {'is missing' if key in wanted else 'should not be there'}."
        if not same(got[key], wanted[key]):
            if inner := _differing_key(got[key], wanted[key]):
                return f"Under `{key}`, {inner[0].lower()}{inner[1:]}"
            rules, yours = show(wanted[key], 60), show(got[key], 60)
            contrast = f"the rule has `{rules}` and yours has `{yours}`"
            return f"Under `{key}`, {contrast if rules != yours else 'the values differ further on'}."
    return ""
