from games.wizards_quest.state import Spell
from questbook.course.exercise import Mistake

SPELLBOOK: dict[str, Spell] = {
    "fire": {"name": "Fireball", "animation": "fire", "damage": [8, 12]},
    "lightning": {"name": "Lightning Bolt", "animation": "lightning", "damage": [6, 15]},
    "ice": {"name": "Ice Shards", "animation": "ice", "damage": [7, 11]},
}

SPELLBOOK_FROM_ROWS: dict[str, object] = {
    word: dict(damage=(low, high), animation=word, name=title)
    for word, title, low, high in [
        ("ice", "Ice Shards", 7, 11),
        ("fire", "Fireball", 8, 12),
        ("lightning", "Lightning Bolt", 6, 15),
    ]
}

OTHER_ANSWERS = [SPELLBOOK_FROM_ROWS]

MISTAKES = [
    Mistake(
        "put-the-damage-in-quotes",
        "put the damage in quotes",
        {"[6, 15]": '["6", "15"]', "[7, 11]": '["7", "11"]'},
        "The damage numbers are in quotes, which makes them text. The game has to do sums with them.",
        'Run `"6" + "15"` beside `6 + 15`.',
    ),
    Mistake(
        "write-the-range-as-a-subtraction",
        "write the range as a subtraction",
        {"[6, 15]": "[6 - 15]", "[7, 11]": "[7 - 11]"},
        "Python reads `6 - 15` as a sum. A range of damage is two numbers with a comma between them.",
        "Evaluate `[6 - 15]` in a cell, and count its items.",
    ),
    Mistake(
        "leave-the-copied-animation-as-fire",
        "leave the copied animation as fire",
        {'"animation": "lightning"': '"animation": "fire"', '"animation": "ice"': '"animation": "fire"'},
        'All three spells have the animation `"fire"`. After copying a line, change every value in it.',
        "Have them read each line back against its row of the table.",
    ),
]
