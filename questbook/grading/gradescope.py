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


def results(submission: Path, settings: Settings) -> dict[str, Any]:
    work = read_entries([each for each in folder_entries(submission) if each.parts[-1]])
    result, points = mark_work(MarkingJob(tuple(settings.chapters), settings.seed), work), points_of(settings)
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
