from collections.abc import Callable

from games.wizards_quest.state import Fighter
from questbook.course.exercise import Mistake
from solutions.wizards_quest.next_turn import next_turn


def battle_loop(monster_acts: Callable[[], None], wizard: Fighter, monster: Fighter) -> str:
    while wizard["health"] > 0 and monster["health"] > 0:
        if next_turn(wizard, monster) == "wizard":
            return "your turn"
        monster_acts()
    if wizard["health"] <= 0:
        return "defeat"
    return "victory"


def battle_loop_with_while_true(monster_acts: Callable[[], None], wizard: Fighter, monster: Fighter) -> str:
    while True:
        if wizard["health"] < 1:
            return "defeat"
        if monster["health"] < 1:
            return "victory"
        if next_turn(wizard, monster) != "monster":
            return "your turn"
        monster_acts()


OTHER_ANSWERS = [battle_loop_with_while_true]

MISTAKES = [
    Mistake(
        "let-the-monster-act-only-once",
        "let the monster act only once",
        {
            "    while ": "    if ",
            '    return "victory"': '    return "victory" if monster["health"] <= 0 else "your turn"',
        },
        "After the monster acts, go round again and ask `next_turn`. That needs `while`: `if` runs only "
        "once.",
        "Only the meter may say that it is the wizard's turn.",
    ),
    Mistake(
        "name-the-monster-s-turn-without-calling-it",
        "name the monster's turn without calling it",
        {"        monster_acts()": "        monster_acts"},
        "The monster never does anything. `monster_acts` only names the function: brackets call it.",
        "Contrast this with `on_click`, where the brackets had to be left off.",
    ),
    Mistake(
        "fight-on-while-either-stands",
        "fight on while either stands",
        {"> 0 and": "> 0 or"},
        "With `or`, the battle goes on after one of them has fallen. It needs both standing, which is `and`.",
        "Ask what a monster on 0 health should be allowed to do.",
    ),
    Mistake(
        "ask-whose-turn-it-is-only-once",
        "ask whose turn it is only once",
        {
            "    while ": "    who = next_turn(wizard, monster)\n    while ",
            "if next_turn(wizard, monster) ==": "if who ==",
        },
        "`next_turn` is called only once, before the loop. Move it inside, so that every pass asks again.",
        "Ask which line could ever hand the turn back to the wizard.",
    ),
    Mistake(
        "compare-the-turn-with-the-dictionary",
        "compare the turn with the dictionary",
        {'== "wizard"': "== wizard"},
        'The wizard never gets a turn. `next_turn` gives the text `"wizard"`, so it needs quotes here.',
        'Print `wizard` beside `"wizard"`.',
    ),
    Mistake(
        "ask-whose-turn-it-is-twice",
        "ask whose turn it is twice",
        {"  monster_acts()": '  if next_turn(wizard, monster) == "monster":\n            monster_acts()'},
        "Each call of `next_turn` uses up a turn. Call it once in each pass, and keep its answer.",
        "Print both meters before and after one call.",
    ),
]
