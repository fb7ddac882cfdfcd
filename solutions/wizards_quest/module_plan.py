from questbook.course.exercise import Mistake

MODULE_PLAN: dict[str, list[str]] = {
    "data": ["MONSTERS", "SPELLBOOK", "pack_save", "read_scroll"],
    "battle": ["battle_loop", "dragon_tactic", "spell_damage", "spell_menu"],
    "exploring": ["make_arrow_pad", "reaches_monster", "take_step", "walk_frame"],
}

MODULE_PLAN_IN_ANOTHER_ORDER: dict[str, object] = {
    "exploring": ("make_arrow_pad", "reaches_monster", "take_step", "walk_frame"),
    "battle": ["battle_loop", "dragon_tactic", "spell_damage", "spell_menu"],
    "data": ["read_scroll", "pack_save", "MONSTERS", "SPELLBOOK"],
}

OTHER_ANSWERS = [MODULE_PLAN_IN_ANOTHER_ORDER]

MISTAKES = [
    Mistake(
        "put-py-in-the-keys",
        "put .py in the keys",
        {'"data"': '"data.py"', '"battle"': '"battle.py"', '"exploring"': '"exploring.py"'},
        'The keys are exactly `"data"`, `"battle"` and `"exploring"`. A module\'s name has no `.py`.',
        "Compare the file's name with the import line.",
    ),
    Mistake(
        "copy-the-spellbook-into-two-modules",
        "copy the spellbook into two modules",
        {'["battle_loop"': '["SPELLBOOK", "battle_loop"'},
        "`SPELLBOOK` needs exactly one home. Another module that wants it will import it.",
        "Ask what happens when only one of two copies is changed.",
    ),
    Mistake(
        "count-meeting-a-monster-as-battle",
        "count meeting a monster as battle",
        {'"reaches_monster", ': "", '["battle_loop"': '["reaches_monster", "battle_loop"'},
        "Think again about `reaches_monster`. The game calls it after every step, before any fight starts.",
        "Ask which mode the game is in when it is called.",
    ),
    Mistake(
        "put-the-spell-menu-beside-the-spellbook",
        "put the spell menu beside the spellbook",
        {', "spell_menu"': "", '["MONSTERS"': '["spell_menu", "MONSTERS"'},
        "Think again about `spell_menu`. It reads the data, but it is there to help you choose in a fight.",
        "Sort by what a rule is for, and not by what it reads.",
    ),
]
