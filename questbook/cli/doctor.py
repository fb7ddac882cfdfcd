"""Checks a set-up. Each check returns how to mend what it found, or nothing."""

import os
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile

from questbook import course
from questbook.core.store import StoreError
from questbook.course.places import KIT
from questbook.keeping.record import progress_store

LIBRARIES = ("jupyterlab", "ipykernel", "ipywidgets", "anywidget", "matplotlib")
EXTENSIONS = ("@jupyter-widgets/jupyterlab-manager", "anywidget")
if Path(sys.prefix, "made-by-start-py").exists():
    # The environment's files are links to those in the cache, so damage is in both.
    REINSTALL = f"Delete {sys.prefix} and the uv-cache folder beside it, and start again."
else:
    REINSTALL = "Run `pip install .` in the Questbook folder, or start with `python start.py`."
KERNEL_SECONDS = 120
TRIAL = f"""
import pathlib, questbook, games, ipywidgets, anywidget, matplotlib.pyplot
found = pathlib.Path(games.__file__).resolve().parents[1]
if found != pathlib.Path({str(KIT)!a}):
    raise ImportError(f"`games` comes from {{games.__file__}}")
"""


def examine(folder: Path) -> Iterator[tuple[str, str | None]]:
    yield f"Python {sys.version.split()[0]} at {sys.executable}", None
    missing = [name for name in LIBRARIES if not _imports(name)]
    if missing:
        yield "Libraries", f"{', '.join(missing)} will not load. {REINSTALL}"
    else:
        yield "Libraries", None
        yield "JupyterLab's widget extensions", _extensions()
        yield "A kernel in your folder loads the course", _kernel(folder)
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


def _kernel(folder: Path) -> str | None:
    """Starts a real kernel where a lesson's would run."""
    from jupyter_client.kernelspec import NoSuchKernel
    from jupyter_client.manager import start_new_kernel

    # As `start` does.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    with TemporaryFile() as log:
        try:
            manager, client = start_new_kernel(
                kernel_name="python3", cwd=str(_nearest(folder)), stdout=log, stderr=log
            )
        except (OSError, RuntimeError, NoSuchKernel) as error:
            log.seek(0)
            said = log.read().decode(errors="replace").strip().splitlines() or [str(error)]
            return f"It will not start: {said[-1]}. {_shadows(folder) or REINSTALL}"
    try:
        reply = client.execute(TRIAL, reply=True, timeout=KERNEL_SECONDS)["content"]
    except TimeoutError:
        return f"It gave no answer in {KERNEL_SECONDS} seconds. {_shadows(folder) or REINSTALL}"
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    if reply["status"] == "ok":
        return None
    return f"{reply['ename']}: {reply['evalue']}. {_shadows(folder) or REINSTALL}"


def _shadows(folder: Path) -> str:
    """A notebook imports a file beside it before an installed library of the same name."""
    taken = {*LIBRARIES, "questbook", "games", "solutions", "numpy"}
    files = sorted(path.name for path in folder.glob("*.py") if path.stem in taken)
    return f"Rename {', '.join(files)} in your folder: Python needs that name." if files else ""


def _nearest(folder: Path) -> Path:
    """Before the first start, the learner's folder is not there yet."""
    return next(each for each in (folder, *folder.parents) if each.exists())


def _writable(folder: Path) -> str | None:
    try:
        TemporaryFile(dir=_nearest(folder)).close()
    except OSError as error:
        return f"Nothing can be saved there ({error.strerror}). Choose another with `questbook start FOLDER`."
    return None


def _progress(folder: Path) -> str | None:
    try:
        progress_store(folder).read()
    except StoreError as error:
        return str(error)
    return None
