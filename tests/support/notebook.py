"""Runs cells in a real IPython shell inside the test's own process."""

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from questbook.checking.reference import solutions
from questbook.keeping import record
from questbook.notebook.kernel import listen_to_cells

FIRST_CELL = "from questbook import check, export, hint, predict, progress, quiz, show_me, solution"


class Notebook:
    def __enter__(self):
        self.shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
        listen_to_cells()
        self.restart()
        return self

    def __exit__(self, *error):
        self.shell.restore_sys_module_state()
        InteractiveShell.clear_instance()

    def restart(self):
        self.shell.reset(new_session=True)
        self.run(FIRST_CELL)

    def run(self, source, may_fail=False):
        """Run a cell, and return the text that it showed."""
        with capture_output() as captured:
            result = self.shell.run_cell(source, store_history=True)
        if not may_fail:
            result.raise_error()
        self.html = "".join(each.data.get("text/html", "") for each in captured.outputs)
        return captured.stdout + "\n".join(each.data["text/plain"] for each in captured.outputs)

    def check(self, name, code):
        return self.run(f"{code}\n\ncheck({name})")


def solve(chapter, answers=None):
    """Make every rule of a chapter the learner's own."""
    work = {
        name: record.ExerciseRecord(passed=code) for name, code in (answers or solutions(chapter)).items()
    }
    record.progress_store().write(record.Progress(work))


def finish_animation(panel, most_ticks=5000):
    for _ in range(most_ticks):
        if panel.halted or not panel.running:
            return
        panel.advance(0.1)
    raise AssertionError("The animation never ended.")


def press(panel, *keys):
    """Send keys as the browser does."""
    for key in keys:
        panel.handle({"kind": "key", "key": key})
        panel.handle({"kind": "release", "key": key})


def submit(panel, text, box=0):
    """Type into one of a panel's text boxes, and press Enter."""
    panel.handle({"kind": "submit", "box": f"questbook-box-{box}", "text": text})


def click(panel, x, y, button="left"):
    panel.handle({"kind": "pointer", "pointer": ["down", x, y, button, 0]})
