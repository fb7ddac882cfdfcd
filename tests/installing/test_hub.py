"""The recipe in docs/jupyterhub_config.py, against a real JupyterHub on loopback."""

import json
import os
import shutil
import socket
import sys
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from tests.support.classes import RIGHT
from tests.support.classroom import wait_until
from tests.support.lab import ROOT, Lab, end_process, require

LESSON = "questbook-work/01_castle_battle/1_who_wins.ipynb"
TEST_CONFIG = """
load_subconfig({recipe!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allowed_users = {{"ann", "bo"}}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True"]
c.Spawner.environment = {{"PYTHONPATH": {root!r}}}
c.Spawner.http_timeout = 120
"""


def free_ports(count):
    with ExitStack() as stack:
        return [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)
        ]


@pytest.fixture
def hub(tmp_path):
    require(
        find_spec("jupyterhub") and shutil.which("configurable-http-proxy"),
        "This needs JupyterHub and its proxy.",
    )
    ports, recipe = free_ports(3), str(ROOT / "docs/jupyterhub_config.py")
    config = TEST_CONFIG.format(
        recipe=recipe, ports=ports, homes=str(tmp_path / "{username}"), root=str(ROOT)
    )
    (tmp_path / "jupyterhub_config.py").write_text(config)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    # Debian keeps the proxy's own libraries here.
    environment = os.environ | {"PATH": path, "NODE_PATH": "/usr/share/nodejs"}
    process = psutil.Popen([sys.executable, "-m", "jupyterhub"], cwd=tmp_path, env=environment)

    def is_up():
        assert process.poll() is None
        with suppress(OSError):
            return (
                build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{ports[0]}/hub/health").status == 200
            )

    try:
        wait_until(is_up)
        yield f"http://127.0.0.1:{ports[0]}"
    finally:
        end_process(process)


@pytest.mark.browser
def test_two_users_each_get_the_course_and_their_work_stays_apart(hub, browser, tmp_path):
    for user, exercise in (("ann", "is_fallen"), ("bo", "judge")):
        with Lab(browser) as lab:
            lab.page.goto(f"{hub}/hub/login")
            lab.page.get_by_label("Username").fill(user)
            lab.page.get_by_label("Password").fill("any")
            lab.page.get_by_role("button", name="Sign in").click()
            lab.page.wait_for_url("**/lab/tree/questbook-work/welcome.ipynb*")
            lab.wait_for_kernel()
            cell = f"from questbook import check\n{RIGHT[exercise]}check({exercise})"
            lab.expect(lab.run(lab.cells.first, cell)).to_contain_text("1 of 19 rules")
            if user == "ann":
                lab.expect(lab.run(lab.cells.first, "progress.__name__")).to_contain_text("'progress'")
                lab.expect(lab.page.locator("link[href$='stills.css']")).to_have_count(1)
            if user == "bo":
                assert lab.page.request.get(f"{hub}/user/ann/api/contents/{LESSON}").status == 403
        kept = json.loads((tmp_path / user / "questbook-work/.questbook/progress.json").read_text())
        assert list(kept["data"]["exercises"]) == [exercise]
