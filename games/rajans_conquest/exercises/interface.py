"""Exercises on what people type."""

from random import Random

from games.rajans_conquest.exercises.props import Keyboard, any_name
from questbook.course.exercise import Case, Exercise, call, script

NONSENSE = ("", " ", "two", "1.5", "2x", "-", "1 2")
INVISIBLE = "\x00\x08\x1b\x7f\u200b\ufeff"


def any_typed_name(rng: Random) -> Case:
    words = ["".join(rng.choices("abcXYZ<$é'-7", k=rng.randint(1, 8))) for _ in range(rng.randint(0, 3))]
    if words and rng.random() < 0.2:
        words[-1] += rng.choice(INVISIBLE)
    return call(
        " " * rng.randint(0, 3) + rng.choice([" ", "   ", "\t"]).join(words) + " " * rng.randint(0, 2)
    )


def any_typed_number(rng: Random) -> Case:
    lowest = rng.randint(0, 20)
    highest = lowest + rng.randint(0, 60)
    number = rng.choice([lowest - 1, lowest, rng.randint(lowest, highest), highest, highest + 1])
    return call(rng.choice([str(number), str(number), f" {number} ", rng.choice(NONSENSE)]), lowest, highest)


def complaining(use: str, test: str) -> Case:
    """The words of an error are the learner's own, so `test` asks only what must be true of them."""
    return script(f"""
        message = ""
        try:
            {use}
        except ValueError as error:
            message = str(error)
        {test}
    """)


def asking(question: str, *lines: str) -> Case:
    code = f"said = []\ninterface = UserInterface(keyboard, said.append)\ninterface.{question}, len(said)"
    return script(code, keyboard=Keyboard(list(lines)))


def passing_on(question: str, rule: str, bad: str, good: str) -> Case:
    """What is written after a bad answer must hold the message of the rule that refused it."""
    code = f"""
        said = []
        UserInterface(keyboard, said.append).{question}
        message = ""
        try:
            {rule}
        except ValueError as error:
            message = str(error)
        [message in str(each) for each in said]
    """
    return script(code, keyboard=Keyboard([bad, good]))


def any_asking(rng: Random) -> Case:
    if rng.random() < 0.4:
        return asking("ask_name()", *rng.sample(["", "  ", "x" * 30], rng.randint(0, 3)), f" {any_name(rng)}")
    highest = rng.randint(2, 90)
    bad = rng.sample([*NONSENSE, "0", str(highest + 1)], rng.randint(0, 4))
    return asking(f"ask_number(1, {highest})", *bad, str(rng.randint(1, highest)))


def starting(*lines: str) -> Case:
    code = """
        said = []
        interface, player = start_conquest(keyboard, said.append)
        player.name, player.stats, said[-1:], interface.ask_number(1, 3)
    """
    return script(code, keyboard=Keyboard([*lines, "2"]))


EXERCISES = [
    Exercise(
        "clean_ruler_name",
        examples={
            "untidy": call("  Mira   the Red "),
            "only spaces": call("   "),
            "16 characters": call(" Alexandra Stormy "),
            "17 characters": call("Alexandra Stormed"),
            "a hidden bell": call("Mi\ara"),
            "a space with no width": call("Mi\u200bra"),
            "one letter": call("Q"),
            "no name needs a message": complaining('clean_ruler_name("")', 'message != ""'),
            "a long name needs a message": complaining('clean_ruler_name("x" * 17)', 'message != ""'),
            "a hidden bell needs a message": complaining(r'clean_ruler_name("Mi\ara")', 'message != ""'),
        },
        generate=any_typed_name,
        part="controls",
        points=2,
        hints=[
            '`" ".join(text.split())` tidies all the spaces at once. Do that before any test.',
            'Each test is an `if` with a `raise ValueError("...")` under it. The last line returns the name.',
        ],
    ),
    Exercise(
        "parse_choice",
        examples={
            "the lowest": call("1", 1, 3),
            "the highest": call(" 3 ", 1, 3),
            "too high": call("4", 1, 3),
            "too low": call("4", 5, 9),
            "below zero": call("-2", 1, 3),
            "a word": call("two", 1, 3),
            "a fraction": call("1.5", 1, 3),
            "too high needs a message": complaining('parse_choice("4", 1, 3)', 'message != ""'),
            "a word needs a message of your own": complaining(
                'parse_choice("two", 1, 3)', 'message != "" and "invalid literal" not in message'
            ),
        },
        generate=any_typed_number,
        part="controls",
        points=2,
        hints=[
            "Put only `number = int(text)` inside the `try`. In the `except`, raise your friendlier error.",
            "After that, raise if `number < lowest or number > highest`. Otherwise return the number.",
        ],
    ),
    Exercise(
        "UserInterface",
        examples={
            "right first time": asking("ask_number(1, 3)", "2"),
            "0 is allowed": asking("ask_number(0, 3)", "0"),
            "too low at first": asking("ask_number(5, 9)", "4", "5"),
            "third time lucky": asking("ask_number(1, 3)", "two", "9", "3"),
            "a blank name": asking("ask_name()", "", " Mira "),
            "a bad name's own message": passing_on("ask_name()", 'clean_ruler_name("")', "", "Mira"),
            "a bad number's own message": passing_on("ask_number(1, 3)", 'parse_choice("9", 1, 3)', "9", "2"),
        },
        generate=any_asking,
        generated=15,
        part="controls",
        points=4,
        hints=[
            "Both methods are a `while True:` with a `try` inside it. A `return` is what ends the loop.",
            'Try `return parse_choice(self.read("input: "), lowest, highest)`.',
            "`except ValueError as error:` catches the complaint. Pass `str(error)` to `self.write`.",
        ],
    ),
    Exercise(
        "start_conquest",
        examples={"a name": starting("Rajan"), "a blank first": starting("", " Mira ")},
        generate=lambda rng: starting(any_name(rng)),
        generated=5,
        part="controls",
        points=2,
        hints=[
            "Make the `UserInterface` first, because it is what asks for the name.",
            "`Player(interface.ask_name())` makes the ruler. End with `return interface, player`.",
        ],
    ),
]
