import shutil

import pytest

from questbook import course


@pytest.fixture
def project(home, monkeypatch):
    """The starter files in the current folder. Calling it edits my_game.py, as a learner would."""
    for starter in course.chapter("your_own_game").folder.glob("*.py"):
        shutil.copy(starter, home)
    monkeypatch.chdir(home)

    def edit(old, new):
        path = home / "my_game.py"
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    return edit
