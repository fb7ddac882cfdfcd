"""Starts JupyterLab, set up for the course."""

import os
import sys
import sysconfig
from pathlib import Path

from questbook import course
from questbook.core import roots


def launch(folder: Path, page: str | None, given: list[str]) -> None:
    """Serve `folder` until Ctrl+C, showing `page` if there is one. `given` are words for JupyterLab."""
    # Otherwise a kernel from another Python on this computer could be chosen, and it would lack Questbook.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    # So that `questbook`, `pytest` and `pip` in JupyterLab's terminal are this environment's.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    # This turns off Jupyter's news and update pop-ups, which would cover part of the lesson.
    configs = [os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).parents[1] / "jupyter")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, configs))
    os.environ.update(roots.for_child_processes())
    # jsonschema would spend over a third of the start on this optional grammar, which Jupyter never needs.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    import zmq
    from jupyterlab.labapp import main as launch_jupyterlab

    settings = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{page or course.FIRST_PAGE}",
        # Without this, other users of the computer could read what a kernel prints.
        f"--MappingKernelManager.transport_encryption={'auto' if zmq.has('curve') else 'disabled'}",
    ]
    overridden = {word.partition("=")[0] for word in given}
    defaults = [each for each in settings if each.partition("=")[0] not in overridden]
    launch_jupyterlab([*defaults, *given])
