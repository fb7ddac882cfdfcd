from questbook.course.exercise import Mistake


def parse_command(text: str) -> list[str]:
    words = text.lower().split()
    if len(words) > 1 and words[0] in ["cast", "use", "throw"]:
        words = words[1:]
    if len(words) == 0:
        return ["", ""]
    return [words[0], " ".join(words[1:])]


def parse_command_by_partition(text: str) -> list[str]:
    first, _, rest = " ".join(text.split()).lower().partition(" ")
    if rest and first in ("cast", "use", "throw"):
        first, _, rest = rest.partition(" ")
    return [first, rest]


OTHER_ANSWERS = [parse_command_by_partition]

MISTAKES = [
    Mistake(
        "split-at-each-single-space",
        "split at each single space",
        {".split()": '.split(" ")'},
        '`.split(" ")` makes empty words out of extra spaces. `.split()`, with nothing in it, does not.',
        "Compare the two on text with two spaces in a row.",
    ),
    Mistake(
        "drop-a-lone-cast",
        "drop a lone cast",
        {"len(words) > 1": "len(words) > 0"},
        '`"cast"` is dropped only when another word follows it. On its own it stays.',
        "Ask what the game could say back if the only word had gone.",
    ),
    Mistake(
        "leave-the-rest-as-a-list",
        "leave the rest as a list",
        {'" ".join(words[1:])': "words[1:]"},
        'The rest should be one string, and not a list. Glue it together with `" ".join(...)`.',
        "A slice of a list is a list. Print one.",
    ),
    Mistake(
        "call-join-on-the-list",
        "call join on the list",
        {'" ".join(words[1:])': 'words[1:].join(" ")'},
        'The glue comes first, and the list goes in the brackets: `" ".join(...)`.',
        "Read it aloud as: with this glue, join these words.",
    ),
]
