"""Gives each user of a JupyterHub their own copy of the course. Add these lines to the hub's config."""

c = get_config()  # noqa: F821

START = """
set -e
questbook start "$HOME/questbook-work" --copy-only
# The course's settings, extension and kernel for JupyterLab.
added=$(python3 -c "import questbook.jupyter; print(questbook.jupyter.__path__[0])")
export JUPYTER_PATH="$added${JUPYTER_PATH:+:$JUPYTER_PATH}"
export JUPYTER_CONFIG_PATH="${JUPYTER_CONFIG_PATH:+$JUPYTER_CONFIG_PATH:}$added"
cd "$HOME"
exec jupyterhub-singleuser "$@"
"""
c.Spawner.cmd = ["sh", "-c", START, "sh"]
c.Spawner.default_url = "/lab/tree/questbook-work/welcome.ipynb"
