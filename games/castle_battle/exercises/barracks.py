"""Lessons 3 and 4: lists of peons and of castles."""

from games.castle_battle.exercises.cases import (
    ALL_JOBS,
    any_barracks,
    any_castles,
    any_name,
    castle,
    naming_case,
    peon,
    search_case,
)
from questbook.course.exercise import Exercise, call, script

EXERCISES = [
    Exercise(
        "enlist",
        examples={"the first peon": call([], "Ada"), "one more": call([peon("Ada", "attack")], "Gus")},
        generate=lambda rng: call(any_barracks(rng), any_name(rng)),
        hints=[
            "The barracks holds peons, and `name` is only text. Which rule of yours makes a peon?",
            "Give what `create_peon` returns to `barracks.append(...)`.",
        ],
    ),
    Exercise(
        "name_problem",
        examples={
            "a good name": call("Ada", ["gus"]),
            "no name": call("", []),
            "12 characters": call("Bartholomews", []),
            "13 characters": call("Bartholomewss", []),
            "taken, with other capitals": call("GUS", ["ada", "gus"]),
        },
        generate=naming_case,
        points=2,
        hints=[
            "Use `if`, `elif`, `elif` and `else`: one branch for each of the four results.",
            "`len(name)` counts the characters. Exactly 12 is allowed.",
            "Everything in `taken` is in small letters, so ask whether `name.lower()` is `in` it.",
        ],
    ),
    Exercise(
        "count_job",
        examples={
            "an empty barracks": call([], "attack"),
            "two of three": call([peon("Ada", "attack"), peon("Gus"), peon("Pip", "attack")], "attack"),
        },
        generate=lambda rng: call(any_barracks(rng), rng.choice(ALL_JOBS)),
        points=2,
        hints=[
            "Start a count at 0 before the loop, add to it inside, and return it afterwards.",
            'Add 1 only when `peon["job"] == job`. The `return` lines up with the `for`.',
        ],
    ),
    Exercise(
        "peon_names",
        examples={"an empty barracks": call([]), "two peons": call([peon("Gus"), peon("Ada", "attack")])},
        generate=lambda rng: call(any_barracks(rng)),
        points=2,
        hints=[
            "It has the shape of `count_job`, but it starts from an empty list instead of from 0.",
            'Inside the loop, append `peon["name"]` to your new list.',
        ],
    ),
    Exercise(
        "find_peon",
        examples={
            "the second peon": call([peon("Ada"), peon("Gus", "repair")], "Gus"),
            "nobody of that name": call([peon("Ada")], "Gus"),
            "the peon itself, not a copy": script(
                """
                set_job(find_peon(barracks, "Ada"), "attack")
                barracks
                """,
                barracks=[peon("Ada")],
            ),
        },
        generate=search_case,
        points=2,
        hints=[
            "As soon as the loop meets the right peon, it can `return` it.",
            "You only know that nobody matches once the loop is over, so `return None` goes after it.",
        ],
    ),
    Exercise(
        "still_standing",
        examples={
            "one falls": call([castle(3, "north"), castle(0, "east"), castle(1, "west")]),
            "neighbours fall": call([castle(0, "north"), castle(-2, "east")]),
        },
        generate=lambda rng: call(any_castles(rng)),
        points=2,
        hints=[
            "Build a new list, and append only some of the castles to it.",
            'Keep a castle if `not is_fallen(castle["hit_points"])`.',
        ],
    ),
    Exercise(
        "weakest",
        examples={
            "in the middle": call([castle(7, "north"), castle(2, "east"), castle(5, "west")]),
            "level": call([castle(4, "north"), castle(4, "east")]),
            "only one": call([castle(3)]),
            "all very strong": call([castle(1500, "north"), castle(1400, "east")]),
        },
        generate=lambda rng: call(any_castles(rng)),
        points=3,
        hints=[
            "Keep the weakest castle so far in a variable. Before the loop, that is `castles[0]`.",
            "Replace it only when a castle has fewer hit points than it. Equal is not fewer.",
        ],
    ),
]
