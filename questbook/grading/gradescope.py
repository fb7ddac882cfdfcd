"""What a Gradescope autograder runs."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from questbook import cards
from questbook.grading.gradebook import points_of
from questbook.grading.ledger import Settings
from questbook.grading.marking import MarkingJob, mark_work
from questbook.hand_ins.files import folder_entries, read_entries
from questbook.hand_ins.marks import Mark


def results(submission: Path, settings: Settings) -> dict[str, Any]:
    work = read_entries([each for each in folder_entries(submission) if each.parts[-1]])
    result = mark_work(MarkingJob(tuple(settings.chapters), settings.seed), work)
    points = points_of(settings)
    tests = [_test(name, mark, points[name]) for name, mark in result.marks.items()]
    lines = list(result.troubles)
    if not result.marks:
        # Gradescope insists on a score, so work that could not be read says plainly what to do.
        lines.append("Nothing could be marked. Mend this, and hand in again.")
    return {
        "score": round(sum(test.get("score", 0) for test in tests), 2),
        "output": "\n".join(lines),
        "output_format": "text",
        "tests": tests,
    }


def _test(name: str, mark: Mark, points: float) -> dict[str, Any]:
    output = cards.failure_details(mark.failure).text if mark.failure else mark.status.capitalize()
    if mark.file:
        output += f"\nFrom {mark.file}"
    test = {
        "name": name,
        "max_score": points,
        "status": "passed" if mark.status == "passed" else "failed",
        "output": output,
        "output_format": "text",
        "visibility": "visible",
    }
    if mark.share is not None:
        test["score"] = round(mark.share * points, 2)
    return test


if __name__ == "__main__":
    root = Path(sys.argv[1])
    chosen = msgspec.json.decode((root / "source/settings.json").read_bytes(), type=Settings)
    (root / "results").mkdir(exist_ok=True)
    (root / "results/results.json").write_bytes(json.dumps(results(root / "submission", chosen)).encode())
