"""Checks a set-up. Each check returns how to mend what it found, or nothing."""

import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile

from questbook import course
from questbook.core.store import StoreError
from questbook.keeping.record import progress_store

LIBRARIES = ("jupyterlab", "ipykernel", "ipywidgets", "anywidget", "matplotlib")
EXTENSIONS = ("@jupyter-widgets/jupyterlab-manager", "anywidget")
REINSTALL = "Delete the .venv folder and run `python start.py` again, or reinstall Questbook with pip."


def examine(folder: Path) -> Iterator[tuple[str, str | None]]:
    yield f"Python {sys.version.split()[0]} at {sys.executable}", None
    missing = [name for name in LIBRARIES if not _imports(name)]
    if missing:
        yield "Libraries", f"{', '.join(missing)} will not load. {REINSTALL}"
    else:
        yield "Libraries", None
        yield "JupyterLab's widget extensions", _extensions()
        yield "The notebooks' kernel can import the course", _kernel()
    lessons = sum(len(chapter.lessons) for chapter in course.chapters().values())
    yield f"{lessons} lessons", None if lessons else f"None was found in {course.LESSONS}. {REINSTALL}"
    yield f"Your folder, {folder}", _writable(folder)
    yield "Your saved progress", _progress(folder)


def _imports(name: str) -> bool:
    try:
        import_module(name)
    except ImportError:
        return False
    return True


def _extensions() -> str | None:
    from jupyter_core.paths import jupyter_path

    folders = [Path(each) for each in jupyter_path("labextensions")]
    missing = [name for name in EXTENSIONS if not any((each / name).is_dir() for each in folders)]
    return f"{', '.join(missing)} is missing, so games will not show. {REINSTALL}" if missing else None


def _kernel() -> str | None:
    from jupyter_client.manager import KernelManager

    python = KernelManager(kernel_name="python3").format_kernel_cmd()[0]
    try:
        subprocess.run([python, "-c", "import questbook, games"], check=True, capture_output=True, timeout=60)
    except (OSError, subprocess.SubprocessError):
        return f"It runs {python}, which cannot. Run: {sys.executable} -m ipykernel install --sys-prefix"
    return None


def _writable(folder: Path) -> str | None:
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    try:
        TemporaryFile(dir=nearest).close()
    except OSError as error:
        return f"Nothing can be saved there ({error.strerror}). Choose another with `questbook start FOLDER`."
    return None


def _progress(folder: Path) -> str | None:
    try:
        progress_store(folder).read()
    except StoreError as error:
        return str(error)
    return None
