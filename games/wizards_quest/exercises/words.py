"""Exercises on typed text."""

from random import Random

from questbook.course.exercise import Case, Exercise, call, script

YES = ("y", "yes", "yeah", "yep", "yup", "ok", "okay", "sure")
NOT_YES = ("no", "n", "yesterday", "yellow", "maybe", "eyes", "yex", "ye", "ok?")
SPELLS = ("fire", "fireball", "ice", "lightning", "look", "mend", "meteor", "shield")
ITEMS = ("bomb", "pepper", "potion", "rope")


def untidy(rng: Random, words: list[str]) -> str:
    """Words as people type them, with stray capitals and spaces."""
    text = "".join(" " * rng.randint(1, 3) + rng.choice([word, word.upper(), word.title()]) for word in words)
    return rng.choice([text, text.strip(), text + " "])


def answer_case(rng: Random) -> Case:
    first = rng.choice(rng.choice([YES, NOT_YES])) + rng.choice(["", "", ".", ",", "!", "!!"])
    return call(untidy(rng, [first, *rng.sample(["please", "yes", "thanks"], rng.randint(0, 2))]))


def command_case(rng: Random) -> Case:
    opening = rng.choice(["cast", "use", "throw", *SPELLS[:3]])
    return call(untidy(rng, [opening, *rng.sample([*SPELLS, "at", "cast"], rng.randint(0, 3))]))


def start_case(rng: Random) -> Case:
    word = rng.choice(SPELLS)
    return call(word[rng.choice([0, 0, 0, 1]) : rng.randint(2, 6)], rng.sample(SPELLS, rng.randint(2, 7)))


EXERCISES = [
    Exercise(
        "is_yes",
        examples={
            **{f"just {word}": call(word) for word in YES},
            "polite": call("Yes please"),
            "with a comma": call("  YES, please"),
            "no": call("no"),
            "only starts like yes": call("yesterday"),
            "a slip of the finger": call("yesx"),
            "nothing but spaces": call("  "),
        },
        generate=answer_case,
        points=2,
        hints=[
            "`text.lower().split()` deals with capitals and spaces at once, and gives a list of words.",
            "If that list is empty, return `False` before you look at `words[0]`.",
            'Ask whether `words[0].strip(".,!")` is `in` a list of the eight words.',
        ],
    ),
    Exercise(
        "parse_command",
        examples={
            "one word": call(" FIRE "),
            "with cast": call("cast ice"),
            "several words": call("Cast Lightning   Bolt now"),
            "with throw": call("throw bomb"),
            "with use": call("use potion"),
            "cast alone": call("cast"),
            "only one word is dropped": call("use throw bomb"),
            "nothing": call(""),
        },
        generate=command_case,
        points=3,
        hints=[
            "Start as `is_yes` did, with a list of words in small letters.",
            "To drop the first word, write `words = words[1:]`. Do that only if there is more than one.",
            'The second part of the result is `" ".join(words[1:])`, which is `""` when nothing is left.',
        ],
    ),
    Exercise(
        "complete_word",
        examples={
            "only one fits": call("li", ["fire", "lightning", "look"]),
            "two fit": call("l", ["fire", "lightning", "look"]),
            "three fit": call("m", ["mend", "meteor", "mist"]),
            "none fits": call("zap", ["fire", "ice"]),
            "whole, and the start of another": call("fire", ["fireball", "fire"]),
            "in the middle of a word": call("ire", ["fire"]),
        },
        generate=start_case,
        points=2,
        hints=[
            "Deal with the exact match first: `if start in choices:`.",
            "Collect every choice for which `choice.startswith(start)` in a list. Then look at its length.",
        ],
    ),
    Exercise(
        "spell_menu",
        examples={
            "nothing found": call([]),
            "two found": call(["meteor", "drain"]),
            "a spell is added to the book": script(
                """
                SPELLBOOK["hail"] = SPELLBOOK["ice"]
                menu = spell_menu(["mend"])
                del SPELLBOOK["hail"]
                menu
                """
            ),
        },
        generate=lambda rng: call(
            rng.sample(["mend", "meteor", "drain", "zap", "acid", "gale"], rng.randint(1, 4))
        ),
        generated=10,
        points=2,
        hints=[
            "`list(SPELLBOOK)` is a list of its keys, and `+` puts two lists together in a new one.",
            'Sort the combined list, and then hand it to `", ".join(...)`.',
        ],
    ),
    Exercise(
        "take_item",
        examples={
            "one of two bombs": call(["bomb", "potion", "bomb"], "bomb"),
            "not in the bag": call(["pepper"], "bomb"),
            "an empty bag": call([], "potion"),
        },
        generate=lambda rng: call(rng.choices(ITEMS, k=rng.randint(0, 5)), rng.choice(ITEMS)),
        hints=[
            "`.remove` raises an error if the item is missing, so ask with `in` first.",
            "`.remove` changes the list and gives back `None`. Return `True` on a line of its own.",
        ],
    ),
]
