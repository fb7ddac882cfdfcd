"""Stores lessons' outputs for nbval, and their stubs: `python -m tests.support.outputs [LESSON...]`."""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from questbook import course
from questbook.course.stubs import record_stubs

IGNORED = "nbval-ignore-output"
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def is_picture_or_widget(output):
    data = output.get("data", {})
    return any(kind.startswith(("application/", "image/")) or "data:image" in data[kind] for kind in data)


def refresh(path):
    notebook = nbformat.read(path, 4)
    with TemporaryDirectory() as home:
        folder = shutil.copytree(path.parent, Path(home, path.parent.name))
        NotebookClient(
            notebook, record_timing=False, store_widget_state=False, resources={"metadata": {"path": folder}}
        ).execute(env=os.environ | {"QUESTBOOK_HOME": home, "PYTHONPATH": str(course.LESSONS.parent)})
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", [])
        if {IGNORED, "raises-exception"} & {*tags} or any(map(is_picture_or_widget, cell.get("outputs", []))):
            cell.outputs, cell.metadata.tags = [], [*(tag for tag in tags if tag != IGNORED), IGNORED]
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    nbformat.write(notebook, path)
    record_stubs(path)


if __name__ == "__main__":
    for lesson in map(Path, sys.argv[1:] or sorted(course.LESSONS.glob("*/*.ipynb"))):
        refresh(lesson.resolve())
