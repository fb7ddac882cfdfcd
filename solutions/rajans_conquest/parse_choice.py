from questbook.course.exercise import Mistake


def parse_choice(text: str, lowest: int, highest: int) -> int:
    try:
        number = int(text)
    except ValueError:
        raise ValueError(f"Type a whole number from {lowest} to {highest}.") from None
    if number < lowest or number > highest:
        raise ValueError(f"That is not between {lowest} and {highest}.")
    return number


def parse_choice_by_listing(text: str, lowest: int, highest: int) -> int:
    if text.strip() in map(str, range(lowest, highest + 1)):
        return int(text)
    raise ValueError("That is not one of the choices.")


OTHER_ANSWERS = [parse_choice_by_listing]

MISTAKES = [
    Mistake(
        "return-the-text",
        "return the text",
        {"return number": "return text"},
        "This returns the text that was typed. The game needs the number that `int` made of it.",
        'Compare `"2" + "2"` with `2 + 2`.',
    ),
    Mistake(
        "join-the-two-limits-with-and",
        "join the two limits with and",
        {" or ": " and "},
        "No number is both too low and too high, so this never raises. Use `or`.",
        "Ask for a number that is below 1 and above 3.",
    ),
    Mistake(
        "refuse-the-highest-number",
        "refuse the highest number",
        {"> highest": ">= highest"},
        "`highest` itself is allowed. Only numbers above it are out of range.",
        "Option 3 of 3 must be playable.",
    ),
    Mistake(
        "pass-on-int-s-own-message",
        "pass on int's own message",
        {'raise ValueError(f"Type a whole number from {lowest} to {highest}.") from None': "raise"},
        "A player who types a word gets `int`'s own message. Catch that error, and raise a kinder one.",
        'Read the message of `int("two")` aloud.',
    ),
]
