"""Runs `questbook class` on loopback."""

import json
import re
import subprocess
import time
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from tests.support.cli import command, environment


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)


class ClassServer:
    def __init__(self, folder):
        self.folder, self.port = folder, 0

    def __enter__(self):
        words = command("class", self.folder, "--host", "127.0.0.1", "--port", self.port, "--no-browser")
        self.process = subprocess.Popen(words, env=environment(), stdout=subprocess.PIPE, text=True)
        said = ""
        while "Ctrl+C" not in said:
            line = self.process.stdout.readline()
            assert line, said
            said += line
        self.address, self.code = re.search(r'join\("(.+?)", "(.+?)"', said).groups()
        self.port, self.link = int(self.address.split(":")[1]), re.search(r"http://\S+", said)[0]
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.communicate()

    def join_line(self, name):
        return f"from questbook import *\njoin({self.address!r}, {self.code!r}, {name!r})"

    def views(self, kind="teacher"):
        """Each view that the page is sent."""
        teacher = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
        teacher.open(self.link, timeout=60).close()
        with teacher.open(f"http://{self.address}/{kind}/updates", timeout=60) as stream:
            yield from (json.loads(line[6:]) for line in stream if line.startswith(b"data: "))

    def view(self, kind="teacher"):
        return next(self.views(kind))
