import sys
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from tests.support.lab import Lab, Server, find_chromium, require
from tests.support.notebook import Notebook
from tests.support.student import Student

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a learner's folder of its own."""
    folder = tmp_path / "learner"
    folder.mkdir()
    monkeypatch.setenv("QUESTBOOK_HOME", str(folder))
    return folder


@pytest.fixture
def notebook(home, monkeypatch):
    monkeypatch.chdir(home)
    with Notebook() as opened:
        yield opened


@pytest.fixture
def student(notebook, home, monkeypatch):
    monkeypatch.syspath_prepend(home)
    yield Student(notebook, home)
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(home)):
            del sys.modules[name]


@pytest.fixture(scope="session")
def browser():
    chromium = find_chromium()
    reason = "The browser tests need Playwright, and Chromium on the PATH or in QUESTBOOK_CHROMIUM."
    require(chromium and find_spec("playwright"), reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield Lab.launch(playwright, chromium)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def lab(browser, server):
    """Real JupyterLab at 1366x768, on a learner's folder as `questbook start` leaves it."""
    with Lab(browser, server) as opened:
        yield opened
