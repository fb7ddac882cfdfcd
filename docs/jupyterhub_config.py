"""Gives each user of a JupyterHub their own copy of the course. Add these lines to the hub's config."""

c = get_config()  # noqa: F821

c.Spawner.cmd = [
    "sh",
    "-c",
    'questbook start "$HOME/questbook-work" --copy-only && cd "$HOME" && exec jupyterhub-singleuser "$@"',
    "sh",
]
c.Spawner.default_url = "/lab/tree/questbook-work/welcome.ipynb"
