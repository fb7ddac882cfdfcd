"""Lessons 1 and 2: the rules of a round."""

from games.castle_battle.content import JOBS
from games.castle_battle.exercises.cases import ALL_JOBS, any_name, any_points, castle, peon
from questbook.course.exercise import Exercise, call, script

EXERCISES = [
    Exercise(
        "is_fallen",
        examples={"standing": call(10), "just standing": call(1), "at zero": call(0), "below zero": call(-3)},
        generate=lambda rng: call(any_points(rng)),
        hints=[
            "A comparison is already `True` or `False`, so you can return it as it is.",
            '"Zero or below" is the same as "less than or equal to zero", which Python writes `<=`.',
        ],
    ),
    Exercise(
        "work_amount",
        examples={"the usual game": call(False, 3), "a random amount": call(True, 2)},
        generate=lambda rng: call(rng.random() < 0.5, rng.randint(1, 3)),
        hints=[
            "`is_random` is already `True` or `False`, so it can stand straight after `if`.",
            "One branch returns `roll`. The other returns the usual amount, which is `1`.",
        ],
    ),
    Exercise(
        "health_color",
        part="board",
        examples={
            "healthy": call(10),
            "just green": call(7),
            "just below green": call(6),
            "just orange": call(4),
            "in danger": call(3),
        },
        generate=lambda rng: call(any_points(rng)),
        hints=[
            "Python takes the first branch that fits. Ask about the highest band first.",
            "Start with `if hit_points >= 7:`. An `elif` then only sees what is below 7.",
        ],
    ),
    Exercise(
        "judge",
        examples={
            "both standing": call(1, 1),
            "the computer falls": call(4, 0),
            "the player falls": call(0, 4),
            "both fall": call(0, 0),
            "both fall, one further": call(-1, -4),
        },
        generate=lambda rng: call(any_points(rng), any_points(rng)),
        points=2,
        hints=[
            "There are four results. Which one needs two things to be true at once? Ask about that first.",
            "Start with `if is_fallen(player_hp) and is_fallen(computer_hp):`, then an `elif` for each.",
            'The result names the winner. If only the player has fallen, that is `"computer"`.',
        ],
    ),
    Exercise(
        "create_peon",
        examples={
            "a new peon": call("Ada"),
            "two peons are separate": script("""
                first = create_peon("Ada")
                second = create_peon("Bram")
                [first, second]
            """),
        },
        generate=lambda rng: call(any_name(rng)),
        hints=[
            'Return a dictionary with two keys, `"name"` and `"job"`.',
            'The keys and the word `"nothing"` go in quotes. The parameter `name` does not.',
        ],
    ),
    Exercise(
        "set_job",
        examples={
            "a first job": call(peon("Ada"), "attack"),
            "a new job": call(peon("Gus", "attack"), "repair"),
        },
        generate=lambda rng: call(peon(any_name(rng), rng.choice(ALL_JOBS)), rng.choice(JOBS)),
        hints=[
            "Change the dictionary that you were given. Do not make a new one.",
            'Put `peon["job"]` on the left of an `=`.',
        ],
    ),
    Exercise(
        "do_work",
        examples={
            "an attacker": call(peon("Ada", "attack"), castle(10), castle(10, "computer"), 1),
            "a repairer": call(peon("Gus", "repair"), castle(10), castle(10, "computer"), 3),
            "an idle peon": call(peon("Pip"), castle(10), castle(10, "computer"), 1),
        },
        generate=lambda rng: call(
            peon(any_name(rng), rng.choice(ALL_JOBS)),
            castle(any_points(rng)),
            castle(any_points(rng), "computer"),
            rng.randint(1, 3),
        ),
        points=2,
        hints=[
            'Compare `peon["job"]` with each job in turn. There are three jobs, and only two do anything.',
            'A repair is `home["hit_points"] += amount`. An attack is much the same, on `enemy`.',
        ],
    ),
    Exercise(
        "computer_turn",
        examples={
            "heads": call(castle(10, "computer"), castle(10), "heads", 4),
            "tails": call(castle(10, "computer"), castle(10), "tails", 2),
            "saving itself": call(castle(-1, "computer"), castle(6), "heads", 3),
        },
        generate=lambda rng: call(
            castle(any_points(rng), "computer"),
            castle(any_points(rng)),
            rng.choice(["heads", "tails"]),
            rng.randint(1, 5),
        ),
        points=2,
        hints=[
            "The coin decides everything. Do not look at anybody's hit points to choose.",
            'On `"heads"` add to `computer["hit_points"]`. Otherwise take away from the player\'s.',
        ],
    ),
]
