from games.castle_battle.state import Peon
from questbook.course.exercise import Mistake


def create_peon(name: str) -> Peon:
    return {"name": name, "job": "nothing"}


def create_peon_by_keywords(name: str) -> Peon:
    return dict(job="nothing", name=name)


OTHER_ANSWERS = [create_peon_by_keywords]

MISTAKES = [
    Mistake(
        "put-the-parameter-in-quotes",
        "put the parameter in quotes",
        {": name,": ': "name",'},
        'Every peon is called "name". In quotes it is just text. Without them it is the value passed in.',
        'Print `name` and `"name"` side by side inside a function.',
    ),
    Mistake(
        "leave-out-the-job",
        "leave out the job",
        {', "job": "nothing"': ""},
        'A peon needs a `"job"` key from the start, with the text `"nothing"` in it.',
        "Show the KeyError that the game would get when it reads the job.",
    ),
    Mistake(
        "use-none-for-nothing",
        "use None for nothing",
        {'"nothing"': "None"},
        'The job of a new peon is the text `"nothing"`, in quotes, and not Python\'s `None`.',
        "The game compares jobs as text, so the spelling is part of the rule.",
    ),
]
