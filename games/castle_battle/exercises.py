"""The chapter's exercises, in the order that its lessons set them."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from games.castle_battle.bots import entrant
from games.castle_battle.content import JOBS, PEON_NAMES
from games.castle_battle.engine import new_game
from games.castle_battle.state import Castle, Peon
from questbook.checking.exercise import Case, Exercise, call, script
from questbook.checking.probes import shapes_drawn
from questbook.rules import Rules
from questbook.simulation import simulate

ALL_JOBS = (*JOBS, "nothing")
TRIAL_GAMES = 100
WINS_NEEDED = 70


def peon(name: str, job: str = "nothing") -> Peon:
    return {"name": name, "job": job}


def castle(hit_points: int, name: str = "player") -> Castle:
    return {"name": name, "hit_points": hit_points}


def any_points(rng: Random) -> int:
    return rng.choice([rng.randint(-2, 3), rng.randint(-6, 30)])


def any_name(rng: Random) -> str:
    return rng.choice(PEON_NAMES) + rng.choice(["", "", "kin", " the Bold", " 2"])


def any_barracks(rng: Random) -> list[Peon]:
    return [peon(name, rng.choice(ALL_JOBS)) for name in rng.sample(PEON_NAMES, rng.randint(0, 5))]


def any_castles(rng: Random) -> list[Castle]:
    names = rng.sample(["north", "east", "south", "west", "isle", "crag"], rng.randint(1, 6))
    return [castle(rng.choice([any_points(rng), rng.randint(90, 1200)]), name) for name in names]


def naming_case(rng: Random) -> Case:
    name = "".join(rng.choices("abcdeXYZ", k=rng.choice([0, 1, 3, 6, 11, 12, 13, 20])))
    taken = [each.lower() for each in rng.sample(PEON_NAMES, rng.randint(0, 3))]
    return call(name, taken + [name.lower()] * (0 < len(name) <= 12 and rng.random() < 0.5))


def search_case(rng: Random) -> Case:
    barracks = any_barracks(rng)
    return call(barracks, rng.choice([*(each["name"] for each in barracks), any_name(rng)]))


def bricks_drawn(draw: Callable[..., object], hit_points: int) -> list[dict[str, Any]]:
    return shapes_drawn(draw, hit_points, colors=("green", "orange", "red"))


def button_made(make_button: Callable[..., Any], label: str, when_clicked: object) -> object:
    from ipywidgets import Button

    clicks: list[object] = []
    button = make_button(label, lambda *given: clicks.append(given))
    if not isinstance(button, Button):
        return button
    early = len(clicks)
    # Button.click would log an error in a handler instead of raising it.
    for handler in button._click_handlers.callbacks:
        handler(button)
    seen = {"description": button.description, "calls before a click": early}
    button.close()
    return seen | {"calls for one click": len(clicks) - early}


def games_won(rules: Rules, seed: int) -> int:
    return simulate(partial(new_game, rules), entrant(rules), TRIAL_GAMES, seed).wins["player"]


def wins_enough(case: Case, wins: int, expected: int) -> str | None:
    if wins >= WINS_NEEDED:
        return None
    return f"Your bot plays fair, but won {wins} of its {TRIAL_GAMES} games. It needs {WINS_NEEDED}."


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
    Exercise(
        "draw_bricks",
        examples={
            "one": call(1),
            "orange": call(4),
            "none": call(0),
            "below zero": call(-2),
            "too many": call(21),
        },
        generate=lambda rng: call(rng.randint(2, 12)),
        generated=2,
        probe=bricks_drawn,
        result_label="draws",
        part="board",
        points=3,
        hints=[
            "`for x in range(3):` gives 0, 1 and 2, which are just the places for three bricks.",
            "`min(hit_points, 20)` is how many bricks to draw.",
            "Each brick is `Rectangle((x, 0), 0.8, 1, color=...)`, and it must go to `ax.add_patch`.",
        ],
    ),
    Exercise(
        "make_button",
        examples={"the attack button": call("Attack", print)},
        generate=lambda rng: call(any_name(rng), print),
        generated=2,
        probe=button_made,
        result_label="makes",
        part="controls",
        points=2,
        hints=[
            "There are three steps: make the button, tell it what to call, and return it.",
            "Hand the function over without calling it: `button.on_click(when_clicked)`.",
        ],
    ),
    Exercise(
        "win_rate",
        examples={
            "one in four": call(["player", "tie", "computer", "computer"]),
            "one in three": call(["tie", "player", "computer"]),
            "no games": call([]),
        },
        generate=lambda rng: call(rng.choices(["player", "computer", "tie"], k=rng.randint(1, 12))),
        part="analysis",
        points=2,
        hints=[
            'Count the results that equal `"player"`, as `count_job` counted peons.',
            "The percentage is `100 * wins / len(results)`. Deal with the empty list before you divide.",
        ],
    ),
    Exercise(
        "my_bot",
        examples={"a trial": call(1)},
        probe=games_won,
        plays_game=True,
        judge=wins_enough,
        result_label="wins",
        steps=2_000_000,
        part="bot",
        points=4,
        hints=[
            'A job needs a peon. If `count_job(me["barracks"], "nothing")` is 0, return `"create"`.',
            "The computer does 1.5 damage a round on average. How many repairers outweigh that?",
            'With an idle peon: `"repair"` while you have fewer than 2 repairers, and `"attack"` after that.',
        ],
    ),
]
