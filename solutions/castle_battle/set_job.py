from games.castle_battle.state import Peon
from questbook.course.exercise import Mistake


def set_job(peon: Peon, job: str) -> None:
    peon["job"] = job


def set_job_by_update(peon: Peon, job: str) -> Peon:
    peon.update(job=job)
    return peon


OTHER_ANSWERS = [set_job_by_update]

MISTAKES = [
    Mistake(
        "compare-instead-of-storing",
        "compare instead of storing",
        {"] = job": "] == job"},
        "The peon's job did not change. Store into the peon itself with one `=`: `==` only asks a question.",
        "Run both lines, and print the peon after each.",
    ),
    Mistake(
        "put-the-parameter-in-quotes",
        "put the parameter in quotes",
        {"= job": '= "job"'},
        'This stores the word "job". Leave the quotes off on the right, to store the value passed in.',
        "The same word is a key on the left and a variable on the right. Rename the parameter to show it.",
    ),
    Mistake(
        "leave-the-quotes-off-the-key",
        "leave the quotes off the key",
        {'peon["job"]': "peon[job]"},
        'This adds a new key, named after the job. The key is always the word `"job"`, in quotes.',
        "Print the peon afterwards, and count its keys.",
    ),
]
