from questbook.course.exercise import Mistake
from solutions.wizards_quest.spellbook import SPELLBOOK


def spell_menu(found: list[str]) -> str:
    words = list(SPELLBOOK) + found
    return ", ".join(sorted(words))


def spell_menu_by_unpacking(found: list[str]) -> str:
    return ", ".join(sorted([*found, *SPELLBOOK.keys()]))


OTHER_ANSWERS = [spell_menu_by_unpacking]

MISTAKES = [
    Mistake(
        "leave-the-words-unsorted",
        "leave the words unsorted",
        {"sorted(words)": "words"},
        "The words are all there, but not in alphabetical order. Use `sorted` before you join them.",
        "Print the list before and after `sorted`.",
    ),
    Mistake(
        "join-with-a-bare-comma",
        "join with a bare comma",
        {'", "': '","'},
        'There is a space after each comma, so the glue is `", "`.',
        "The string before `.join` is put between the words exactly as it is.",
    ),
    Mistake(
        "type-the-three-spells-in",
        "type the three spells in",
        {"list(SPELLBOOK)": '["fire", "lightning", "ice"]'},
        "A spell that is added to the book is missing. Use `list(SPELLBOOK)` inside your function.",
        "Ask how many places would need changing for a fourth spell.",
    ),
]
