"""Starts JupyterLab with `questbook start`, and drives it through Playwright."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import Request, urlopen

import nbformat
import psutil
import pytest

from questbook import course
from questbook.authoring import release

ROOT = Path(__file__).resolve().parents[2]
QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
]
PATIENCE_MS = 60_000
START_SECONDS = 400
SETTINGS = {
    # Every cell stays in the page, so that tests can find it without scrolling first.
    "notebook-extension/tracker": {"windowingMode": "none"},
}


def require(found, reason):
    """Skip a test for want of a tool, except where all tools are meant to be there."""
    if not found:
        (pytest.fail if os.environ.get("QUESTBOOK_REQUIRE_TOOLS") else pytest.skip)(reason)


def find_chromium():
    names = [os.environ.get("QUESTBOOK_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def end_process(process):
    """End a process that a test started, and all that it started in turn."""
    if process.poll() is None:
        for each in [process, *process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                each.kill()
    process.wait()


class Server:
    def __init__(self, scratch, command=(sys.executable, "-m", "questbook"), cwd=ROOT):
        self.scratch, self.command, self.cwd = Path(scratch), command, cwd
        self.folder = self.scratch / "work"
        self.token = secrets.token_hex(8)

    def __enter__(self):
        environment = {key: value for key, value in os.environ.items() if key != "QUESTBOOK_HOME"}
        for name in ("JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
            environment[name] = str(self.scratch / name.lower())
        if self.cwd == ROOT:
            environment["PYTHONPATH"] = str(ROOT)
        for plugin, values in SETTINGS.items():
            self.set(plugin, values)
        options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"]
        command = [
            *self.command,
            "start",
            self.folder,
            "--",
            *options,
            f"--IdentityProvider.token={self.token}",
        ]
        log = self.scratch / "server.log"
        with log.open("w") as output:
            self.process = psutil.Popen(
                command, cwd=self.cwd, env=environment, stdout=output, stderr=subprocess.STDOUT
            )
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline and self.process.poll() is None:
            for found in Path(environment["JUPYTER_RUNTIME_DIR"]).glob("jpserver-*.json"):
                # The file is written a moment before the server listens.
                with suppress(OSError, ValueError):
                    self.url = f"http://127.0.0.1:{json.loads(found.read_text())['port']}"
                    self.api("status")
                    return self
            time.sleep(0.1)
        self.__exit__()
        raise AssertionError(f"JupyterLab did not start:\n{log.read_text()}")

    def __exit__(self, *error):
        end_process(self.process)

    def set(self, plugin, values):
        path = self.scratch / f"jupyter_config_dir/lab/user-settings/@jupyterlab/{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))

    def api(self, path, method="GET"):
        request = Request(
            f"{self.url}/api/{path}", method=method, headers={"Authorization": f"token {self.token}"}
        )
        with urlopen(request, timeout=60) as reply:
            return json.loads(reply.read() or "null")


class Lab:
    @staticmethod
    def launch(playwright, chromium):
        return playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)

    def __init__(self, browser, server=None, theme="Light", keeps_work=False):
        self.browser, self.server, self.theme = browser, server, theme
        self.keeps_work = keeps_work

    def __enter__(self):
        from playwright.sync_api import expect

        expect.set_options(timeout=PATIENCE_MS)
        self.expect = expect
        if self.server and not self.keeps_work:
            for old in self.server.folder.iterdir():
                shutil.rmtree(old) if old.is_dir() else old.unlink()
            release.copy_missing(self.server.folder, list(course.chapters().values()))
        if self.server:
            self.server.set("apputils-extension/themes", {"theme": f"JupyterLab {self.theme}"})
        self.page = self.browser.new_page(viewport={"width": 1366, "height": 768})
        self.page.set_default_timeout(PATIENCE_MS)
        return self

    def __exit__(self, *error):
        self.page.close()
        for session in self.server.api("sessions") if self.server else []:
            self.server.api(f"sessions/{session['id']}", "DELETE")

    def open(self, place):
        workspace = secrets.token_hex(4)
        self.page.goto(f"{self.server.url}/lab/workspaces/{workspace}/tree/{place}?token={self.server.token}")
        self.wait_for_kernel()

    def open_as_started(self):
        """Go to the page that `questbook start` would open."""
        self.page.goto(f"{self.server.url}/?token={self.server.token}")
        self.wait_for_kernel()

    def command(self, name):
        """Choose something from JupyterLab's menus, without waiting for it to end."""
        self.page.evaluate("name => { jupyterapp.commands.execute(name).catch(() => {}); }", name)

    @property
    def tabs(self):
        return self.page.locator("#jp-main-dock-panel .lm-TabBar-tabLabel")

    def open_cells(self, *sources, place="scratch.ipynb"):
        """Open a new notebook that holds these code cells, and run them all."""
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(each) for each in sources])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.server.folder / place)
        self.open(place)
        for index in range(len(sources)):
            self.run(self.cells.nth(index))

    def wait_for_kernel(self):
        self.page.wait_for_function(
            """() => {
                const context = window.jupyterapp?.shell.currentWidget?.sessionContext;
                const kernel = context?.session?.kernel;
                const connected = kernel?.connectionStatus === "connected";
                return context?.isReady && connected && kernel.status === "idle";
            }"""
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    @property
    def cells(self):
        behind_a_tab = ".lm-mod-hidden, [style*='content-visibility: hidden']"
        return self.page.locator(f".jp-NotebookPanel:not({behind_a_tab}) .jp-CodeCell")

    def cell(self, text):
        """The first code cell whose source holds `text`."""
        sources = self.page.evaluate(
            """() => jupyterapp.shell.currentWidget.content.widgets
                .filter((cell) => cell.model.type === "code")
                .map((cell) => cell.model.sharedModel.getSource())"""
        )
        return self.cells.nth(next(index for index, source in enumerate(sources) if text in source))

    def run(self, cell, source=None):
        """Run a cell from the keyboard, first typing `source` over it if given. Returns its output area."""
        prompt = cell.locator(".jp-InputPrompt")
        cell.scroll_into_view_if_needed()
        before = prompt.inner_text()
        cell.locator(".cm-content").click()
        if source is not None:
            self.page.keyboard.press("Control+a")
            self.page.keyboard.insert_text(source)
        self.page.keyboard.press("Control+Enter")
        self.expect(prompt).to_have_text(re.compile(rf"^(?!{re.escape(before)})\[\d+\]:"))
        return cell.locator(".jp-OutputArea")

    def restart_kernel(self, keeps_outputs=False):
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        if not keeps_outputs:
            self.page.evaluate("() => jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
        self.wait_for_kernel()

    def panel(self, within=None):
        """The game's panel, scrolled into view, once it has drawn its first frame."""
        panel = (within or self.page).locator(".questbook-panel").last
        panel.locator("canvas[data-frames]").wait_for()
        panel.evaluate("panel => panel.scrollIntoView({block: 'center'})")
        return panel

    def click_board(self, panel, x, y, size, **options):
        """Click at a place in board units, where y points up."""
        box = panel.locator("canvas").bounding_box()
        position = {"x": x / size[0] * box["width"], "y": (1 - y / size[1]) * box["height"]}
        panel.locator("canvas").click(position=position, **options)

    def frames(self, panel):
        return int(panel.locator("canvas").get_attribute("data-frames"))
