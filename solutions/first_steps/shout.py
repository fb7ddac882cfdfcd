from questbook.course.exercise import Mistake


def shout(words: str) -> str:
    loud = words.upper()
    return loud + "!"


def shout_by_formatting(words: str) -> str:
    return f"{words}!".upper()


OTHER_ANSWERS = [shout_by_formatting]

MISTAKES = [
    Mistake(
        "never-call-upper",
        "never call upper",
        {".upper()": ".upper"},
        "`.upper` needs its round brackets, or it is never called.",
        'Run `"hi".upper` and `"hi".upper()`.',
    ),
    Mistake(
        "quote-the-name-to-silence-the-error",
        "quote the name to silence the error",
        {"words.upper": '"words".upper'},
        'The error has gone, but now the troll always shouts "WORDS". Use the parameter, without quotes.',
        "No error is not the same as right. Try two different calls.",
    ),
]
