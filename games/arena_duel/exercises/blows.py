"""Lessons 1 and 2: damage and chance."""

from games.arena_duel.exercises import cases
from games.arena_duel.exercises.cases import RALPH, WALLY, any_fighter, any_roll, any_sheet, ralph
from questbook.course.exercise import Exercise, call, script

EXERCISES = [
    Exercise(
        "blow_damage",
        examples={"Wally hits Ralph": call(5, 30), "Ralph hits Wally": call(8, 100), "no armor": call(70, 0)},
        generate=lambda rng: call(rng.randint(1, 200), any_sheet(rng)["armor"]),
        hints=[
            "`100 + armor` needs brackets, or Python divides by 100 first and adds the armor afterwards.",
            "Work out the whole sum with `/`, and put `round(...)` around all of it.",
        ],
    ),
    Exercise(
        "blows_to_win",
        examples={"an exact fit": call(80, 4), "one left over": call(81, 4), "one big blow": call(3, 10)},
        generate=lambda rng: call(rng.randint(1, 200), rng.randint(1, 9)),
        points=2,
        hints=[
            "`health // damage` is how many whole blows fit. `health % damage` is the health they leave.",
            "If what is left is not 0, add one more blow before you return.",
        ],
    ),
    Exercise(
        "health_report",
        examples={"unhurt": call("Ralph", 80, 80), "hurt": call("Wally", 85, 120)},
        generate=cases.report_case,
        hints=[
            "The share that is left is `health / full_health`, a number from 0 to 1.",
            "Inside an f-string, `{share:.0%}` multiplies by 100, rounds, and adds the percent sign.",
        ],
    ),
    Exercise(
        "turn_order",
        examples={
            "the coin shows 0": call(0, {"name": "Wally"}, {"name": "Ralph"}),
            "the coin shows 1": call(1, {"name": "Wally"}, {"name": "Ralph"}),
            "the fighters themselves, not copies": script(
                """
                first, second = turn_order(coin, left, right)
                first["health"] = 1
                second["health"] = 2
                [left, right]
                """,
                coin=1,
                left=WALLY,
                right=RALPH,
            ),
        },
        generate=lambda rng: call(rng.randint(0, 1), any_sheet(rng), any_sheet(rng)),
        generated=10,
        hints=[
            "The game has tossed the coin already. Use `if` to ask whether `coin == 0`.",
            "`return left, right` gives back both, in that order. The other branch turns them round.",
        ],
    ),
    Exercise(
        "defend",
        examples={
            "a dodge": call(RALPH, 0.29, 0.9),
            "a parry": call(RALPH, 0.9, 0.19),
            "either would do": call(RALPH, 0.1, 0.1),
            "rolls equal to the chances": call(RALPH, 0.3, 0.2),
            "stunned, and still rolling": call(ralph(stunned=2), 0.1, 0.9),
        },
        generate=lambda rng: call(any_fighter(rng), any_roll(rng), any_roll(rng)),
        points=2,
        hints=[
            'A roll succeeds when it is below the chance: `dodge_roll < defender["dodge"]`.',
            "Ask about the dodge with `if`, then about the parry with `elif`. Each has its own roll.",
        ],
    ),
    Exercise(
        "percent_of",
        examples={
            "one in four": call(["hit", "dodge", "hit", "parry"], "dodge"),
            "one in three": call(["Wally", "Ralph", "Ralph"], "Wally"),
            "no results": call([], "hit"),
        },
        generate=lambda rng: call(
            rng.choices(cases.NAMES[:3], k=rng.randint(1, 12)), rng.choice(cases.NAMES)
        ),
        part="analysis",
        hints=[
            "`results.count(wanted)` says how many there are, and `len(results)` says out of how many.",
            "Return 0 for the empty list first. Otherwise multiply the count by 100, and divide.",
        ],
    ),
]
