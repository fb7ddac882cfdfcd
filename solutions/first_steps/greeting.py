from questbook.course.exercise import Mistake


def greeting(name: str) -> str:
    return f"Halt, {name}!"


def greeting_by_joining(name: str) -> str:
    return "Halt, " + name + "!"


OTHER_ANSWERS = [greeting_by_joining]

MISTAKES = [
    Mistake(
        "forget-the-f",
        "forget the f",
        {'f"': '"'},
        "The braces came out as they are. Put an `f` just before the opening quote, and Python fills them "
        "in.",
        "Run the same text with and without the `f`.",
    ),
    Mistake(
        "greet-the-word-name",
        "greet the word name",
        {"{name}": "name"},
        'The troll says the word "name". Put braces round it, `{name}`, to get the value.',
        "Point to the one part of the text that has to change.",
    ),
    Mistake(
        "join-with-commas",
        "join with commas",
        {'f"Halt, {name}!"': '"Halt, ", name, "!"'},
        "Commas work in `print`, but here they leave three separate pieces. Make one string, with an "
        "f-string.",
        "Run the line in a cell, and count the pairs of quotes.",
    ),
    Mistake(
        "greet-mira-every-time",
        "greet Mira every time",
        {'f"Halt, {name}!"': '"Halt, Mira!"'},
        "The troll calls everybody Mira. Use an f-string, with `{name}` where the name goes.",
        "Call the function with the learner's own name.",
    ),
]
