"""Exercises on nested data."""

from random import Random

from games.wizards_quest.content import ANIMATIONS
from games.wizards_quest.state import Monster
from questbook.course.exercise import Case, Exercise, call, script, value_of

ATTACKS = ("bite", "stomp", "hiss", "zap", "gore", "pounce")


def entry(word: str) -> Case:
    """A damage range works as well in round brackets, so it is compared as a list."""
    return script(f'spell = SPELLBOOK["{word}"]\ndict(spell, damage=list(spell["damage"]))')


def spell_case(lowest: int, highest: int) -> Case:
    """`min` and `max` stand in for the unluckiest and the luckiest roll."""
    spell = {"name": "Zap", "animation": "lightning", "damage": [lowest, highest]}
    return script("[spell_damage(spell, min), spell_damage(spell, max)]", spell=spell)


def taking(**shares: float) -> Monster:
    return {"name": "Grub", "takes": shares}


def attacking(**attacks: int) -> Monster:
    return {"name": "Grub", "attacks": attacks}


def damage_case(rng: Random) -> Case:
    shares = {each: rng.choice([0, 0.5, 1.5, 2]) for each in rng.sample(ANIMATIONS, rng.randint(0, 3))}
    return call(taking(**shares), rng.choice(ANIMATIONS), rng.randint(1, 40))


EXERCISES = [
    Exercise(
        "SPELLBOOK",
        examples={
            "its keys": script("sorted(SPELLBOOK)"),
            **{word: entry(word) for word in ("fire", "lightning", "ice")},
        },
        hints=[
            'Copy the `"fire"` line twice, and change the key and the three values in each copy.',
            "Each spell's line ends with a comma. The damage is a list of two numbers, the lowest first.",
        ],
    ),
    Exercise(
        "spell_damage",
        examples={
            "the unluckiest roll, and the luckiest": spell_case(8, 12),
            "what `roll` is asked for": script(
                """
                def roll(first, second):
                    return 100 * first + second

                spell_damage(spell, roll)
                """,
                spell={"name": "Fireball", "animation": "fire", "damage": [8, 12]},
            ),
        },
        generate=lambda rng: spell_case(rng.randint(1, 20), rng.randint(21, 60)),
        generated=10,
        hints=[
            '`spell["damage"]` is a list of two numbers. Add `[0]` for the first and `[1]` for the second.',
            "Call the function that you were given, and return what it gives: `roll(lowest, highest)`.",
        ],
    ),
    Exercise(
        "MONSTERS",
        examples=value_of("MONSTERS"),
        points=2,
        hints=[
            'Each monster has the same four keys as the troll: `"name"`, `"health"`, '
            '`"attacks"` and `"takes"`.',
            '`"attacks"` and `"takes"` each hold a dictionary, even when it has one entry: `{"fire": 0}`.',
        ],
    ),
    Exercise(
        "damage_taken",
        examples={
            "a weakness": call(taking(fire=1.5), "fire", 10),
            "not listed": call(taking(fire=1.5), "ice", 10),
            "no effect at all": call(taking(fire=0), "fire", 10),
            "rounded": call(taking(ice=0.5), "ice", 7),
            "`round` takes 2.5 to 2": call(taking(ice=0.5), "ice", 5),
            "rounded only at the end": call(taking(fire=2), "fire", 10.4),
        },
        generate=damage_case,
        points=2,
        hints=[
            'The shares are in `monster["takes"]`. Use `.get` on that dictionary, and not on `monster`.',
            "An element that is not listed does full damage, so the default share is 1.",
            "Multiply the damage by the share, and `round` the result.",
        ],
    ),
    Exercise(
        "strongest_attack",
        examples={
            "in the middle": call(attacking(zap=8, bite=45, hiss=9)),
            "level": call(attacking(bite=5, stomp=5)),
            "one feeble attack": call(attacking(nibble=1)),
            "a huge attack": call(attacking(bite=5, doom=1000)),
            "no attacks": call(attacking()),
        },
        generate=lambda rng: call(
            attacking(**{name: rng.randint(1, 12) for name in rng.sample(ATTACKS, rng.randint(1, 4))})
        ),
        points=2,
        hints=[
            'Keep two variables: the best name so far, and its damage. Start them at `""` and 0.',
            'Loop with `for name, damage in monster["attacks"].items():`, and change both '
            "when you find more.",
        ],
    ),
]
