from questbook.course.exercise import Mistake


def complete_word(start: str, choices: list[str]) -> str | None:
    if start in choices:
        return start
    matches = []
    for choice in choices:
        if choice.startswith(start):
            matches.append(choice)
    if len(matches) == 1:
        return matches[0]
    return None


def complete_word_by_slicing(start: str, choices: list[str]) -> str | None:
    fits = [each for each in choices if each[: len(start)] == start]
    if start in fits:
        return start
    return fits[0] if len(fits) == 1 else None


OTHER_ANSWERS = [complete_word_by_slicing]

MISTAKES = [
    Mistake(
        "take-the-first-that-fits",
        "take the first that fits",
        {"len(matches) == 1": "len(matches) >= 1"},
        "When several choices fit, the game must not guess. Return a choice only if it is the only one.",
        'Ask whether `"l"` means lightning or look.',
    ),
    Mistake(
        "match-anywhere-in-the-word",
        "match anywhere in the word",
        {"choice.startswith(start)": "start in choice"},
        "`in` finds the letters anywhere in a word. `.startswith` looks only at its beginning.",
        'Try both on `"ire"` and `"fire"`.',
    ),
    Mistake(
        "miss-the-exact-match",
        "miss the exact match",
        {"    if start in choices:\n        return start\n": ""},
        '`"fire"` is a whole choice, even though `"fireball"` starts the same way. Look for that first.',
        "Ask how a player could ever cast the shorter spell.",
    ),
    Mistake(
        "ask-startswith-backwards",
        "ask startswith backwards",
        {"choice.startswith(start)": "start.startswith(choice)"},
        "Half a word is never found. The whole word goes before the dot: `choice.startswith(start)`.",
        'Try `"li".startswith("lightning")`, and then turn it round.',
    ),
    Mistake(
        "return-the-list-of-one",
        "return the list of one",
        {"matches[0]": "matches"},
        "This is a list with the right word in it. Take the word out with `[0]`.",
        'Compare `["ice"]` with `"ice"`.',
    ),
    Mistake(
        "return-from-inside-the-loop",
        "return from inside the loop",
        {"    if start in choices:\n        return start\n": "", "matches.append(choice)": "return choice"},
        "This stops at the first choice that fits. Look for an exact match, and then count all that fit.",
        "Ask how the loop could know that no later choice fits.",
    ),
]

STILL_RIGHT = ["return matches[-1]"]
