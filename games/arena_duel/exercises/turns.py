"""Lessons 3 and 4: what lasts from turn to turn, and a test of it."""

from games.arena_duel.exercises import cases, probes
from games.arena_duel.exercises.cases import RALPH, WALLY, any_fighter, any_sheet, ralph, wally
from questbook.course.exercise import Exercise, call, script

EXERCISES = [
    Exercise(
        "enter_arena",
        examples={
            "Wally": call(WALLY),
            "the sheet stays clean": script(
                """
                fighter = enter_arena(sheet)
                fighter["health"] = 1
                sheet["health"]
                """,
                sheet=RALPH,
            ),
        },
        generate=lambda rng: call(any_sheet(rng)),
        points=2,
        hints=[
            "Start with `fighter = sheet.copy()`. From then on, change only `fighter`.",
            'Storing under a new key adds it: `fighter["potions"] = 1`. There are five. Then return it.',
        ],
    ),
    Exercise(
        "drink_potion",
        examples={"badly hurt": call(wally(health=59)), "only scratched": call(ralph(health=70))},
        generate=lambda rng: call(any_fighter(rng, potions=1, bleeding=0, stunned=0)),
        hints=[
            'Two things change in the dictionary: `"health"` and `"potions"`.',
            'The new health is the smaller of two numbers: `min(..., fighter["full_health"])`.',
        ],
    ),
    Exercise(
        "use_special",
        examples={
            "Shield Stun": call(wally(), ralph()),
            "Bleeding Gash": call(ralph(), wally()),
            "already bleeding": call(ralph(), wally(bleeding=2)),
        },
        generate=lambda rng: call(any_fighter(rng, cooldown=0, stunned=0), any_fighter(rng)),
        points=2,
        hints=[
            "The damage uses the attacker's attack and the defender's armor, in your `blow_damage`.",
            'Ask whether `attacker["special"] == "stun"`. The defender gets the counter.',
            "The cooldown is the attacker's. Set it outside the `if`, because both specials need it.",
        ],
    ),
    Exercise(
        "end_of_round",
        examples={
            "nothing to count": call(wally()),
            "the last round of bleeding": call(wally(bleeding=1)),
            "all three counters": call(ralph(bleeding=5, stunned=3, cooldown=10)),
            "bleeding can kill": call(wally(health=1, bleeding=2)),
        },
        generate=lambda rng: call(any_fighter(rng)),
        points=2,
        hints=[
            "Take the 2 health before you count the bleeding down, or the last round of it does nothing.",
            "Each counter needs its own `if`, not an `elif`: all three can be running at once.",
        ],
    ),
    Exercise(
        "take_action",
        examples={
            "a hit": call("attack", wally(), ralph(), 0.9, 0.9),
            "a dodge": call("attack", wally(), ralph(), 0.1, 0.9),
            "a parry": call("attack", wally(), ralph(), 0.9, 0.1),
            "a special always lands": call("special", wally(), ralph(), 0.0, 0.0),
            "a drink": call("drink", wally(health=50), ralph(), 0.9, 0.9),
            "a pass": call("pass", ralph(stunned=1), wally(), 0.9, 0.9),
        },
        generate=cases.action_case,
        points=3,
        hints=[
            "Make one branch for each action. Two of them only call a function that you have written.",
            'For an attack, keep what `defend` returns in a variable. Only a `"hit"` does damage.',
            "An attack returns that variable. Every other action returns `action` itself.",
        ],
    ),
    Exercise(
        "choose_action",
        examples={
            "fresh": call(wally()),
            "cooling down": call(wally(cooldown=1)),
            "at the threshold": call(wally(health=60, cooldown=4)),
            "below the threshold": call(wally(health=59)),
            "bleeding": call(wally(health=59, bleeding=1)),
            "no potion": call(ralph(health=10, potions=0)),
            "stunned and hurt": call(ralph(health=10, stunned=1)),
        },
        generate=lambda rng: call(any_fighter(rng)),
        points=3,
        hints=[
            '"The first that applies" is just what `if`, `elif`, `elif`, `else` does. Keep the order.',
            'Drinking needs three things, joined by `and`. One is `fighter["bleeding"] == 0`.',
        ],
    ),
    Exercise(
        "test_choose_action",
        examples={"the bug hunt": call()},
        probe=probes.bugs_missed,
        plays_game=True,
        judge=probes.catches_every_bug,
        result_label="finds",
        part="analysis",
        points=4,
        hints=[
            "For each bug, make a fighter for whom the design says one thing and the bug does another.",
            "Bugs live at edges. Try health of exactly 60, and a cooldown of exactly 1.",
            "To test the bleeding or the empty bottle, first put his health below 60.",
        ],
    ),
]
