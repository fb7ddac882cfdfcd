"""Exercises on tactics and the battle loop."""

from collections.abc import Callable
from random import Random

from games.wizards_quest.state import Fighter
from questbook.course.exercise import Case, Exercise, call


def troll(health: int, last_hit: str, last_move: str, full_health: int = 90) -> Fighter:
    return {"health": health, "full_health": full_health, "last_hit": last_hit, "last_move": last_move}


def troll_case(rng: Random) -> Case:
    full = rng.randint(20, 200)
    health = rng.choice([full // 2, full // 2 + 1, rng.randint(1, full)])
    hit = rng.choice(["", "fire", "fire", "ice", "lightning", "stars"])
    move = rng.choice(["", "swipe", "thorns", "regrow"])
    return call(troll(health, hit, move, full))


def timed(meter: int, speed: int) -> Fighter:
    return {"meter": meter, "speed": speed}


def any_timing(rng: Random) -> Fighter:
    return timed(
        rng.choice([0, 90, 99, 100, rng.randint(0, 115)]), rng.choice([1, 10, 15, rng.randint(3, 30)])
    )


def fighter(health: int, meter: int = 0, speed: int = 10) -> Fighter:
    return {"health": health, **timed(meter, speed)}


def loop_run(battle_loop: Callable[..., object], wizard: Fighter, monster: Fighter) -> object:
    """In these battles the monster bites for 5, and its own burn costs it 1."""

    def monster_acts() -> None:
        wizard["health"] -= 5
        monster["health"] -= 1

    return battle_loop(monster_acts, wizard, monster)


EXERCISES = [
    Exercise(
        "golem_tactic",
        examples={f"after {move or 'nothing'}": call(move) for move in ("", "punch", "wind up", "avalanche")},
        generate=lambda rng: call(rng.choice(["", "punch", "wind up", "avalanche"])),
        generated=12,
        hints=[
            "Follow the arrow that leaves `last_move`, and return the name at its other end.",
            'Two `if`s are enough. Both `""` and `"avalanche"` lead to `"punch"`, so that can come last.',
        ],
    ),
    Exercise(
        "troll_tactic",
        examples={
            "at the start": call(troll(90, "", "")),
            "after a swipe": call(troll(70, "ice", "swipe")),
            "exactly half": call(troll(45, "ice", "thorns")),
            "below half": call(troll(44, "ice", "swipe")),
            "just below half": call(troll(45, "ice", "swipe", 91)),
            "below half, but scorched": call(troll(20, "fire", "thorns")),
            "below half, after lightning": call(troll(20, "lightning", "regrow")),
        },
        generate=troll_case,
        points=2,
        hints=[
            "Ask about regrowing first. It needs two things at once, so join them with `and`.",
            'Half is `troll["full_health"] / 2`. Exactly half is not below half.',
        ],
    ),
    Exercise(
        "dragon_tactic",
        examples={
            f"heat {heat}, shield {'up' if shield else 'down'}": call({"heat": heat}, {"shield": shield})
            for heat in range(5)
            for shield in (False, True)
        },
        generate=lambda rng: call({"heat": rng.randint(0, 30)}, {"shield": rng.random() < 0.5}),
        generated=10,
        points=2,
        hints=[
            "There are three moves. Which one does she choose whatever else is true? Ask about that first.",
            '`wizard["shield"]` is `True` or `False` already, so it can stand straight after `if`.',
        ],
    ),
    Exercise(
        "next_turn",
        examples={
            "a quick wizard": call(timed(0, 15), timed(0, 10)),
            "level": call(timed(0, 10), timed(0, 10)),
            "the monster is ready already": call(timed(0, 10), timed(100, 10)),
            "the wizard is ready already": call(timed(100, 10), timed(0, 10)),
            "both pass 100 together": call(timed(95, 6), timed(99, 10)),
            "a wizard with a turn to spare": call(timed(90, 120), timed(0, 10)),
            "a monster with a turn to spare": call(timed(0, 10), timed(90, 120)),
        },
        generate=lambda rng: call(any_timing(rng), any_timing(rng)),
        points=3,
        steps=5_000,
        hints=[
            "Keep looping while the wizard's meter is below 100 `and` the monster's is too.",
            "Inside the loop, add each fighter's speed to their own meter. That is all that it does.",
            "After the loop, compare the two meters. Take 100 from the one who goes, and return who it is.",
        ],
    ),
    Exercise(
        "battle_loop",
        examples={
            "the wizard is next": call(fighter(50), fighter(30)),
            "the monster bites for 5 first": call(fighter(50), fighter(30, 100)),
            "a quick monster bites twice": call(fighter(50), fighter(30, 0, 25)),
            "the monster is beaten already": call(fighter(1), fighter(0)),
            "the wizard falls": call(fighter(5), fighter(30, 100)),
            "both on their last point": call(fighter(1), fighter(1)),
            "both fall": call(fighter(3), fighter(1, 100)),
        },
        generate=lambda rng: call(
            any_timing(rng) | {"health": rng.randint(1, 30)}, any_timing(rng) | {"health": rng.randint(-2, 9)}
        ),
        probe=loop_run,
        points=4,
        steps=5_000,
        hints=[
            "The loop goes on while both have health above 0.",
            'Call `next_turn` once in each pass. If it says `"wizard"`, return at once. If '
            "not, the monster acts.",
            "The lines after the loop are reached only when somebody has fallen. Ask about the wizard first.",
        ],
    ),
]
