"""Lessons 5 to 7: measuring the duel, rebalancing it, and entering a fighter."""

from games.arena_duel.exercises import cases, probes
from games.arena_duel.exercises.cases import RALPH, WALLY, any_numbers, any_sheet
from questbook.course.exercise import Exercise, Scripted, call

# In a graded pack every rule in a trial is the learner's, and so counts towards its steps.
TRIAL_STEPS = 5_000_000

EXERCISES = [
    Exercise(
        "run_duels",
        examples={
            "three duels": call(Scripted(("Wally", 41), ("Ralph", 38), ("Ralph", 45)), 3),
            "none": call(Scripted(("Wally", 41)), 0),
        },
        generate=cases.duels_case,
        generated=15,
        part="analysis",
        points=3,
        hints=[
            "Make two empty lists before the loop, and return both after it.",
            "Call `duel()` once in each pass, and unpack it: `winner, rounds = duel()`.",
        ],
    ),
    Exercise(
        "mean_length",
        examples={"two duels": call([40, 45]), "one duel": call([38])},
        generate=lambda rng: call(any_numbers(rng, 1, 8)),
        part="analysis",
        hints=[
            "The mean is the total, shared out equally.",
            "Divide `sum(lengths)` by `len(lengths)`, with `/`.",
        ],
    ),
    Exercise(
        "is_balanced",
        examples={
            "even": call(50),
            "just inside": call(48),
            "too low": call(47.5),
            "too high": call(52.5),
            "a looser tolerance": call(46, 5),
        },
        generate=lambda rng: call(rng.randint(80, 120) / 2, rng.randint(0, 8)),
        part="analysis",
        points=2,
        hints=[
            "The default goes in the `def` line: `tolerance=2`.",
            "`abs(percent - 50)` is the distance from 50, on either side. Compare it with `<=`.",
        ],
    ),
    Exercise(
        "plot_health",
        examples={"three rounds": call([120, 116, 110], [80, 80, 76])},
        generate=lambda rng: call(any_numbers(rng, 4, 4), any_numbers(rng, 4, 4)),
        generated=2,
        probe=probes.lines_drawn,
        result_label="draws",
        part="board",
        points=2,
        hints=[
            "Call `ax.plot` twice, with one list each time. Given one list, it counts along from 0.",
            '`ax.set_xlabel("Round")` labels the bottom, and `ax.set_ylabel` labels the side.',
        ],
    ),
    Exercise(
        "plot_lengths",
        examples={"six duels": call([30, 41, 41, 43, 45, 54])},
        generate=lambda rng: call(any_numbers(rng, 8, 12)),
        generated=1,
        probe=probes.bars_drawn,
        result_label="draws",
        part="analysis",
        points=2,
        hints=[
            "`ax.hist` does the counting for you. Give it the whole list, and `bins=12`.",
            'Lengths run along the bottom, so the x label is `"Rounds"`. The bars count `"Duels"`.',
        ],
    ),
    Exercise(
        "make_slider",
        examples={"Wally's health": call("Health", 120, 1, 200, print)},
        generate=lambda rng: call(rng.choice(cases.NAMES), rng.randint(5, 9), 2, rng.randint(10, 90), print),
        generated=1,
        probe=probes.slider_made,
        result_label="makes",
        part="controls",
        points=2,
        hints=[
            "Give `FloatSlider` four keyword arguments: `description`, `value`, `min` and `max`.",
            'Then `slider.observe(when_moved, names="value")`, with no brackets after `when_moved`.',
        ],
    ),
    Exercise(
        "FAIR_DUEL",
        examples={"1,000 duels": call(0)},
        probe=probes.balance_found,
        plays_game=True,
        judge=probes.is_short_and_fair,
        steps=TRIAL_STEPS,
        result_label="gives",
        part="analysis",
        points=3,
        hints=[
            "Do one job at a time. First raise both attacks in the lab, until duels are short enough.",
            "Then vary Ralph's health. The third chart shows where the line crosses 50%.",
            "Try attacks of 9 for Wally and 14 for Ralph, and go on from there.",
        ],
    ),
    Exercise(
        "fighter_cost",
        examples={
            "Wally": call(WALLY),
            "Ralph": call(RALPH),
            "a part of a point": call(RALPH | {"armor": 31, "dodge": 0.302}),
        },
        generate=lambda rng: call(any_sheet(rng)),
        part="analysis",
        points=2,
        hints=[
            "Work out each row of the price list, and add them up. A chance of 0.3 costs `100 * 0.3`.",
            "Armor is half price, so divide it by 2. Put `round(...)` around the total.",
        ],
    ),
    Exercise(
        "MY_FIGHTER",
        examples={"the entrance trial": call(0)},
        probe=probes.entry_tried,
        plays_game=True,
        judge=probes.entry_holds_its_own,
        steps=TRIAL_STEPS,
        result_label="gives",
        part="bot",
        points=3,
        hints=[
            "Spend all 265 points. A fighter needs both: a way to last, and a way to hurt.",
            "Damage is rounded. Against Wally's armor an attack of 7 does 4, and an attack of 6 does only 3.",
            'Dodge is good value, and so is `"gash"`, because armor does not stop bleeding.',
        ],
    ),
    Exercise(
        "my_tactics",
        examples={"the tactics trial": call(0)},
        probe=probes.tactics_tried,
        plays_game=True,
        judge=probes.tactics_hold_their_own,
        steps=TRIAL_STEPS,
        result_label="gives",
        part="bot",
        points=4,
        hints=[
            "Start from your `choose_action`, without the stun. Every path must return a word.",
            'To drink, ask about `me["potions"]` and `me["bleeding"]`. For the special, the cooldown.',
            "Tactics that never drink, or never use the special, lose nearly every duel.",
        ],
    ),
]
