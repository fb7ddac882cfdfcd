"""Starts JupyterLab, set up for the course."""

import os
import sys
import sysconfig
from pathlib import Path
from urllib.parse import quote

from questbook import course, jupyter
from questbook.core import roots


def launch(folder: Path, page: str | None, given: list[str]) -> None:
    """Serve `folder` until Ctrl+C, at `page` or where the learner stopped. `given` go to JupyterLab."""
    # Otherwise a kernel from another Python on this computer could be chosen, and it would lack Questbook.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    # So that `questbook`, `pytest` and `pip` in JupyterLab's terminal are this environment's.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    for variable in ("JUPYTER_CONFIG_PATH", "JUPYTER_PATH"):
        folders = [os.environ.get(variable), *jupyter.__path__]
        os.environ[variable] = os.pathsep.join(filter(None, folders))
    os.environ.update(roots.for_child_processes())
    # jsonschema would spend over a third of the start on this optional grammar, which Jupyter never needs.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    import zmq
    from jupyterlab.labapp import main as launch_jupyterlab

    from questbook.jupyter.place import last_notebook, workspaces_folder

    page = page or last_notebook(folder) or course.FIRST_PAGE
    settings = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{quote(page)}",
        # Otherwise the tabs of every folder on the computer would be remembered in one place.
        f"--LabApp.workspaces_dir={workspaces_folder(folder)}",
        # Without this, other users of the computer could read what a kernel prints.
        f"--MappingKernelManager.transport_encryption={'auto' if zmq.has('curve') else 'disabled'}",
    ]
    overridden = {word.partition("=")[0] for word in given}
    defaults = [each for each in settings if each.partition("=")[0] not in overridden]
    launch_jupyterlab([*defaults, *given])
