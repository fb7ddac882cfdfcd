"""The one definition of an exercise, which serves the check, the hints, the game and the grader."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from textwrap import dedent
from typing import Any, Literal


@dataclass(frozen=True)
class Case:
    """One trial of an answer. Make one with `call` or `script`."""

    args: tuple[Any, ...] = ()
    code: str = ""
    given: Mapping[str, Any] = field(default_factory=dict)
    title: str = ""


def call(*args: Any) -> Case:
    """Call the answer with copies of these arguments."""
    return Case(args=args)


def script(code: str, **given: Any) -> Case:
    """Run a few lines that use the answer, with copies of `given` in scope. The last line is the result."""
    return Case(code=dedent(code).strip(), given=given)


def value_of(name: str) -> dict[str, Case]:
    """The examples of an exercise that is a constant."""
    return {"its value": script(name)}


@dataclass(frozen=True)
class Exercise:
    """`probe` and `judge` are for answers that cannot simply be called and compared.

    `probe(answer, *args)` uses the answer in place of a plain call, and returns what it saw: the shapes
    drawn, say. With `plays_game` it is given all the rules, the answer among them, to play whole games on.
    `judge(case, result, expected)` is for when several results are right. It is given plain
    copies, and returns a sentence that says what is wrong, or None. In a graded pack, a constant's
    `expected` is only its `digest`.
    """

    name: str
    examples: Mapping[str, Case]
    hints: Sequence[str]
    generate: Callable[[Random], Case] | None = None
    points: int = 1
    part: Literal["rule", "board", "controls", "analysis", "design", "bot"] = "rule"
    probe: Callable[..., object] | None = None
    judge: Callable[[Case, Any, Any], str | None] | None = None
    plays_game: bool = False
    result_label: str = "gives"
    generated: int = 40
    steps: int = 200_000

    def cases(self) -> list[Case]:
        """What `check` tries: the examples, and further cases that are the same for everybody."""
        examples = [replace(case, title=title) for title, case in self.examples.items()]
        return examples + self.fresh_cases("check")

    def marking_cases(self, seed: int) -> list[Case]:
        """What the grader tries: all that `check` does, and then as many cases again that are new."""
        return self.cases() + self.fresh_cases(f"marking {seed}")

    def fresh_cases(self, seed: str) -> list[Case]:
        if self.generate is None:
            return []
        rng = Random(f"{self.name} {seed}")
        return [self.generate(rng) for _ in range(self.generated)]


def mistake_id(label: str) -> str:
    """The id for a label, such as `call-a-tie-a-win`. An id is left as it is."""
    return "-".join(re.findall(r"\w+", label.lower()))


@dataclass(frozen=True)
class Mistake:
    """A runnable wrong answer: the solution, with each key of `edits` replaced by its value.

    `id` is what marks and class records hold, so it stays as it is when the words change.
    `label` completes "Nine learners ...". `message` is for the learner and `note` for their teacher.
    """

    id: str
    label: str
    edits: Mapping[str, str]
    message: str
    note: str

    def __post_init__(self) -> None:
        if not self.id or self.id != mistake_id(self.id):
            raise ValueError(
                f"{self.id!r} will not do as a mistake's id. Use small letters and hyphens, "
                f"as in {mistake_id(self.label)!r}."
            )

    def code(self, solution: str) -> str:
        for old, new in self.edits.items():
            if old not in solution:
                raise ValueError(f"The mistake {self.id!r} edits {old!r}, which its solution lacks.")
            solution = solution.replace(old, new)
        return solution


@dataclass(frozen=True)
class Quiz:
    """A question, with the reply to each choice. Choices are shown in a mixed order."""

    question: str
    right: tuple[str, str]
    wrong: Mapping[str, str]


class Scripted:
    """Stands in for dice or a person: each call returns the next value, and then they start again."""

    def __init__(self, *values: Any) -> None:
        self.values = values
        self.calls = 0

    def __call__(self, *args: object) -> Any:
        self.calls += 1
        return self.values[(self.calls - 1) % len(self.values)]
