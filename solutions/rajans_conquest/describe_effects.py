from questbook.course.exercise import Mistake


def describe_effects(effects: dict[str, int]) -> str:
    parts = [f"{change:+} {stat}" for stat, change in effects.items() if change != 0]
    if len(parts) == 0:
        return "no change"
    return ", ".join(parts)


def describe_effects_by_joining(effects: dict[str, int]) -> str:
    return (
        ", ".join(("+" if by > 0 else "") + f"{by} {stat}" for stat, by in effects.items() if by)
        or "no change"
    )


OTHER_ANSWERS = [describe_effects_by_joining]

MISTAKES = [
    Mistake(
        "leave-out-the-plus-sign",
        "leave out the plus sign",
        {"{change:+}": "{change}"},
        "Gains need their plus sign. Write `{change:+}` in the f-string.",
        "Try the format with 5 and with -5.",
    ),
    Mistake(
        "list-the-zeros",
        "list the zeros",
        {" if change != 0": ""},
        "A change of 0 should not be listed. End the comprehension with an `if`.",
        "Write it as a loop first, and then fold it up.",
    ),
    Mistake(
        "test-the-dictionary-for-emptiness",
        "test the dictionary for emptiness",
        {"len(parts)": "len(effects)"},
        "A dictionary of zeros is not empty, but it leaves nothing to say. Test your list of parts instead.",
        'Print both lengths for `{"food": 0}`.',
    ),
    Mistake(
        "leave-out-the-losses",
        "leave out the losses",
        {"change != 0": "change > 0"},
        "The losses are missing. Leave a change out only when it is exactly 0.",
        "Ask whether -10 is greater than 0.",
    ),
]
