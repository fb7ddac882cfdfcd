"""Reads where the learner stopped, which the extension keeps as one of JupyterLab's workspaces."""

from pathlib import Path

from jupyterlab_server.workspaces_handler import WorkspacesManager

from questbook.course.folder import DATA

WORKSPACE = "questbook-place"


def workspaces_folder(folder: Path) -> Path:
    return folder / DATA / "workspaces"


def last_notebook(folder: Path) -> str | None:
    """Its path within the learner's folder, if it is still there."""
    try:
        path: str = WorkspacesManager(str(workspaces_folder(folder))).load(WORKSPACE)["data"]["path"]
        return path if (folder / path).is_file() else None
    except (OSError, ValueError, LookupError, TypeError):
        return None
