"""Each game's Protocol of rules is true to its exercises, so that mypy checks calls against real rules."""

import inspect
import subprocess
import sys

import pytest

from games.rajans_conquest import classes
from questbook import course
from questbook.checking.reference import reference_rules


def protocol_of(chapter):
    return inspect.signature(chapter.game.new_game).parameters["rules"].annotation


def declared(protocol):
    return {name: member for name, member in vars(protocol).items() if not name.startswith("_")}


def parameters(function):
    found = inspect.signature(function).parameters.values()
    return [(each.name, each.kind, each.default) for each in found if each.name != "self"]


@pytest.mark.parametrize("name", course.chapters())
def test_a_games_protocol_has_its_exercises_with_the_solutions_parameters(name):
    chapter = course.chapter(name)
    solutions = reference_rules(chapter)
    members = declared(protocol_of(chapter))
    assert list(members) == list(chapter.exercises)
    for exercise, member in members.items():
        solution = getattr(solutions, exercise)
        if callable(solution):
            assert parameters(member) == parameters(solution), exercise
        else:
            assert isinstance(member, property), exercise


def test_the_protocols_of_a_learners_classes_have_the_solutions_methods():
    chapter = course.chapter("rajans_conquest")
    solutions = reference_rules(chapter)
    names = [name for name in chapter.exercises if isinstance(getattr(solutions, name), type)]
    assert len(names) == 9
    for name in names:
        wanted = {key: parameters(each) for key, each in declared(getattr(solutions, name)).items()}
        stated = {key: parameters(each) for key, each in declared(getattr(classes, name)).items()}
        assert stated == wanted, name


def test_naming_axes_and_widgets_in_the_rules_loads_no_display():
    engines = "; ".join(f"import games.{name}.engine" for name in course.chapters())
    code = f"{engines}; import sys; print([m for m in ('matplotlib', 'ipywidgets') if m in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
