import re

from questbook.course.exercise import Mistake


def clean_ruler_name(text: str) -> str:
    name = " ".join(text.split())
    if name == "":
        raise ValueError("A ruler needs a name.")
    if len(name) > 16:
        raise ValueError("A name can have 16 characters at most.")
    if not name.isprintable():
        raise ValueError("That name holds a character that cannot be shown.")
    return name


def clean_ruler_name_by_pattern(text: str) -> str:
    name = re.sub(r"\s+", " ", text).strip()
    if 0 < len(name) < 17 and name.isprintable():
        return name
    raise ValueError("Try another name.")


OTHER_ANSWERS = [clean_ruler_name_by_pattern]

MISTAKES = [
    Mistake(
        "tidy-only-the-ends",
        "tidy only the ends",
        {'" ".join(text.split())': "text.strip()"},
        '`.strip()` leaves extra spaces in the middle. `" ".join(text.split())` tidies those too.',
        "Run `split` on a name with three spaces in it.",
    ),
    Mistake(
        "return-the-error",
        "return the error",
        {"raise ": "return "},
        "An error that is returned is only a value, and the game would take it for a name. Use `raise`.",
        "Call both versions, with a `print` on the next line.",
    ),
    Mistake(
        "measure-before-tidying",
        "measure before tidying",
        {"len(name)": "len(text)"},
        "Spaces that you have thrown away should not count. Measure the tidied name.",
        "Ask which variable the ruler will really be called.",
    ),
    Mistake(
        "never-call-isprintable",
        "never call isprintable",
        {"isprintable()": "isprintable"},
        "An invisible character gets through. Call the method, with its brackets: `.isprintable()`.",
        "A method without brackets counts as true.",
    ),
    Mistake(
        "raise-with-no-message",
        "raise with no message",
        {
            '("A ruler needs a name.")': "",
            '("A name can have 16 characters at most.")': "",
            '("That name holds a character that cannot be shown.")': "",
        },
        'Your error has no message, so the player is told nothing. Write `raise ValueError("...")`.',
        "Catch it, and print `str(error)`.",
    ),
]
