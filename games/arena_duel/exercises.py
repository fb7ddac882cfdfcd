"""The chapter's exercises, in the order that its lessons set them."""

from games.arena_duel import cases, probes
from games.arena_duel.cases import any_fighter, any_numbers, any_roll, any_sheet, ralph, wally
from games.arena_duel.content import RALPH, WALLY
from questbook.checking.exercise import Exercise, Scripted, call, script

# In a graded pack every rule in a trial is the learner's, and so counts towards its steps.
TRIAL_STEPS = 5_000_000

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
