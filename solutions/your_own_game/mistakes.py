"""Wrong answers that learners are likely to give in Dragon's Hoard."""

from questbook.course.exercise import Mistake

MISTAKES = [
    Mistake(
        "dragon_wakes",
        "let him sleep through a roll equal to the noise",
        {"roll <= noise": "roll < noise"},
        "A roll that equals the noise wakes him too.",
        "Ask which rolls wake him at noise 5, and count them.",
    ),
    Mistake(
        "dragon_wakes",
        "leave out the deep sleep",
        {"noise >= 3 and ": ""},
        "While the noise is below 3 he never wakes, whatever the roll.",
        "Tick off each sentence of the design page against the code.",
    ),
    Mistake(
        "dragon_wakes",
        "let the deep sleep last through a noise of 3",
        {"noise >= 3": "noise > 3"},
        "He is only sure to sleep while the noise is below 3. At exactly 3, he can wake.",
        "Ask whether 3 is below 3.",
    ),
    Mistake(
        "treasure_under",
        "ignore the height of the click",
        {"y >= 160 or ": ""},
        "A click on the wall above a treasure is a miss. Look at `y` too.",
        "Sketch the three boxes on the board, with their top edge.",
    ),
    Mistake(
        "treasure_under",
        "give an edge to the treasure on its left",
        {"x < 300": "x <= 300", "x < 400": "x <= 400"},
        "An edge belongs to the treasure on its right: 300 is the goblet, and 400 the crown.",
        "Compare with `range(200, 300)`, which stops short of 300.",
    ),
    Mistake(
        "treasure_under",
        "look for the click in a `range`",
        {"x < 200 or x >= 500": "x not in range(200, 500)"},
        "A `range` holds only whole numbers, and a click can land at 399.5. Compare with `<` and `>=`.",
        "Have them try `399.5 in range(300, 400)` in a cell.",
    ),
    Mistake(
        "time_to_leave",
        "give up on the last night",
        {" and not last_night": ""},
        "On the last night, leaving with too little is a sure loss. Stay, however loud it is.",
        "Ask what the thief has left to lose.",
    ),
    Mistake(
        "time_to_leave",
        "never leave on the last night",
        {"if bag >= needed:": "if bag >= needed and not last_night:"},
        "With enough gold in the bag, go, even on the last night. Ask about the bag first.",
        "Ask how this thief could ever win on the third night.",
    ),
    Mistake(
        "time_to_leave",
        "stay when the bag holds exactly enough",
        {"bag >= needed": "bag > needed"},
        "Exactly enough gold wins the game, so go.",
        'Have them say "at least" aloud, and then write it.',
    ),
]
