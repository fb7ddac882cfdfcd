import json

import pytest
from jupyterlab_server.workspaces_handler import WorkspacesManager

from questbook.jupyter.place import last_notebook


def keep(folder, data):
    workspace = json.dumps({"data": data, "metadata": {"id": "questbook-place"}})
    return WorkspacesManager(folder / ".questbook/workspaces").save("questbook-place", workspace)


def test_the_place_counts_only_while_its_notebook_is_there(home):
    assert last_notebook(home) is None
    keep(home, {"path": "Zoë's #1.ipynb", "cell": "b6cb021b"})
    assert last_notebook(home) is None
    (home / "Zoë's #1.ipynb").touch()
    assert last_notebook(home) == "Zoë's #1.ipynb"


@pytest.mark.parametrize("content", [b"", b'{"data": {"pa', b"[]", b"\0\xff", b'{"data": {"path": 3}}'])
def test_a_damaged_place_is_no_place(home, content):
    keep(home, {}).write_bytes(content)
    assert last_notebook(home) is None
