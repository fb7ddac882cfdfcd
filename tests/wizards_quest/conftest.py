import pytest

from games.wizards_quest.engine import new_game
from questbook import course
from questbook.checking.reference import reference_rules


@pytest.fixture(scope="session")
def rules():
    return reference_rules(course.chapter("wizards_quest"))


@pytest.fixture
def quest(rules):
    """Makes a quest that is past its introduction, with the hero changed as asked."""

    def make(options=(), **hero):
        game = new_game(rules, 1, **dict(options))
        game.hero.update(hero)
        game.apply("no")
        return game

    return make


@pytest.fixture
def beside_the_notebook(home, monkeypatch):
    monkeypatch.chdir(home)
    return home
