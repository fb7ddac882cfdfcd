"""Holds every exercise in the course to the same standard."""

import ast
import inspect
import shutil
import sys
from dataclasses import replace
from importlib import import_module

import pytest

from questbook import course
from questbook.authoring.soundness import faults_in_solution
from questbook.checking import reference
from questbook.checking.key import Key, key_for
from questbook.checking.rules import Rules
from questbook.checking.running import run_cases
from questbook.checking.verdict import try_answer
from questbook.core.errors import QuestbookError
from questbook.course.stubs import current_stubs, recorded_stubs
from questbook.game import play_out
from questbook.keeping.record import learner_rules
from questbook.simulation import find_bot
from tests.support.mutation import mutants
from tests.support.notebook import solve

CHAPTERS = [chapter for chapter in course.chapters().values() if chapter.lesson_of]
FEWEST = {
    "first_steps": 8,
    "castle_battle": 14,
    "arena_duel": 14,
    "wizards_quest": 18,
    "rajans_conquest": 18,
    "color_defense": 18,
}
each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.name)
each_exercise = pytest.mark.parametrize(
    ("chapter", "name"),
    [
        pytest.param(chapter, name, id=f"{chapter.name}-{name}")
        for chapter in CHAPTERS
        for name in chapter.lesson_of
    ],
)


def test_names_are_unique_in_the_course():
    names = course.exercise_names()
    assert len(names) == len(set(names))
    quizzes = [name for each in CHAPTERS for name in each.parts.quizzes]
    assert len(quizzes) == len(set(quizzes))


@each_chapter
def test_lessons_exercises_and_solutions_agree(chapter):
    assert list(chapter.lesson_of) == list(chapter.exercises)
    files = {path.name for path in reference.solutions_folder(chapter).glob("*.py")} - {"__init__.py"}
    assert sorted(files) == sorted(reference.solution_path(chapter, name).name for name in chapter.exercises)
    assert len(chapter.exercises) >= FEWEST.get(chapter.name, 1)


def test_trying_an_answer_reads_only_the_solutions_that_it_needs(tmp_path):
    """`judge` calls `is_fallen`, and no other rule."""
    castle = course.chapter("castle_battle")
    chapter = course.Chapter(
        castle.name, shutil.copytree(castle.folder, tmp_path / "notebooks/01_castle_battle")
    )
    folder = reference.solutions_folder(chapter)
    folder.mkdir(parents=True)
    for name in ("judge", "is_fallen"):
        shutil.copy(reference.solution_path(castle, name), folder)
    assert try_answer(chapter, "judge", reference.other_answers(chapter, "judge")[0]).status == "passed"
    with pytest.raises(QuestbookError, match=r"my_bot\.py, which is missing"):
        reference.solutions(chapter)["my_bot"]


@each_chapter
def test_the_record_of_stubs_is_up_to_date(chapter):
    for lesson in chapter.lessons:
        assert recorded_stubs(lesson) == current_stubs(lesson), "Run `questbook stubs`."


@each_exercise
def test_stub_reference_and_another_right_answer(notebook, chapter, name):
    assert notebook.run(chapter.stub_cell(name)).startswith("Not attempted")
    solution = reference.solutions(chapter)[name]
    assert notebook.check(name, solution).startswith("Passed")
    others = reference.other_answers(chapter, name)
    assert others
    for other in others:
        assert ast.dump(ast.parse(other)) != ast.dump(ast.parse(solution))
        assert notebook.check(name, other).startswith("Passed")


@each_exercise
def test_right_answers_pass_fresh_cases_and_the_stub_does_not(chapter, name):
    exercise = chapter.exercises[name]
    key = Key(chapter, exercise, exercise.marking_cases(seed=2))
    for other in reference.other_answers(chapter, name):
        rules = reference.reference_rules(chapter).with_answer(name, other)
        assert not any(key.faults(run_cases(exercise, rules, key.cases)))
    assert try_answer(chapter, name, reference.stub(chapter, name).source).status == "not yet"


@each_exercise
def test_the_reference_satisfies_its_judge_and_raises_only_on_purpose(chapter, name):
    assert faults_in_solution(chapter, name) == []


def test_a_solution_that_its_judge_refuses_is_noticed(monkeypatch):
    chapter = course.chapter("castle_battle")
    refusing = replace(chapter.exercises["is_fallen"], judge=lambda case, result, expected: "Never.")
    monkeypatch.setitem(chapter.exercises, "is_fallen", refusing)
    assert "Never." in faults_in_solution(chapter, "is_fallen")[0]


@each_exercise
def test_each_known_mistake_gets_its_own_message(chapter, name):
    mistakes = reference.mistakes(chapter, name)
    assert len(chapter.exercises[name].hints) >= 2
    assert len({mistake.message for mistake in mistakes}) == len(mistakes) >= 2
    assert len({mistake.id for mistake in mistakes}) == len(mistakes)
    for mistake in mistakes:
        verdict = try_answer(chapter, name, mistake.code(reference.solutions(chapter)[name]))
        assert verdict.status == "not yet", mistake.label
        assert verdict.failure.sentence == mistake.message
        assert verdict.failure.mistake == mistake.id


@each_exercise
def test_small_mutations_are_caught(chapter, name):
    """A survivor must be listed, as a change that leaves the answer right."""
    key, rules = key_for(chapter, name), reference.reference_rules(chapter)
    changes = list(mutants(reference.solutions(chapter)[name]))
    survivors = {
        line
        for line, code in changes
        if not any(key.faults(run_cases(key.exercise, rules.with_answer(name, code), key.cases)))
    }
    still_right = set(reference.declared_in_solution(chapter, name, "STILL_RIGHT") or [])
    if wrong := reference.declared_in_solution(chapter, name, "STILL_RIGHT_UNLESS"):
        still_right = {line for line, _ in changes if not any(text in line for text in wrong)}
    assert survivors == still_right


@each_chapter
def test_the_game_really_uses_every_rule(chapter, home, monkeypatch):
    """Functions and classes must run. Constants must be read."""
    solve(chapter)
    monkeypatch.chdir(home)
    ran, build = set(), Rules._build

    def note_constants(rules, name):
        rule = build(rules, name)
        if name in rules.yours and not callable(rule):
            ran.add(name)
        elif name in rules.yours and isinstance(rule, type):
            made = rule.__init__
            rule.__init__ = lambda *args, **keywords: ran.add(name) or made(*args, **keywords)
        return rule

    def note_calls(frame, event, argument):
        code = frame.f_code
        if code.co_filename.startswith(f"<your {code.co_name} ") and code.co_flags & inspect.CO_OPTIMIZED:
            ran.add(code.co_name)

    monkeypatch.setattr(Rules, "_build", note_constants)
    earlier = sys.gettrace()
    sys.settrace(note_calls)
    try:
        import_module(f"tests.walkthroughs.{chapter.name}").play_everything()
    finally:
        sys.settrace(earlier)
    assert set(chapter.exercises) - ran == set()


@each_chapter
def test_the_game_plays_on_right_answers_written_another_way(chapter, home, monkeypatch):
    monkeypatch.chdir(home)
    solve(chapter, {name: reference.other_answers(chapter, name)[0] for name in chapter.exercises})
    import_module(f"tests.walkthroughs.{chapter.name}").play_everything()
    for seed, (options, bot) in enumerate(chapter.game.demonstrations):
        game = chapter.game.new_game(learner_rules(chapter.name), seed, **options)
        play_out(game, find_bot(chapter, bot), seed)
        assert game.finished and game.text() and chapter.game.still(game).stamps
