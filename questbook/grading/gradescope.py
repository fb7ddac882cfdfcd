"""Makes a Gradescope autograder, and is what that autograder runs."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from questbook.course import Chapter
from questbook.grading.gradebook import points_of
from questbook.grading.ledger import Settings
from questbook.grading.marking import Paper, mark_work
from questbook.grading.submissions import Submission, folder_entries
from questbook.grading.systems import Owner
from questbook.learner import cards
from questbook.pack import write_pack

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
venv/bin/python -m pip install --quiet ./source/course
"""
RUN = """#!/usr/bin/env bash
root="${AUTOGRADER:-/autograder}"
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


def results(submission: Path, settings: Settings) -> dict[str, Any]:
    work = Submission("", Owner(""), [each for each in folder_entries(submission) if each.parts[-1]]).read()
    result, points = mark_work(Paper(tuple(settings.chapters), settings.seed), work), points_of(settings)
    tests: list[dict[str, Any]] = [
        {
            "name": name,
            "score": round((mark.share or 0) * points[name], 2),
            "max_score": points[name],
            "status": "passed" if mark.status == "passed" else "failed",
            "output": cards.failure_details(mark.failure).text if mark.failure else mark.status.capitalize(),
            "output_format": "text",
            "visibility": "visible",
        }
        for name, mark in result.marks.items()
    ]
    # Gradescope insists on a score, so work that could not be read says plainly what to do.
    advice = [] if result.marks else ["Nothing could be marked. Mend this, and hand in again."]
    output = "\n".join(result.troubles + advice)
    return {
        "score": round(sum(test["score"] for test in tests), 2),
        "output": output,
        "output_format": "text",
        "tests": tests,
    }


if __name__ == "__main__":
    root = Path(sys.argv[1])
    chosen = msgspec.json.decode((root / "source/settings.json").read_bytes(), type=Settings)
    (root / "results").mkdir(exist_ok=True)
    (root / "results/results.json").write_bytes(json.dumps(results(root / "submission", chosen)).encode())
