from collections.abc import Callable

from games.arena_duel.content import RALPH, WALLY
from games.arena_duel.state import Fighter
from questbook.course.exercise import Mistake
from solutions.arena_duel.enter_arena import enter_arena


def test_choose_action(choose: Callable[[Fighter], str]) -> None:
    wally = enter_arena(WALLY)
    wally["stunned"] = 1
    assert choose(wally) == "pass"

    wally = enter_arena(WALLY)
    wally["health"] = 60
    assert choose(wally) == "special"

    wally["health"] = 59
    wally["bleeding"] = 1
    assert choose(wally) == "special"

    wally["bleeding"] = 0
    wally["potions"] = 0
    assert choose(wally) == "special"

    wally = enter_arena(WALLY)
    wally["cooldown"] = 1
    assert choose(wally) == "attack"


def test_choose_action_from_table(choose: Callable[[Fighter], str]) -> None:
    for changes, wrong in [
        ({"stunned": 3}, "special"),
        ({"health": 40}, "drink"),
        ({"health": 5, "bleeding": 4}, "drink"),
        ({"health": 5, "potions": 0}, "drink"),
        ({"cooldown": 1}, "special"),
    ]:
        assert choose(enter_arena(RALPH) | changes) != wrong, changes


OTHER_ANSWERS = [test_choose_action_from_table]

MISTAKES = [
    Mistake(
        "miss-the-threshold-s-edge",
        "miss the threshold's edge",
        {'"health"] = 60': '"health"] = 70'},
        "One bug drinks at exactly the threshold, and slips through. Test Wally at exactly 60 health.",
        "Ask for the only health at which `<` and `<=` differ.",
    ),
    Mistake(
        "miss-the-cooldown-s-edge",
        "miss the cooldown's edge",
        {'"cooldown"] = 1': '"cooldown"] = 5'},
        "One bug uses the special a round early, and slips through. Test a cooldown of exactly 1.",
        "Ask which cooldown is nearest to being ready.",
    ),
    Mistake(
        "assert-nothing-about-the-rule-handed-in",
        "assert nothing about the rule handed in",
        {"assert ": ""},
        "No bug makes this test fail. Each comparison needs `assert` in front, and must call `choose`, "
        "the parameter.",
        "A test that cannot fail says nothing. Break a rule on purpose, and run it.",
    ),
]

# Each still puts Wally in the trouble that shows its bug.
STILL_RIGHT = [
    "wally['stunned'] = 2",
    "wally['health'] = 58",
    "wally['bleeding'] = 2",
    "wally['potions'] = -1",
]
