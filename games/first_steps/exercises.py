"""The chapter's exercises, in the order that its lessons set them."""

from random import Random

from games.first_steps.content import LONGEST_NAME, TUNICS
from questbook.course.exercise import Case, Exercise, call, value_of

WORDS = ("Mira", "Tom", "old goat", "Sir Bramble", "Zoë", "pay up", "no", "Who goes there")


def any_words(rng: Random) -> str:
    return rng.choice(WORDS) + rng.choice(["", "", f" {rng.randint(2, 99)}"])


def any_purchase(rng: Random) -> Case:
    price = rng.randint(1, 60)
    change = rng.randint(0, 40)
    return call(price + change, price)


def is_a_name(case: Case, name: object, expected: object) -> str | None:
    if not isinstance(name, str):
        return "A name is text, so it goes in quotes."
    if not name.strip():
        return "The name is empty."
    if len(name) > LONGEST_NAME:
        return f"Keep the name to {LONGEST_NAME} characters, so that it fits."
    return None


def is_a_tunic(case: Case, color: object, expected: object) -> str | None:
    if not isinstance(color, str) or color.strip().lower() not in TUNICS:
        return f"Choose one of these, in quotes: {', '.join(TUNICS)}."
    return None if color in TUNICS else "Write the colour in small letters, with no spaces."


EXERCISES = [
    Exercise(
        "HERO_NAME",
        examples=value_of("HERO_NAME"),
        judge=is_a_name,
        result_label="is",
        hints=[
            "Delete the three dots, and type a name in their place.",
            'Text needs quotes round it: `"Sam"`.',
        ],
    ),
    Exercise(
        "TUNIC_COLOR",
        examples=value_of("TUNIC_COLOR"),
        judge=is_a_tunic,
        result_label="is",
        part="board",
        hints=[
            "A colour's name is text, just as your hero's name was.",
            "Copy one from the list, with its quotes.",
        ],
    ),
    Exercise(
        "TOLL",
        examples=value_of("TOLL"),
        result_label="is",
        hints=[
            "First count the legs, then multiply by the price of a leg, then add the fee.",
            "Python multiplies before it adds. Brackets make it add the legs first: `(2 + 4)`.",
        ],
    ),
    Exercise(
        "sale_price",
        examples={"one log": call(1), "five logs": call(5), "no logs": call(0)},
        generate=lambda rng: call(rng.randint(0, 500)),
        hints=[
            "`logs` holds how many logs there are. Each is worth 4.",
            "After `return`, multiply `logs` with `*`.",
        ],
    ),
    Exercise(
        "coins_left",
        examples={"some change": call(30, 23), "just enough": call(5, 5)},
        generate=any_purchase,
        hints=[
            "The body is one line, and it starts with `return`.",
            "Take `price` away from `coins`, with `-`.",
        ],
    ),
    Exercise(
        "greeting",
        examples={"a traveller": call("Mira")},
        generate=lambda rng: call(any_words(rng)),
        hints=[
            'An f-string starts with `f"`, and fills in whatever stands in braces.',
            "It needs a capital H, a comma, one space, `{name}` and an exclamation mark.",
        ],
    ),
    Exercise(
        "coins_needed",
        examples={"too poor": call(8, 23), "just enough": call(23, 23), "rich": call(30, 23)},
        generate=lambda rng: call(rng.randint(0, 50), rng.randint(1, 50)),
        hints=[
            "`toll - coins` is right until it goes below zero.",
            "`max` gives the larger of two values. Let it choose between that difference and `0`.",
        ],
    ),
    Exercise(
        "shout",
        examples={"two words": call("pay up")},
        generate=lambda rng: call(any_words(rng)),
        hints=[
            'Run `shout("hi")` in a new cell. Which name does the error\'s last line complain of?',
            "Compare that name, letter by letter, with the parameter in the `def` line.",
        ],
    ),
    Exercise(
        "purse_text",
        examples={"some coins": call(7), "none": call(0)},
        generate=lambda rng: call(rng.randint(0, 999)),
        hints=[
            "`coins` is a number, and `+` cannot join a number to text.",
            "Use an f-string, as `greeting` did, with `{coins}` where the number goes.",
        ],
    ),
    Exercise(
        "sell_logs",
        examples={"two logs": call(10, 2), "an empty purse": call(0, 3)},
        generate=lambda rng: call(rng.randint(0, 99), rng.randint(0, 30)),
        hints=[
            "The sum is right. What happens to `total` afterwards?",
            "A function hands its result back with `return`. Change the last line.",
        ],
    ),
]
