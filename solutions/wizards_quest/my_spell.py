from games.wizards_quest.state import Spell
from questbook.course.exercise import Mistake

MY_SPELL: Spell = {"name": "Starfall", "animation": "stars", "damage": [14, 22]}

MY_SPELL_WITH_MARKUP: dict[str, object] = {"name": "Soup of $Doom$", "animation": "fire", "damage": (30, 30)}

OTHER_ANSWERS = [MY_SPELL_WITH_MARKUP]

MISTAKES = [
    Mistake(
        "put-the-higher-damage-first",
        "put the higher damage first",
        {"[14, 22]": "[22, 14]"},
        "`spell_damage` rolls from the first number up to the second, so the lower one goes first.",
        "Their own earlier function depends on the order.",
    ),
    Mistake(
        "invent-an-animation",
        "invent an animation",
        {'"stars"': '"poison"'},
        'The game can draw `"fire"`, `"lightning"`, `"ice"` and `"stars"`. Choose one, in small letters.',
        "The name is free, but the animation is a key that the game looks up.",
    ),
    Mistake(
        "make-the-spell-too-strong",
        "make the spell too strong",
        {"[14, 22]": "[500, 999]"},
        "Keep both numbers whole, and from 1 to 30. A spell that wins by itself leaves no game to play.",
        "Ask how many casts the troll should survive.",
    ),
]

# Another name or number is as good. A misspelt key or animation is not.
STILL_RIGHT_UNLESS = ["namex", "animationx", "damagex", "starsx"]
