"""Exercises on declarations and battles."""

from random import Random

from games.rajans_conquest.content import PROVINCES
from games.rajans_conquest.exercises.props import any_ruler, ruler
from questbook.course.exercise import Case, Exercise, call, script

Pairs = list[tuple[str, str]]
TWO = [("Ironfell", "Saltmere"), ("Amberdale", "Ironfell")]


def with_declarations(pairs: Pairs, use: str) -> Case:
    listed = ", ".join(f"Declaration({attacker!r}, {target!r})" for attacker, target in pairs)
    return script(f"declarations = [{listed}]\nbefore = list(declarations)\n{use}, declarations == before")


def redeclaring(pairs: Pairs, attacker: str, target: str | None) -> Case:
    return with_declarations(pairs, f"redeclare(declarations, {attacker!r}, {target!r})")


def pairing(pairs: Pairs, home: str = "Amberdale") -> Case:
    return with_declarations(pairs, f"pair_battles(declarations, {home!r})")


def any_target(rng: Random, attacker: str) -> str:
    return rng.choice([each for each in PROVINCES if each != attacker])


def any_pairs(rng: Random) -> Pairs:
    return [(attacker, any_target(rng, attacker)) for attacker in rng.sample(PROVINCES, rng.randint(1, 6))]


def any_redeclaring(rng: Random) -> Case:
    pairs = any_pairs(rng)
    attacker, target = rng.choice(pairs + any_pairs(rng)[:1])
    return redeclaring(pairs, attacker, rng.choice([target, None, any_target(rng, attacker)]))


EXERCISES = [
    Exercise(
        "redeclare",
        examples={
            "the first": redeclaring([], "Ironfell", "Saltmere"),
            "withdrawn": redeclaring(TWO, "Ironfell", None),
            "changed": redeclaring(TWO, "Ironfell", "Amberdale"),
            "as it stands": redeclaring(TWO, "Ironfell", "Saltmere"),
        },
        generate=any_redeclaring,
        generated=15,
        points=3,
        hints=[
            "Start with a comprehension that keeps everybody else's declarations.",
            "Dataclasses compare by their fields, so `Declaration(attacker, target) in declarations` works.",
            "`others + [new]` makes a new list with `new` at its end.",
        ],
    ),
    Exercise(
        "pair_battles",
        examples={
            "peace": pairing([]),
            "the player goes first": pairing(TWO),
            "one target": pairing([("Saltmere", "Ironfell"), ("Frostwatch", "Ironfell")]),
            "attacked already": pairing([("Saltmere", "Ironfell"), ("Ironfell", "Frostwatch")]),
            "attacking already": pairing([("Saltmere", "Ironfell"), ("Frostwatch", "Saltmere")]),
        },
        generate=lambda rng: pairing(any_pairs(rng), rng.choice(PROVINCES)),
        generated=15,
        points=4,
        hints=[
            "`sorted(declarations, key=lambda each: each.attacker != home)` puts the player's first.",
            "Keep a list of busy provinces. A declaration is fought only if neither side is in it.",
            "When you accept a battle, both its attacker and its target become busy.",
        ],
    ),
    Exercise(
        "army_strength",
        examples={
            "no skills": call(ruler(morale=75), 10, True),
            "cavalry at home": call(ruler(skills=("cavalry",)), 20, False),
            "walls at home": call(ruler(skills=("walls",)), 20, False),
            "two skills": call(ruler(skills=("steel", "cavalry", "walls")), 20, True),
        },
        generate=lambda rng: call(any_ruler(rng), rng.randint(0, 300), rng.random() < 0.5),
        generated=20,
        points=2,
        hints=[
            "Work out the plain strength first, and then let each skill multiply it.",
            "Several skills can count at once, so use three separate `if`s, and no `elif`.",
        ],
    ),
    Exercise(
        "victory_odds",
        examples={
            "twice as strong": call(2, 1),
            "no armies": call(0, 0),
            "no enemy": call(1, 0),
            "no army": call(0, 1),
            "two feeble armies": call(0.5, 0.25),
        },
        generate=lambda rng: call(rng.randint(1, 900) / 4, rng.randint(1, 900) / 4),
        hints=[
            "Deal with two empty armies first, or you will divide by zero.",
            "The whole of `mine**3 + theirs**3` goes under the line, so it needs brackets.",
        ],
    ),
    Exercise(
        "troops_lost",
        examples={
            "a win": call(ruler(), 23, True),
            "a defeat": call(ruler(), 23, False),
            "healers": call(ruler(skills=("healing",)), 23, False),
        },
        generate=lambda rng: call(any_ruler(rng), rng.randint(0, 300), rng.random() < 0.5),
        generated=20,
        points=2,
        hints=[
            "`//` divides and rounds down, so that there are no half soldiers.",
            'Keep the losses in a variable. Then halve it if `"healing" in player.skills`.',
        ],
    ),
]
