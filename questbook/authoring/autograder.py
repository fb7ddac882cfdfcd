"""Writes a Gradescope autograder."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from questbook.authoring.pack import write_pack
from questbook.course import Chapter
from questbook.grading.ledger import Settings

SETUP = """#!/usr/bin/env bash
set -euo pipefail
cd "${AUTOGRADER:-/autograder}"
if python3 -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))'; then
  python3 -m venv venv
else
  # The image's Python is too old, so a newer one comes from conda-forge.
  python3 -m pip --version || { apt-get update && apt-get install -y python3-pip; }
  python3 -m pip install --quiet --target fetcher 'py-rattler<0.31'
  PYTHONPATH=fetcher python3 - <<'END'
import asyncio, os, rattler
async def fetch():
    system = rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], ["python=3.13", "pip"], virtual_packages=system)
    await rattler.install(packages, os.path.abspath("python"), show_progress=False)
asyncio.run(fetch())
END
  python/bin/python -m venv venv
fi
venv/bin/python -m pip install --quiet --no-deps -r source/course/questbook_setup/pins.txt
"""
RUN = """#!/usr/bin/env bash
root="${AUTOGRADER:-/autograder}"
export PYTHONPATH="$root/source/course"
exec "$root/venv/bin/python" -P -m questbook.grading.gradescope "$root"
"""


def write_autograder(path: Path, chapters: Sequence[Chapter], settings: Settings) -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_pack(folder / "course", chapters)
        (folder / "settings.json").write_bytes(msgspec.json.encode(settings))
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            for name, script in (("setup.sh", SETUP), ("run_autograder", RUN)):
                member = ZipInfo(name)
                member.create_system, member.external_attr = 3, 0o100755 << 16
                archive.writestr(member, script)
            for file in sorted(folder.rglob("*")):
                archive.write(file, file.relative_to(folder))
