from questbook.course.exercise import Mistake


def is_yes(text: str) -> bool:
    words = text.lower().split()
    if len(words) == 0:
        return False
    return words[0].strip(".,!") in ["y", "yes", "yeah", "yep", "yup", "ok", "okay", "sure"]


def is_yes_by_partition(text: str) -> bool:
    first = text.strip().lower().partition(" ")[0]
    return first.rstrip("!.,") in {"y", "yes", "yeah", "yep", "yup", "ok", "okay", "sure"}


OTHER_ANSWERS = [is_yes_by_partition]

MISTAKES = [
    Mistake(
        "forget-about-capitals",
        "forget about capitals",
        {".lower()": ""},
        '`"Yes"` and `"yes"` are different strings. Make the text small first, with `.lower()`.',
        'Run `"Yes" == "yes"`.',
    ),
    Mistake(
        "look-at-a-word-that-is-not-there",
        "look at a word that is not there",
        {"    if len(words) == 0:\n        return False\n": ""},
        "When nothing was typed the list is empty, and has no item 0. Deal with that first.",
        'Run `"  ".split()`.',
    ),
    Mistake(
        "leave-the-punctuation-on",
        "leave the punctuation on",
        {'.strip(".,!")': ""},
        '`"yes,"` is not `"yes"`. Take the marks off the first word with `.strip(".,!")`.',
        "Print the list of words, and look closely at the first.",
    ),
    Mistake(
        "join-the-words-with-a-bare-or",
        "join the words with a bare or",
        {' in ["y", "yes", "yeah", "yep", "yup", "ok", "okay", "sure"]': ' == "y" or "yes"'},
        '`or "yes"` is not a whole question. Put the eight words in a list, and ask with `in`.',
        'Evaluate `"no" == "y" or "yes"` in a cell.',
    ),
]
